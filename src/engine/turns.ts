import { cloneData, sameData } from './json.ts';
import type { Audience, Outcome, Rules, Seat, Viewer } from './rules.ts';

/** Where a bot game stops if its rules declare no `moveLimit`. Reaching it is a fault. */
export const ENDLESS_AFTER = 10_000;

export function cloneState<State>(rules: Rules<State>, state: State): State {
  return rules.fast?.clone ? rules.fast.clone(state) : cloneData(state);
}

/** The seat that search, perft and simulate ask next, in a state that is not finished. */
export function nextActor<State>(rules: Rules<State>, state: State): Seat {
  const actors = rules.actors(state);
  if (actors.length === 1) return actors[0];
  if (actors.length === 0) throw new Error('The game is not over, but no seat may move');
  if (rules.nextActor) return rules.nextActor(state);
  const scored = actors.filter((seat) => !rules.unscored?.includes(seat));
  return Math.min(...(scored.length > 0 ? scored : actors));
}

export function listMoves<State, Move>(
  rules: Rules<State, Move>,
  state: State,
  seat: Seat,
): Move[] {
  const moves: Move[] = [];
  rules.moves(state, seat, moves);
  return moves;
}

/** Whether an actor may make this move. */
export function isLegal<State, Move>(
  rules: Rules<State, Move>,
  state: State,
  seat: Seat,
  move: Move,
): boolean {
  if (rules.isLegal) return rules.isLegal(state, seat, move);
  return listMoves(rules, state, seat).some((legal) => sameData(legal, move));
}

export function scoredSeats(rules: Rules): Seat[] {
  const seats = Array.from({ length: rules.seats }, (_, seat) => seat);
  return seats.filter((seat) => !rules.unscored?.includes(seat));
}

/** Whether the scored seats win or lose together, as a solo player or a team does. */
export function playsTogether(rules: Rules): boolean {
  return Boolean(rules.cooperative ?? rules.puzzle) || scoredSeats(rules).length === 1;
}

/** The scores of a bot game that reaches its `moveLimit`: rivals draw, and a team has not won. */
export function unfinishedScores(rules: Rules): number[] {
  const score = playsTogether(rules) ? 0 : 1 / scoredSeats(rules).length;
  return new Array<number>(rules.seats).fill(score);
}

/**
 * The scored seats with the best score. If all are level nobody wins, unless they all have 1,
 * as a solo player or a team does.
 */
export function winners(outcome: Outcome, scored: readonly Seat[]): Seat[] {
  const best = Math.max(...scored.map((seat) => outcome.scores[seat]));
  const leaders = scored.filter((seat) => outcome.scores[seat] === best);
  return leaders.length < scored.length || best === 1 ? leaders : [];
}

export function reaches(audience: Audience, viewer: Viewer): boolean {
  return audience === 'all' || audience.includes(viewer);
}
