import type { Rng } from '../../engine/rng.ts';
import { NONE, type EdgeTable } from './edge-table.ts';
import { puctScore } from './searcher.ts';
import { rootOfLog, ucbWeight } from './ucb.ts';

/** A seat's choice, as sampled search sees it. One of these is filled again for each choice. */
export class Choice {
  moves: readonly unknown[] = [];
  /** The moves' codes. The list may be longer than `moves`. */
  readonly codes: number[] = [];
  priors: readonly number[] | undefined = undefined;
  /** A move to leave out, by its place. */
  barred = NONE;
  /** The edges of the move that was last picked, under the two keys. */
  edge = NONE;
  sharedEdge = NONE;
  private readonly edges: number[] = [];

  constructor(
    private readonly level: number,
    private readonly rng: Rng,
  ) {}

  /** Whether each move has a result under the key. */
  isTried(table: EdgeTable, key: number): boolean {
    return this.moves.every((_, place) => table.find(key, this.codes[place]) !== NONE);
  }

  /**
   * Picks a move by its UCB score, with the availability count in place of the parent's visit count,
   * since a move isn't legal in every sample. Returns its place. The moves' results are looked up
   * under `key`. The means under `sharedKey`, which many choices share, stand in for one visit each.
   */
  select(table: EdgeTable, key: number, exploration: number, sharedKey?: number): number {
    const { codes, priors, edges } = this;
    const count = this.moves.length;
    let sum = 0;
    let tries = 0;
    for (let place = 0; place < count; place++) {
      const edge = (edges[place] = table.find(key, codes[place]));
      if (priors) sum += table.meanOf(edge) * table.visitsOf(edge);
      tries += table.visitsOf(edge);
    }
    const baseline = priors && tries > 0 ? sum / tries : this.level;
    let best = 0;
    let bestShared = NONE;
    let bestScore = -Infinity;
    for (let place = 0; place < count; place++) {
      const edge = edges[place];
      const availability = edge === NONE ? tries : table.countAvailable(edge);
      let visits = table.visitsOf(edge);
      let mean = table.meanOf(edge);
      const shared = sharedKey === undefined ? NONE : table.find(sharedKey, codes[place]);
      if (table.visitsOf(shared) > visits) mean += (table.meanOf(shared) - mean) / ++visits;
      // Without the jitter, seats that move in secret fall into step, as if they saw each other.
      const jitter = 0.5 + this.rng.float();
      let score = exploration > 0 ? 1000 + jitter : jitter - 1000;
      if (priors) {
        score = puctScore(mean, visits, baseline, priors[place], exploration * jitter, tries);
      } else if (visits > 0) {
        score = mean + exploration * jitter * rootOfLog(availability + 1) * ucbWeight(visits);
      }
      if (score <= bestScore || place === this.barred) continue;
      best = place;
      bestShared = shared;
      bestScore = score;
    }
    this.edge = edges[best];
    this.sharedEdge = bestShared;
    return best;
  }
}
