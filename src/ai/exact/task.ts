import type { Seat } from '../../engine/rules.ts';
import { scoredSeats } from '../../engine/turns.ts';
import type { Bounds, Finding, MoveValue } from './answer.ts';
import { middle } from './answer.ts';
import type { Budget } from './budget.ts';
import type { Model, Outcomes } from './model.ts';
import type { Sides } from './sides.ts';

/** An estimate whose bounds are further apart than this is given as bounds alone. */
export const WIDEST_ESTIMATE = 0.05;

/** The states from which a game is solved, with their probabilities. */
export interface Start extends Outcomes {
  /** Where they are only a sample: draws one more. */
  readonly draw?: () => unknown;
}

/** What every method is given. */
export interface Task {
  readonly model: Model;
  readonly budget: Budget;
  readonly start: Start;
  readonly tolerance?: number;
  /** Set while a fault is being traced to its moves. */
  readonly keepsStates?: boolean;
}

/** Something for each scored seat, and `null` for the others. */
export function bySeat<T>({ rules }: Model, of: (seat: Seat) => T): (T | null)[] {
  const scored = scoredSeats(rules);
  return Array.from({ length: rules.seats }, (_, seat) =>
    scored.includes(seat) ? of(seat) : null,
  );
}

/** A seat's bounds, from those of the first seat. */
export function boundsFor(sides: Sides, seat: Seat, { low, high }: Bounds): Bounds {
  const ends = [low, high].map((value) => Math.min(1, Math.max(0, sides.scoreOf(seat, value))));
  return { low: Math.min(...ends), high: Math.max(...ends) };
}

/** Every seat's figures, from the first seat's bounds. They are exact if those are within the tolerance. */
export function figuresOf(
  model: Model,
  sides: Sides,
  bounds: Bounds,
  tolerance: number,
  value = middle(bounds),
): Pick<Finding, 'exact' | 'values' | 'bounds'> {
  const width = bounds.high - bounds.low;
  const isKnown = width <= (tolerance > 0 ? Math.max(tolerance, WIDEST_ESTIMATE) : 0);
  return {
    exact: width <= tolerance,
    values: isKnown ? bySeat(model, (seat) => sides.scoreOf(seat, value)) : null,
    bounds: bySeat(model, (seat) => boundsFor(sides, seat, bounds)),
  };
}

/** Moves with their mover's bounds, best first. */
export function candidatesOf(
  { rules }: Model,
  rated: readonly (Bounds & { readonly move: unknown })[],
  tolerance: number,
): MoveValue[] {
  const valued = rated.map(({ move, low, high }) => {
    const value = high - low <= tolerance ? middle({ low, high }) : null;
    return { move: rules.notation.format(move), value, low, high };
  });
  return valued.sort((a, b) => b.low - a.low || b.high - a.high);
}
