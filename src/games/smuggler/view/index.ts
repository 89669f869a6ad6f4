import '@fontsource-variable/fredoka/index.css';
import '@fontsource/righteous/latin-400.css';
import '@fontsource/space-mono/latin-700.css';
import type { Presentation } from '../../../ui/index.ts';
import { missionOf } from '../rules/campaign.ts';
import { smuggler, type Options } from '../rules/game.ts';
import type { Move } from '../rules/move.ts';
import type { Event } from '../rules/rules.ts';
import type { State } from '../rules/state.ts';
import { tellDefeat } from '../rules/wording.ts';
import { worldOf } from '../rules/world.ts';
import { FLY, NEXT_ZONE, PREVIOUS_ZONE } from './actions.ts';
import { campaign } from './campaign.ts';
import { Finale, Sequel } from './ending.tsx';
import { CRIES } from './map/burst.tsx';
import { tellWin } from './narration.ts';
import { RulesText } from './rules-text.tsx';
import { Voyage } from './voyage.tsx';
import './styles/theme.css';
import './styles/voyage.css';
import './styles/console.css';
import './styles/map.css';
import './styles/phones.css';

const FLIGHT_MS = 1300;

const presentation: Presentation<Move, State, Options, Event> = {
  game: smuggler,
  theme: 'smuggler',
  actions: [FLY, PREVIOUS_ZONE, NEXT_ZONE],
  seatName: () => 'Captain',
  View: Voyage,
  Rules: RulesText,
  headline({ view }) {
    if (view.defeat) return CRIES[view.defeat.kind];
    return view.won ? 'Delivered!' : undefined;
  },
  explain({ view, options }) {
    const world = worldOf(options.level);
    if (view.defeat) return tellDefeat(world, view.defeat);
    return view.won ? tellWin(world, view) : undefined;
  },
  duration: () => FLIGHT_MS,
  // The ending's dialog would hide a defeat's cause, and the way to rewind.
  hasEnding: ({ view }) => !view.defeat,
  campaign,
  levelName: ({ level }) => [missionOf(level)?.number, level.name].filter(Boolean).join(' '),
  Finale,
  Sequel,
};

export default presentation;
