import '@fontsource/lilita-one/latin-400.css';
import type { Presentation } from '../../../ui/index.ts';
import { SEAT_LETTERS } from '../rules/describe.ts';
import type { Event } from '../rules/events.ts';
import { xando } from '../rules/game.ts';
import type { Move } from '../rules/move.ts';
import type { Options } from '../rules/options.ts';
import type { State } from '../rules/state.ts';
import { NEXT_POWER, POWER_SLOTS, PREVIOUS_POWER } from './actions.ts';
import { Bout } from './bout.tsx';
import { DeckPicker } from './deck-picker.tsx';
import { Finale } from './finale.tsx';
import { explainEnding } from './narration.ts';
import { RulesText } from './rules-text.tsx';
import { tutorial } from './tutorial.ts';
import './styles/theme.css';
import './styles/bout.css';
import './styles/corner.css';
import './styles/board.css';
import './styles/cards.css';
import './styles/phones.css';

const presentation: Presentation<Move, State, Options, Event> = {
  game: xando,
  theme: 'xando',
  actions: [...POWER_SLOTS, PREVIOUS_POWER, NEXT_POWER],
  tutorial,
  seatName: (seat) => SEAT_LETTERS[seat],
  View: Bout,
  Rules: RulesText,
  explain: explainEnding,
  Finale,
  SidePicker: DeckPicker,
  idleOptions: ({ mode }) => (mode === 'classic' ? ['health', 'boardDamage', 'freePower'] : []),
};

export default presentation;
