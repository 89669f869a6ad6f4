import '@fontsource/chakra-petch/latin-700.css';
import { motionIsReduced, type Presentation } from '../../../ui/index.ts';
import { exitGate } from '../rules/game.ts';
import { STATIONS, type Move } from '../rules/move.ts';
import type { Options } from '../rules/options.ts';
import type { Event } from '../rules/play.ts';
import type { View } from '../rules/view.ts';
import { OWN_ACTIONS } from './actions.ts';
import { campaign, challengeName, keepChallenge } from './campaign.ts';
import { Finale, Sequel } from './finale.tsx';
import { RulesText } from './rules-text.tsx';
import { Shift } from './shift.tsx';
import { describeScore, STATION_NAMES } from './wording.ts';
import './styles/theme.css';
import './styles/shift.css';
import './styles/radio.css';
import './styles/chamber.css';
import './styles/maze.css';
import './styles/board.css';
import './styles/consoles.css';
import './styles/solution.css';
import './styles/keypad.css';
import './styles/phones.css';

/** How long each event holds a bot teammate up, in milliseconds. */
const DURATIONS: Readonly<Record<Event['type'], number>> = {
  moved: 130,
  pressed: 130,
  selected: 130,
  said: 550,
  walked: 900,
  opened: 6000,
  left: 1500,
};

/** Directions come thick and fast, and Controls must not wait for a lull. */
function durationOf(event: Event): number {
  const isDirection = event.type === 'said' && ['go', 'piece'].includes(event.call.kind);
  return DURATIONS[isDirection ? 'pressed' : event.type];
}

const presentation: Presentation<Move, View, Options, Event> = {
  game: exitGate,
  theme: 'exit-gate',
  actions: OWN_ACTIONS,
  seatName: (seat) => STATION_NAMES[STATIONS[seat]],
  roleName: (seat, { places }) => STATION_NAMES[places[seat]],
  View: Shift,
  Rules: RulesText,
  headline: ({ outcome }) => (outcome.reason === 'escaped' ? 'Everyone is out!' : undefined),
  explain: ({ outcome, view }) =>
    outcome.reason === 'escaped' ? describeScore(view.results) : undefined,
  duration(events) {
    const longest = Math.max(130, ...events.map(durationOf));
    const isPause = events.some(({ type }) => type === 'opened');
    return motionIsReduced() && !isPause ? longest / 2 : longest;
  },
  campaign,
  onFinish: keepChallenge,
  levelName: (options) => challengeName(options, ''),
  Finale,
  Sequel,
  idleOptions: ({ mode }) => (mode === 'run' ? ['width', 'height', 'hazards', 'ordered'] : []),
};

export default presentation;
