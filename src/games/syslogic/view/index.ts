import '@fontsource-variable/nunito/index.css';
import type { Presentation } from '../../../ui/index.ts';
import { syslogic, type Options } from '../rules/game.ts';
import type { Move } from '../rules/move.ts';
import type { View } from '../rules/state.ts';
import { DISMANTLE, PAUSE, STEP, TRY, TURN } from './actions.ts';
import { campaign } from './campaign.ts';
import { Household } from './household.tsx';
import { keepPlaytestWin } from './playtest-wins.ts';
import { RulesText } from './rules-text.tsx';
import './styles/theme.css';
import './styles/household.css';
import './styles/home.css';
import './styles/grid.css';
import './styles/bench.css';
import './styles/triumph.css';
import './styles/phone.css';

const presentation: Presentation<Move, View, Options, string> = {
  game: syslogic,
  theme: 'syslogic',
  actions: [TRY, TURN, DISMANTLE, PAUSE, STEP],
  seatName: () => 'Tinkerer',
  View: Household,
  Rules: RulesText,
  explain: ({ options }) => options.quest.title.en,
  // The view celebrates by itself, in the player's language.
  hasEnding: () => false,
  campaign,
  onFinish: keepPlaytestWin,
  levelName: ({ sandbox, quest }) => (sandbox ? 'Sandbox' : quest.title.en),
};

export default presentation;
