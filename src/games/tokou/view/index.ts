import '@fontsource/dela-gothic-one/latin-400.css';
import type { Presentation } from '../../../ui/index.ts';
import type { Event } from '../rules/events.ts';
import { tokou } from '../rules/game.ts';
import type { Move } from '../rules/move.ts';
import type { Options } from '../rules/options.ts';
import type { View } from '../rules/view.ts';
import { CARD_LEFT, CARD_RIGHT, COMBO_BOOK, END_TURN } from './actions.ts';
import { durationOf } from '../rules/beats.ts';
import { Duel } from './duel.tsx';
import { FighterPicker } from './fighter-picker.tsx';
import { Finale } from './finale.tsx';
import { explainEnding } from './narration.ts';
import { RulesText } from './rules-text.tsx';
import { tutorial } from './tutorial.ts';
import './styles/theme.css';
import './styles/card.css';
import './styles/arena.css';
import './styles/calls.css';
import './styles/hud.css';
import './styles/hand.css';
import './styles/desk.css';
import './styles/phones.css';

const presentation: Presentation<Move, View, Options, Event> = {
  game: tokou,
  theme: 'tokou',
  actions: [END_TURN, COMBO_BOOK, CARD_LEFT, CARD_RIGHT],
  tutorial,
  seatName: (seat) => (seat === 0 ? 'Left' : 'Right'),
  View: Duel,
  Rules: RulesText,
  explain: explainEnding,
  duration: durationOf,
  Finale,
  SidePicker: FighterPicker,
};

export default presentation;
