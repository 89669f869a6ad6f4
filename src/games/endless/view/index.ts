import '@fontsource-variable/baloo-2';
import { motionIsReduced, type Presentation } from '../../../ui/index.ts';
import { endless } from '../rules/game.ts';
import type { Move } from '../rules/move.ts';
import type { Options } from '../rules/options.ts';
import type { Event } from '../rules/play.ts';
import type { View } from '../rules/state.ts';
import { LOWER, RAISE, READ, RECENTRE } from './actions.ts';
import { Finale } from './finale.tsx';
import { explain, LETTERS } from './narration.ts';
import { RulesText } from './rules-text.tsx';
import { Table } from './table.tsx';
import { tutorial } from './tutorial.ts';
import './styles/table.css';
import './styles/sky.css';
import './styles/race.css';
import './styles/moments.css';

const presentation: Presentation<Move, View, Options, Event> = {
  game: endless,
  theme: 'endless',
  actions: [RAISE, LOWER, RECENTRE, READ],
  tutorial,
  seatName: (seat) => LETTERS[seat],
  View: Table,
  Rules: RulesText,
  explain,
  Finale,
  // A hint is always a mark: this bot never claims.
  adviser: 'hard:overlook=1',
  duration(events) {
    if (motionIsReduced()) return 250;
    return events.some(({ type }) => type === 'grew') ? 2000 : 650;
  },
  idleOptions: ({ mode }) => (mode === 'sudden' ? ['target', 'opener', 'spareTile'] : []),
};

export default presentation;
