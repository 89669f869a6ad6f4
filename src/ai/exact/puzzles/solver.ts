import type { Rules, Seat, Solution } from '../../../engine/rules.ts';
import { explainFault } from '../../../engine/trace.ts';
import { Column } from '../column.ts';
import { countDeadEnds } from './dead-ends.ts';
import { Frontier } from './frontier.ts';
import { LOST, StateSpace, UNSEEN, WON } from './state-space.ts';

export const DEFAULT_MAX_STATES = 1_000_000;

export interface SolverSettings {
  /** The default, `a-star`, is breadth-first too if the puzzle has no estimate. */
  readonly method?: 'a-star' | 'breadth-first';
  readonly maxStates?: number;
  /** Whether to go on after the shortest solutions and count everything. It does by default. */
  readonly survey?: boolean;
}

/** A count is `null` if it isn't known: the search stopped first, or the game has its own solver. */
export interface Analysis<Move> extends Solution<Move> {
  /** How many different lines are shortest. Beyond 2^53 it is rounded. */
  readonly solutions: number | null;
  /** The unfinished states that were met. If `deadEnds` is known, that is all of them. */
  readonly states: number | null;
  /** The unfinished states from which no line wins. */
  readonly deadEnds: number | null;
  /** The moves, from all states, that lose at once. */
  readonly defeats: number | null;
}

const NO_COUNTS = { solutions: null, states: null, deadEnds: null, defeats: null };
const NO_LINE = { optimal: false, length: 0, moves: [] };

/** Finds a shortest way for every scored seat to get 1, or proves that there is none. */
export function solve<State, Move>(
  rules: Rules<State, Move>,
  start: State,
  settings: SolverSettings = {},
): Analysis<Move> {
  if (rules.puzzle?.solve) return { ...rules.puzzle.solve(start), ...NO_COUNTS };
  try {
    return analyse(rules, start, settings);
  } catch (error) {
    throw explainFault(rules, error, (traced) => analyse(traced, start, settings));
  }
}

function analyse<State, Move>(
  rules: Rules<State, Move>,
  start: State,
  settings: SolverSettings,
): Analysis<Move> {
  const { puzzle } = rules;
  const space = new StateSpace(rules);
  const ending = space.locate(start);
  if (ending !== UNSEEN) {
    const won = ending === WON;
    const counts = { solutions: Number(won), states: 0, deadEnds: 0, defeats: 0 };
    return { solvable: won, ...NO_LINE, optimal: won, ...counts };
  }
  const estimate = (state: State) =>
    settings.method === 'breadth-first' ? 0 : Math.ceil(puzzle?.estimate?.(state) ?? 0);
  const { parents, best, counted, complete, defeats } = explore(space, start, estimate, settings);
  const states = space.size;
  const counts = { ...NO_COUNTS, states, ...(complete && { defeats }) };
  if (!best) {
    if (!complete) return { solvable: null, ...NO_LINE, ...counts };
    return { solvable: false, ...NO_LINE, ...counts, solutions: 0, deadEnds: states };
  }
  const moves = lineTo(space, parents, best.last);
  return {
    solvable: true,
    optimal: true,
    length: Math.max(0, moves.length - (puzzle?.closingMoves ?? 0)),
    moves,
    ...counts,
    solutions: counted ? Math.min(best.lines, Number.MAX_VALUE) : null,
    deadEnds: complete ? countDeadEnds(space) : null,
  };
}

function explore<State, Move>(
  space: StateSpace<State, Move>,
  start: State,
  estimate: (state: State) => number,
  { maxStates = DEFAULT_MAX_STATES, survey = true }: SolverSettings,
) {
  const parents = new Column(Int32Array);
  const depths = new Column(Int32Array);
  const lines = new Column(Float64Array);
  const frontier = new Frontier();
  let best: { last: number; depth: number; lines: number } | undefined;
  let defeats = 0;
  let full = false;
  const result = (counted: boolean, complete: boolean) => {
    return { parents, best, counted, complete, defeats };
  };
  // An unfinished state is at least one move from a win, whatever the estimate says.
  const boundOf = (state: State, depth: number) => depth + Math.max(1, estimate(state));

  lines.set(space.add(start), 1);
  frontier.add(0, 0, boundOf(start, 0));
  for (const { states, depth, bound } of frontier.batches()) {
    const counted = best !== undefined && bound > best.depth;
    if (counted && !survey) return result(true, false);
    let from = 0;
    const visit = (target: number, next: State) => {
      if (target === LOST) {
        defeats++;
      } else if (target === WON) {
        if (bound > depth + 1) throw new Error(TOO_HIGH);
        best ??= { last: from, depth: depth + 1, lines: 0 };
        if (best.depth === depth + 1) best.lines += lines.get(from);
      } else if (target === UNSEEN && space.size >= maxStates) {
        full = true;
      } else if (target === UNSEEN || depths.get(target) > depth + 1) {
        const index = target === UNSEEN ? space.add(next) : target;
        const nextBound = boundOf(next, depth + 1);
        if (!(nextBound >= bound)) throw new Error(TOO_HIGH);
        parents.set(index, from);
        depths.set(index, depth + 1);
        lines.set(index, lines.get(from));
        frontier.add(index, depth + 1, nextBound);
      } else if (depths.get(target) === depth + 1) {
        lines.set(target, lines.get(target) + lines.get(from));
      }
      return full;
    };
    for (from of states) {
      // A state that was since reached by a shorter line has been expanded already.
      if (depths.get(from) === depth) space.expand(from, visit);
      if (full) return result(counted, false);
    }
  }
  return result(true, true);
}

const TOO_HIGH = 'puzzle.estimate is too high: it fell by more than 1 in a move';

function lineTo<State, Move>(space: StateSpace<State, Move>, parents: Column, last: number) {
  const line: { seat: Seat; move: Move }[] = [];
  for (let from = last, to = WON; to !== 0; to = from, from = parents.get(from)) {
    space.expand(from, (target, _next, seat, move) => {
      if (target === to) line.push({ seat, move });
      return target === to;
    });
  }
  return line.reverse();
}
