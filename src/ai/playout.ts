import type { Rng } from '../engine/rng.ts';
import type { Rules, Seat } from '../engine/rules.ts';
import { ENDLESS_AFTER, listMoves, nextActor } from '../engine/turns.ts';

export function randomMove<State, Move>(
  rules: Rules<State, Move>,
  state: State,
  seat: Seat,
  rng: Rng,
): Move {
  if (rules.fast?.randomMove) return rules.fast.randomMove(state, seat, rng);
  const moves = listMoves(rules, state, seat);
  if (moves.length === 0) throw new Error(`Seat ${seat} is to move, but has no move`);
  return moves[rng.int(moves.length)];
}

/** Plays random moves, in place, and returns the scores at the end or at the game's cut-off. */
export function playout<State>(rules: Rules<State>, state: State, rng: Rng): readonly number[] {
  const { cutoff, moveLimit } = rules;
  if (!cutoff) rules.fast?.playout?.(state, rng);
  const limit = cutoff?.moves ?? moveLimit ?? ENDLESS_AFTER;
  for (let played = 0; ; played++) {
    const outcome = rules.outcome(state);
    if (outcome) return outcome.scores;
    if (played === limit) break;
    const seat = nextActor(rules, state);
    rules.apply(state, seat, randomMove(rules, state, seat, rng), rng);
  }
  if (cutoff) return cutoff.evaluate(state);
  if (moveLimit !== undefined) return new Array<number>(rules.seats).fill(0.5);
  throw new Error(`A playout had not finished after ${limit} moves; declare a moveLimit`);
}
