import '@fontsource-variable/alegreya/wght.css';
import '@fontsource-variable/alegreya/wght-italic.css';
import '@fontsource/grenze-gotisch/latin-600.css';
import '@fontsource/permanent-marker/latin-400.css';
import type { Presentation } from '../../../ui/index.ts';
import { zulzo } from '../rules/game.ts';
import type { Move } from '../rules/move.ts';
import type { Options } from '../rules/options.ts';
import type { Event } from '../rules/play.ts';
import { puzzlesSolved } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { AIDS, CHALK, CLEAR, ERASE, NOTES, WHEEL } from './actions.ts';
import { Ascent } from './ascent.tsx';
import { atSummit, campaign, floorsText, slipsText } from './campaign.ts';
import { Finale, Sequel } from './ending.tsx';
import { RulesText } from './rules-text.tsx';
import './styles/theme.css';
import './styles/art.css';
import './styles/storey.css';
import './styles/rooms.css';
import './styles/talk.css';
import './styles/log.css';
import './styles/phones.css';

const NOTE_MS = 400;
const SPEECH_MS = 1400;

const presentation: Presentation<Move, View, Options, Event> = {
  game: zulzo,
  theme: 'zulzo',
  actions: [CHALK, WHEEL, AIDS, CLEAR, ERASE, ...NOTES],
  seatName: () => 'Climber',
  View: Ascent,
  Rules: RulesText,
  headline({ outcome, view: { climb } }) {
    if (outcome.reason === 'fell') return `${floorsText(puzzlesSolved(climb))} climbed`;
    if (outcome.reason !== 'climbed') return undefined;
    return climb.slips === 0 ? 'Not fooled once!' : 'Level climbed!';
  },
  explain({ outcome, view: { climb }, options: { level } }) {
    if (outcome.reason === 'fell') return `Your last life went on floor ${climb.index + 1}.`;
    return outcome.reason === 'climbed'
      ? `${level.title}: ${floorsText(level.puzzles.length)}. ${slipsText(climb.slips)}.`
      : undefined;
  },
  duration: (events) => (events.some(({ type }) => type === 'note') ? NOTE_MS : SPEECH_MS),
  // The top of the tower has an ending of its own.
  hasEnding: (finish) => !atSummit(finish),
  campaign,
  levelName: ({ level }) => level.title,
  Finale,
  Sequel,
};

export default presentation;
