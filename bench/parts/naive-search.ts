// The memoised searches that an author would write, with each state's JSON as its key.
import type { Match, Rules } from '../../src/engine/index.ts';
import { engine } from './built.ts';

const rng = new engine.Rng('unused');

function movesOf(rules: Rules, state: unknown) {
  const [seat] = rules.actors(state);
  const moves: unknown[] = [];
  rules.moves(state, seat, moves);
  return { seat, moves };
}

function after(rules: Rules, key: string, seat: number, move: unknown): unknown {
  const next: unknown = JSON.parse(key);
  rules.apply(next, seat, move, rng);
  return next;
}

/** Counts the games from every position. It returns how many states it kept. */
export function naiveCount(match: Match): number {
  const { rules } = match;
  const known = new Map<string, number>();
  const gamesFrom = (state: unknown): number => {
    const key = JSON.stringify(state);
    let games = known.get(key);
    if (games !== undefined) return games;
    games = Number(rules.outcome(state) !== undefined);
    if (games === 0) {
      const { seat, moves } = movesOf(rules, state);
      for (const move of moves) games += gamesFrom(after(rules, key, seat, move));
    }
    known.set(key, games);
    return games;
  };
  gamesFrom(match.copyState());
  return known.size;
}

/** Alpha-beta with a table of bounds. It returns how many states it kept. */
export function naiveAlphaBeta(match: Match): number {
  const { rules } = match;
  const known = new Map<string, { low: number; high: number }>();
  const worth = (state: unknown, alpha: number, beta: number): number => {
    const outcome = rules.outcome(state);
    if (outcome) return outcome.scores[0];
    const key = JSON.stringify(state);
    const bounds = known.get(key) ?? { low: 0, high: 1 };
    known.set(key, bounds);
    if (bounds.low >= beta || bounds.low === bounds.high) return bounds.low;
    if (bounds.high <= alpha) return bounds.high;
    const { seat, moves } = movesOf(rules, state);
    let best = seat === 0 ? 0 : 1;
    for (const move of moves) {
      const next = after(rules, key, seat, move);
      best =
        seat === 0
          ? Math.max(best, worth(next, Math.max(alpha, best), beta))
          : Math.min(best, worth(next, alpha, Math.min(beta, best)));
      if (seat === 0 ? best >= beta : best <= alpha) break;
    }
    if (best > alpha) bounds.low = best;
    if (best < beta) bounds.high = best;
    return best;
  };
  worth(match.copyState(), 0, 1);
  return known.size;
}
