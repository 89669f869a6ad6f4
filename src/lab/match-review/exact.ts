import { middle } from '../../ai/exact/answer.ts';
import { Budget } from '../../ai/exact/budget.ts';
import { soundingOf, withSides } from '../../ai/exact/methods.ts';
import { Model } from '../../ai/exact/model.ts';
import { ByGraph } from '../../ai/exact/open/by-graph.ts';
import { only } from '../../ai/exact/start.ts';
import type { Rules, Seat } from '../../engine/rules.ts';

const LIMITS = { maxStates: 2_000_000, maxMegabytes: 300 };
/** Bounds this close count as a value. */
const TIGHT = 0.002;

/** A seat's score under best play, in a state or after a move in it. */
export type ExactValue = (
  state: unknown,
  seat: Seat,
  next?: { seat: Seat; move: unknown },
) => number | undefined;

/** Solves a small game with dice once for the whole match, since search is poor at those. Search proves the others' endgames itself. */
export function exactValues(
  rules: Rules,
  start: unknown,
  maxSeconds: number,
): ExactValue | undefined {
  if (maxSeconds === 0 || rules.hidden || !rules.chance || rules.unscored?.length) return undefined;
  const budget = new Budget({ ...LIMITS, maxSeconds });
  const task = { model: new Model(rules, budget), budget, start: only(start) };
  const solved = withSides(task, soundingOf(task), (sides) => sides && new ByGraph(task, sides));
  if (!solved || solved.bounds.high - solved.bounds.low > TIGHT) return undefined;
  return (state, seat, next) => {
    budget.renew({});
    const bounds = solved.boundsAt(state, seat, next);
    return bounds.high - bounds.low <= TIGHT ? middle(bounds) : undefined;
  };
}
