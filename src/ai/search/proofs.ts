import type { Seat } from '../../engine/rules.ts';
import { ROOT, type NodePool } from './node-pool.ts';
import { discountAfter, utility } from './utility.ts';

const MAX_PROOFS = 256;

/** The certain results in an open search's tree. */
export class Proofs {
  /** The distinct lists of scores. A node's `proof` is a place here, and 0 means unproven. */
  private scores: (readonly number[])[] = [[]];

  constructor(private readonly pool: NodePool) {}

  scoresOf(node: number): readonly number[] {
    return this.scores[this.pool.proof[node]];
  }

  /** Takes over the results that the nodes of a kept tree refer to. */
  inherit(earlier: Proofs): void {
    this.scores = earlier.scores;
  }

  /** Marks the end of a path as certain after `toEnd` more moves, and each ancestor that this settles. */
  passUp(
    path: readonly number[],
    movers: readonly Seat[],
    depth: number,
    scores: readonly number[],
    level: number,
    toEnd = 0,
  ): void {
    const { proof, span, mean, weight } = this.pool;
    let result = this.placeOf(scores);
    if (result === 0) return;
    let length = toEnd;
    for (let step = depth - 1; step >= 0; step--) {
      const node = path[step];
      const value = this.scores[result][movers[step]];
      proof[node] = result;
      span[node] = length;
      // A proven loss ranks below everything, so it is never selected again.
      mean[node] = value > 0 ? utility(value, discountAfter(step + 1 + length), level) : -1;
      weight[node] = 0;
      const parent = step === 0 ? ROOT : path[step - 1];
      const best = value === 1 ? node : this.bestChild(parent, movers[step], level);
      if (best === undefined) return;
      result = proof[best];
      length = span[best] + 1;
    }
    proof[ROOT] = result;
    span[ROOT] = length;
  }

  /** The best child for the seat, if every child is proven. */
  private bestChild(parent: number, seat: Seat, level: number): number | undefined {
    const { child, span, proof } = this.pool;
    const first = child[parent];
    // Children are first tried in order, so the last ones are the likeliest to be unproven.
    let best = first + span[parent] - 1;
    for (let node = best; node >= first; node--) {
      if (proof[node] === 0) return undefined;
      const value = this.scoresOf(node)[seat];
      const haste = (span[best] - span[node]) * (value - level);
      if ((value - this.scoresOf(best)[seat] || haste) > 0) best = node;
    }
    return best;
  }

  private placeOf(scores: readonly number[]): number {
    const known = this.scores;
    for (let place = 1; place < known.length; place++) {
      const other = known[place];
      if (other === scores || scores.every((score, seat) => score === other[seat])) return place;
    }
    return known.length < MAX_PROOFS ? known.push(scores) - 1 : 0;
  }
}
