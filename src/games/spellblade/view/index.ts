import '@fontsource-variable/alegreya/index.css';
import '@fontsource/im-fell-english/index.css';
import { formatSeconds, type Presentation } from '../../../ui/index.ts';
import { spellblade } from '../rules/game.ts';
import { TICK_RATE } from '../rules/geometry.ts';
import { levelOf } from '../rules/level/bundle.ts';
import type { Options } from '../rules/options.ts';
import { resumeFrom } from '../rules/setup.ts';
import type { GameEvent, State } from '../rules/state.ts';
import { ASSIST_MENU, OWN_CONTROLS } from './actions.ts';
import { DeathPlot } from './death-plot.tsx';
import { Poster } from './poster.tsx';
import { RulesText } from './rules-text.tsx';
import { Storybook } from './storybook.tsx';
import './theme.css';
import './hud.css';
import './storybook.css';
import './touch-pad.css';

const presentation: Presentation<number, State, Options, GameEvent> = {
  game: spellblade,
  theme: 'spellblade',
  actions: [...Object.values(OWN_CONTROLS), ASSIST_MENU],
  seatName: () => 'Kyx',
  View: Storybook,
  Rules: RulesText,
  Finale: Poster,
  PlaytestPlot: DeathPlot,
  headline: () => 'And she was home by supper',
  explain({ view: { tick, deaths, secrets, assist }, options }) {
    const hidden = levelOf(options.level).all('secret').length;
    const time = formatSeconds(Math.floor(tick / TICK_RATE));
    const falls = ['never fell', 'fell once'].at(deaths.length) ?? `fell ${deaths.length} times`;
    const pages = hidden > 0 ? ` She found ${secrets.length} of ${hidden} lost pages.` : '';
    return `The story took ${time}${assist.used ? ', with assist,' : ''} and Kyx ${falls}.${pages}`;
  },
  levelName: ({ level: { name } }) => (name.startsWith(`${spellblade.id}.`) ? undefined : name),
  carryOver: (view) => ({
    resume: resumeFrom(view),
    'assist.speed': view.assist.speed,
    'assist.invulnerable': view.assist.invulnerable,
  }),
};

export default presentation;
