import type { Scene } from '../../../ui/index.ts';
import { SEAT_LETTERS } from '../rules/describe.ts';
import type { Event } from '../rules/events.ts';
import { cellName, cellOf, powerCodeOf, type Move } from '../rules/move.ts';
import type { Options } from '../rules/options.ts';
import { ANYWHERE, hasFreePower, type State } from '../rules/state.ts';
import type { Table } from '../rules/table.ts';
import type { Aim } from './aim.ts';
import { boardName, explainEnding, lastMoveOf, narrate } from './narration.ts';

interface StatusProps {
  readonly table: Table;
  readonly scene: Scene<Move, State, Options, Event>;
  readonly aim: Aim;
}

/** Whose turn it is, and beneath that whatever is most useful just now. */
export function Status(props: StatusProps) {
  const { view, outcome } = props.scene.frame;
  return (
    <div className="status" data-seat={outcome ? undefined : view.turn}>
      <h2>{headline(props)}</h2>
      <p id="xando-detail">{detail(props)}</p>
    </div>
  );
}

function headline({ scene: { frame, players, thinking }, aim }: StatusProps): string {
  const { outcome, view } = frame;
  if (outcome) {
    const winner = outcome.scores.indexOf(1);
    return winner < 0 ? 'A draw' : `${SEAT_LETTERS[winner]} wins`;
  }
  if (aim.awaitsTap) return 'Tap again to play';
  const letter = SEAT_LETTERS[view.turn];
  if (thinking?.includes(view.turn)) return `${letter} is thinking`;
  if (players[view.turn].you) return view.extraTurn ? 'Your extra turn' : 'Your turn';
  return view.extraTurn ? `${letter} plays again` : `${letter} to play`;
}

function detail({ table, scene, aim }: StatusProps): string {
  const { frame, options, events, hint } = scene;
  const { view, outcome } = frame;
  const free = aim.picked && !outcome && hasFreePower(table, view, aim.picked.seat);
  const price = free ? ' O’s first power is free.' : '';
  if (aim.picked && !aim.armed) {
    const { name, text } = aim.picked.power;
    const own = frame.moves.length > 0 && aim.picked.seat === view.turn;
    return `${name}: ${text}${own ? " You can't play it now." : price}`;
  }
  if (aim.preview) return `Preview: ${narrate(table, aim.preview.events)}`;
  if (outcome) return explainEnding({ outcome, view, options }) ?? '';
  if (aim.armed) return `${aim.armed.text}${price} Pick a gold cell.`;
  if (hint !== undefined) {
    const power = table.powers.find(({ code }) => code === powerCodeOf(hint));
    return `Try ${power ? `${power.name} on ` : ''}${cellName(cellOf(hint))}.`;
  }
  if (events.length > 0) return narrate(table, lastMoveOf(events));
  if (frame.history.length === 0) {
    return 'Mark any cell. Its place on its board picks the board that O must play on.';
  }
  const where = view.sentTo === ANYWHERE ? 'any open board' : boardName(view.sentTo);
  return `The next mark goes on ${where}.`;
}
