import type { Rng } from '../../engine/rng.ts';
import type { Seat } from '../../engine/rules.ts';
import type { Encoder } from './encoder.ts';

export interface Manner {
  /** Above 1, the best moves are favoured more than they were learned to be, and below 1 less. */
  readonly sharpness: number;
  /** A move whose chance is below this share of the likeliest one's is never made. */
  readonly floor: number;
}

const AS_LEARNED: Manner = { sharpness: 1, floor: 0 };

/**
 * Chooses among legal moves by a softmax. A move's preference is the sum of its patterns' weights,
 * and for each of its traits a linear function of the view's features.
 */
export class Policy {
  /** Of the moves that were last weighed, in order. */
  readonly chances: number[] = [];
  /** The traits that those moves have, each once. */
  readonly present: number[] = [];
  presentCount = 0;
  /** A rough count of the nanoseconds that its work so far takes, the same on every machine. */
  work = 0;
  private readonly worth: Float64Array;
  private readonly stamps: Int32Array;
  private stamp = 0;

  constructor(
    readonly encoder: Encoder,
    readonly weights: Float32Array,
  ) {
    this.worth = new Float64Array(encoder.layout.traits.length);
    this.stamps = new Int32Array(encoder.layout.traits.length);
  }

  /** Fills `chances`, which may be longer than `moves`. */
  weigh(view: unknown, seat: Seat, moves: readonly unknown[], sharpness = 1): readonly number[] {
    const { encoder, weights, chances, worth, stamps } = this;
    const { traits, traitEnds, patterns, patternEnds, sizes } = encoder;
    encoder.encode(view, seat, moves);
    const stamp = (this.stamp = (this.stamp + 1) | 0);
    this.presentCount = 0;
    let trait = 0;
    let pattern = 0;
    let best = -Infinity;
    for (let move = 0; move < moves.length; move++) {
      let preference = 0;
      for (; trait < traitEnds[move]; trait++) {
        const place = traits[trait];
        if (stamps[place] !== stamp) {
          stamps[place] = stamp;
          const row = (place * sizes.sides + (seat % sizes.sides)) * sizes.width;
          worth[place] = dot(weights, row, encoder.features, 0, sizes.width - 1);
          this.present[this.presentCount++] = place;
        }
        preference += worth[place];
      }
      for (; pattern < patternEnds[move]; pattern++) {
        preference += weights[sizes.table + patterns[pattern]];
      }
      chances[move] = preference;
      if (preference > best) best = preference;
    }
    let total = 0;
    for (let move = 0; move < moves.length; move++) {
      total += chances[move] = Math.exp(sharpness * (chances[move] - best));
    }
    for (let move = 0; move < moves.length; move++) chances[move] /= total;
    const dense = sizes.width * (this.presentCount + 6);
    this.work += 1000 + 70 * encoder.reader.size + 250 * moves.length + 20 * pattern + 1.6 * dense;
    return chances;
  }

  /** The place of a move, drawn by its chance. */
  choose(
    view: unknown,
    seat: Seat,
    moves: readonly unknown[],
    rng: Rng,
    manner = AS_LEARNED,
  ): number {
    const chances = this.weigh(view, seat, moves, manner.sharpness);
    let likeliest = 0;
    for (let move = 1; move < moves.length; move++)
      if (chances[move] > chances[likeliest]) likeliest = move;
    const least = manner.floor * chances[likeliest];
    let total = 0;
    for (let move = 0; move < moves.length; move++)
      if (chances[move] >= least) total += chances[move];
    let remaining = rng.float() * total;
    for (let move = 0; move < moves.length; move++) {
      if (chances[move] >= least && (remaining -= chances[move]) < 0) return move;
    }
    return likeliest;
  }
}

/** The sum of `length` products. Four running sums let the processor overlap them. */
export function dot(
  a: Float32Array,
  aFirst: number,
  b: Float32Array,
  bFirst: number,
  length: number,
): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let at = 0;
  for (; at + 3 < length; at += 4) {
    first += a[aFirst + at] * b[bFirst + at];
    second += a[aFirst + at + 1] * b[bFirst + at + 1];
    third += a[aFirst + at + 2] * b[bFirst + at + 2];
    fourth += a[aFirst + at + 3] * b[bFirst + at + 3];
  }
  for (; at < length; at++) first += a[aFirst + at] * b[bFirst + at];
  return first + second + third + fourth;
}
