import '@fontsource-variable/pixelify-sans/index.css';
import '@fontsource-variable/nunito/index.css';
import type { Presentation } from '../../../ui/index.ts';
import { buildCast } from '../rules/cast.ts';
import { nyqist } from '../rules/game.ts';
import type { Options } from '../rules/options.ts';

import { optionsKnownTo, type Event, type View } from '../rules/view.ts';
import { ADVANCE, SWITCH_WEAPON } from './actions.ts';
import { BattleScreen } from './battle/battle-screen.tsx';
import { durationOf } from './battle/playback.ts';
import { campaign } from './campaign.ts';
import { endsCampaign, Finale, Sequel } from './ending.tsx';
import { RulesText } from './rules-text.tsx';
import { STORY } from './story.ts';
import { ENDINGS, explainDefeat, seatName } from './wording.ts';
import './styles/theme.css';
import './styles/figures.css';
import './styles/field.css';
import './styles/battle.css';
import './styles/hud.css';
import './styles/camp.css';
import './styles/phones.css';

const HEADLINES = new Map(Object.entries(ENDINGS));

const presentation: Presentation<string, View, Options, Event> = {
  game: nyqist,
  theme: 'nyqist',
  actions: [SWITCH_WEAPON, ADVANCE],
  seatName,
  View: BattleScreen,
  Rules: RulesText,
  headline: (finish) =>
    endsCampaign(finish) ? 'Tomorrow, at last' : HEADLINES.get(finish.outcome.reason),
  explain({ outcome: { reason }, view, options }) {
    if (reason === 'victory')
      return STORY.get(options.level.id)?.after ?? `Won in ${view.battle.time} beats.`;
    return HEADLINES.has(reason)
      ? explainDefeat(buildCast(optionsKnownTo(options, view.table?.sheets), view.loadouts), view)
      : undefined;
  },
  duration: durationOf,
  adviser: 'hard',
  campaign,
  levelName: ({ level }) => level.title,
  Finale,
  Sequel,
  idleOptions({ mode, screen }) {
    // What is behind the screen belongs to this table and these enemies.
    if (screen.length > 0) return ['pace', 'mode', 'level'];
    return [...(mode === 'active' ? [] : ['pace']), ...(mode === 'table' ? [] : ['players'])];
  },
};

export default presentation;
