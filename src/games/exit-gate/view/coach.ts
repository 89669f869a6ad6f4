import { FOUR, PIECES } from '../rules/compass.ts';
import { calledSteps } from '../rules/heard.ts';
import { gateSpecs, type GateSpec } from '../rules/options.ts';
import type { BoardPanel, ControlsPanel, SolutionPanel, View } from '../rules/view.ts';
import { whoIsHome, whoIsOnCorner } from './board/home.ts';
import type { Queue } from './board/queue.ts';
import type { ShiftProps } from './crew.ts';
import { cornerName, describeScore, STATION_NAMES } from './wording.ts';

const LIST = new Intl.ListFormat('en');
const listed = (pieces: readonly number[]) => LIST.format(pieces.map((piece) => PIECES[piece]));

/** One line that says what to do next, from what the viewer's station shows and what was heard. */
export function coach(
  { frame, options }: Pick<ShiftProps, 'frame' | 'options'>,
  names: readonly string[],
  { errands }: Pick<Queue, 'errands'>,
): string {
  const { view, viewer, actors } = frame;
  const { panel, heard, places } = view;
  if (view.open) return describeScore(view.results.slice(-1));
  if (viewer === 'spectator') return 'A spectator sees the chamber and hears the radio.';
  if (options.turnBased && actors.length > 0 && !actors.includes(viewer)) {
    return `It is the turn of ${names[actors[0]]}.`;
  }
  const { seat, call } = heard.last ?? {};
  if (seat === viewer && call?.kind === 'need' && !places.includes(call.station)) {
    return `${STATION_NAMES[call.station]} is free, and the team waits for you to walk there.`;
  }
  const unsaid = stillUnsaid(view, gateSpecs(options)[view.gate]);
  const queued = errands.map(({ piece }) => piece);
  switch (panel?.station) {
    case 'board':
      return atBoard(view, panel, unsaid, queued);
    case 'controls':
      return atControls(view, panel, unsaid);
    case 'solution':
      return atSolution(view, panel, unsaid);
    case undefined:
      return 'Walk to a free station to see its screen.';
  }
}

/** What nobody has called out yet, of the things that only Solution sees. */
function stillUnsaid({ heard, hazardCount }: View, { ordered }: GateSpec): string | undefined {
  const aimless = FOUR.filter((piece) => heard.goals[piece] === null);
  const hazards = hazardCount - heard.avoid.length;
  const missing = [
    ...(aimless.length > 0
      ? [`where ${listed(aimless)} ${aimless.length > 1 ? 'go' : 'goes'}`]
      : []),
    ...(hazards > 0 ? [`${hazards} live container${hazards > 1 ? 's' : ''}`] : []),
    ...(ordered && !heard.order ? ['the order'] : []),
  ];
  return missing.length > 0 ? missing.join(', and ') : undefined;
}

function fromSolution({ places }: View, unsaid: string): string {
  return places.includes('solution')
    ? `The team waits for Solution to call out ${unsaid}.`
    : `Nobody is at Solution. Walk there, and call out ${unsaid}.`;
}

function atControls(view: View, { selected, followed }: ControlsPanel, unsaid?: string): string {
  const { heard, places } = view;
  if (heard.piece !== null && heard.piece !== selected) {
    return `Turn the selector to ${PIECES[heard.piece]}.`;
  }
  if (calledSteps(heard).length > followed)
    return 'Press the called directions. One press is one cell.';
  if (unsaid) return fromSolution(view, unsaid);
  if (!places.includes('board')) return 'Nobody is at Board. Walk there to call a way.';
  return 'You drive blind. Wait for directions from Board.';
}

function atSolution({ heard, places }: View, { answer }: SolutionPanel, unsaid?: string): string {
  const wrong = FOUR.find((piece) => ![null, answer.goals[piece]].includes(heard.goals[piece]));
  if (wrong !== undefined)
    return `${PIECES[wrong]} was called to the wrong corner. Call it out again.`;
  if (heard.avoid.some((container) => !answer.hazards.includes(container))) {
    return 'The team is avoiding a container that is safe. Pick it to say so.';
  }
  if (heard.order && heard.order.join() !== answer.order?.join()) {
    return 'The order was called wrongly. Call it out again.';
  }
  if (unsaid) return `Only you see this plan. Pick each part to call it out: ${unsaid}.`;
  const free = (['board', 'controls'] as const).find((station) => !places.includes(station));
  return free
    ? `The team has the whole plan, and nobody is at ${STATION_NAMES[free]}. Walk there.`
    : 'The team has the whole plan. Board and Controls do the rest.';
}

function atBoard(
  view: View,
  panel: BoardPanel,
  unsaid: string | undefined,
  queued: readonly number[],
): string {
  const { heard, places } = view;
  const { piece, order } = heard;
  const home = whoIsHome(panel, heard);
  const onCorner = whoIsOnCorner(panel, heard);
  const isAlone = !places.includes('controls');
  if (unsaid && (piece === null || heard.goals[piece] === null || home[piece])) {
    return fromSolution(view, unsaid);
  }
  if (home.every(Boolean)) {
    return 'All stand where they were called, and the gate is shut. Check with Solution.';
  }
  if (piece !== null && panel.driven === null && !onCorner[piece]) {
    return `${PIECES[piece]} has left its way. Talk it on from where it stands.`;
  }
  if (piece !== null && queued.length > 0) {
    const driver = isAlone
      ? 'Then walk to Controls and drive them.'
      : `It is called once ${PIECES[piece]} has arrived.`;
    return `Draw the way of ${listed(queued.slice(-1))}. ${driver}`;
  }
  const isMoving =
    piece !== null && (!onCorner[piece] || calledSteps(heard).length > (panel.driven ?? Infinity));
  const early = order?.filter((one) => onCorner[one] && !home[one]) ?? [];
  if (order && early.length > 0 && !isMoving) return cameEarly(order, home, onCorner, early);
  if (piece === null) return 'You see the maze, and Controls drives blind. Pick a piece to call.';
  if (!isMoving) return `${PIECES[piece]} is on its corner. Pick a piece to call next.`;
  if (heard.legs.length > 0 && isAlone) {
    return 'Nobody is at Controls. Call the whole way, then walk there and drive it.';
  }
  const corner = heard.goals[piece];
  const goal = corner === null ? '' : ` to the ${cornerName(corner)}`;
  return `Talk ${PIECES[piece]}${goal}: pick a numbered dot, or use the arrows.`;
}

function cameEarly(
  order: readonly number[],
  home: readonly boolean[],
  onCorner: readonly boolean[],
  early: readonly number[],
): string {
  const left = order.filter((piece) => !home[piece]);
  const [next] = left;
  const who = `${listed(early)} came too early.`;
  if (!onCorner[next])
    return `${who} Bring ${PIECES[next]} home first, then drive ${early.length > 1 ? 'each' : 'it'} one cell off its corner and back.`;
  const rest = left.length > 1 ? `, and then ${listed(left.slice(1))} in turn` : '';
  return `${who} Drive ${PIECES[next]} one cell off its corner and back${rest}.`;
}
