import type { Seat } from '../../../engine/index.ts';
import type { Options } from './options.ts';
import type { State } from './state.ts';

/** Whether a seat would end the match by claiming the lines that it has open. */
function canFinish({ mode, target }: Options, { players }: State, seat: Seat): boolean {
  const { open, claimed, locked } = players[seat];
  if (locked || open.length === 0) return false;
  return mode === 'sudden' || (target > 0 && claimed.length + open.length >= target);
}

/** Whether both have winning lines open, and this seat made its own later. */
export function cameSecond(options: Options, state: State, seat: Seat): boolean {
  const markedLast = state.marks[state.last] === seat;
  return markedLast && canFinish(options, state, seat) && canFinish(options, state, seat ^ 1);
}

/** Whether the seat has made its winning claim, and can only wait for the rival's last call. */
export const isHeld = ({ held, turn }: State, seat: Seat): boolean =>
  held !== null && seat !== turn;
