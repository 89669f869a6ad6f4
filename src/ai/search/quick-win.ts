import type { Seat } from '../../engine/rules.ts';
import type { Stepper } from '../../engine/stepper.ts';
import { cloneState } from '../../engine/turns.ts';

export interface QuickWin {
  readonly move: unknown;
  /** How many moves it takes against the longest defence, its own included. */
  readonly length: number;
}

/**
 * The first win that tree search proves need not be the quickest. This looks for one of fewer than
 * `length` moves, by iterative deepening, until `mayStep` says no.
 */
export function quickerWin(
  stepper: Stepper,
  root: { readonly state: unknown; readonly seat: Seat; readonly moves: readonly unknown[] },
  length: number,
  mayStep: () => boolean,
): QuickWin | undefined {
  const { rules } = stepper;
  let spent = false;
  const wins = (before: unknown, mover: Seat, move: unknown, depth: number): boolean => {
    spent ||= !mayStep();
    if (spent) return false;
    const state = cloneState(rules, before);
    stepper.restart(state);
    stepper.step(mover, move);
    const { outcome } = stepper;
    if (outcome) return outcome.scores[root.seat] === 1;
    if (depth === 1) return false;
    const seat = stepper.nextActor;
    const winsAfter = (reply: unknown) => wins(state, seat, reply, depth - 1);
    const replies = stepper.moves(seat);
    return seat === root.seat ? replies.some(winsAfter) : replies.every(winsAfter);
  };
  for (let depth = 1; depth < length && !spent; depth++) {
    const index = root.moves.findIndex((move) => wins(root.state, root.seat, move, depth));
    if (index >= 0) return { move: root.moves[index], length: depth };
  }
  return undefined;
}
