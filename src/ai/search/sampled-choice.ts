import type { Rng } from '../../engine/rng.ts';
import { NONE, type EdgeTable } from './edge-table.ts';
import { puctScore } from './searcher.ts';

/** A seat's choice, as sampled search sees it. */
export interface Choice {
  readonly codes: readonly number[];
  readonly priors: readonly number[] | undefined;
  /** The key under which the moves' results are looked up. */
  readonly key: number;
  /** A key that many such choices share. Its means stand in for one visit of each move. */
  readonly sharedKey?: number;
  readonly exploration: number;
  /** A move to leave out, by its place. */
  readonly barred?: number;
}

/**
 * Picks a move by its UCB score, with the availability count in place of the parent's visit count,
 * since a move isn't legal in every sample. Returns its place.
 */
export function select(table: EdgeTable, choice: Choice, level: number, rng: Rng): number {
  const { codes, priors, key, sharedKey, exploration, barred } = choice;
  const edges = codes.map((code) => table.find(key, code));
  let [sum, tries] = [0, 0];
  for (const edge of edges) {
    if (edge === NONE) continue;
    sum += table.mean[edge] * table.visits[edge];
    tries += table.visits[edge];
  }
  const baseline = tries > 0 ? sum / tries : level;
  let [best, bestScore] = [0, -Infinity];
  for (let place = 0; place < codes.length; place++) {
    const edge = edges[place];
    const availability = edge === NONE ? tries : ++table.availability[edge];
    let visits = table.visitsOf(edge);
    let mean = visits > 0 ? table.mean[edge] : 0;
    const shared = sharedKey === undefined ? NONE : table.find(sharedKey, codes[place]);
    if (table.visitsOf(shared) > visits) mean += (table.mean[shared] - mean) / ++visits;
    // Without the jitter, seats that move in secret fall into step, as if they saw each other.
    const jitter = 0.5 + rng.float();
    let score = exploration > 0 ? 1000 + jitter : jitter - 1000;
    if (priors) {
      score = puctScore(mean, visits, baseline, priors[place], exploration * jitter, tries);
    } else if (visits > 0) {
      score = mean + exploration * jitter * Math.sqrt(Math.log(availability + 1) / visits);
    }
    if (score > bestScore && place !== barred) [best, bestScore] = [place, score];
  }
  return best;
}
