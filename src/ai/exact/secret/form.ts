import type { Seat } from '../../../engine/rules.ts';
import type { InformationSets, Payoffs } from './sequence-form.ts';

/** For each sequence, the probability of its last move. */
export type Strategy = Float64Array;

/** The sums over a game's sequence form: scores, best responses and how often a choice comes up. */
export class Form {
  readonly seatOf: Int32Array;
  readonly parents: Int32Array;
  readonly firsts: Int32Array;
  readonly sequences: number;
  private readonly plan: Float64Array;
  private readonly gains: Float64Array;

  constructor(
    readonly seats: number,
    sets: InformationSets,
    readonly payoffs: Payoffs,
  ) {
    this.seatOf = sets.seats.copyTo(new Int32Array(sets.size));
    this.parents = sets.parents.copyTo(new Int32Array(sets.size));
    this.firsts = sets.firsts.copyTo(new Int32Array(sets.size + 1));
    this.sequences = sets.sequences;
    this.plan = new Float64Array(this.sequences);
    this.gains = new Float64Array(this.sequences);
  }

  /** Turns weights into probabilities. Where a set has none, its moves are equally likely. */
  normalised(weights: ArrayLike<number>): Strategy {
    const { firsts } = this;
    const strategy = new Float64Array(this.sequences);
    for (let set = 0; set < this.seatOf.length; set++) {
      const [first, end] = [firsts[set], firsts[set + 1]];
      let sum = 0;
      for (let at = first; at < end && at < weights.length; at++) sum += weights[at];
      for (let at = first; at < end; at++)
        strategy[at] = sum > 0 ? weights[at] / sum : 1 / (end - first);
    }
    return strategy;
  }

  /** For each sequence, how likely its seat is to make all its moves. The next call overwrites it. */
  planOf(strategy: Strategy): Float64Array {
    const { plan, firsts, parents } = this;
    plan.fill(1, 0, this.seats);
    for (let set = 0; set < parents.length; set++) {
      const before = plan[parents[set]];
      for (let at = firsts[set]; at < firsts[set + 1]; at++) plan[at] = before * strategy[at];
    }
    return plan;
  }

  /**
   * What the games that end with each of a seat's sequences would add to its score, if it always
   * made that sequence. An unexplored game scores `unknown`. The next call overwrites the result.
   */
  gainsOf(seat: Seat, plan: Float64Array, unknown: number): Float64Array {
    const { seats, gains, payoffs } = this;
    const { sequences, scores, count } = payoffs;
    gains.fill(0);
    for (let end = 0, at = 0; end < count; end++, at += seats) {
      let weight = scores[at + seat] + unknown * payoffs.unknown[end];
      for (let other = 0; other < seats; other++) {
        if (other !== seat) weight *= plan[sequences[at + other]];
      }
      gains[sequences[at + seat]] += weight;
    }
    return gains;
  }

  score(seat: Seat, strategy: Strategy, unknown: number): number {
    const plan = this.planOf(strategy);
    return this.gainsOf(seat, plan, unknown).reduce((sum, gain, at) => sum + gain * plan[at], 0);
  }

  /** The most that a seat can score while the others keep to the strategy. Its moves go `into` another. */
  respond(seat: Seat, strategy: Strategy, unknown: number, into?: Strategy): number {
    const { firsts, parents, seatOf } = this;
    const gains = this.gainsOf(seat, this.planOf(strategy), unknown);
    for (let set = seatOf.length - 1; set >= 0; set--) {
      if (seatOf[set] !== seat) continue;
      let best = firsts[set];
      for (let at = best + 1; at < firsts[set + 1]; at++) if (gains[at] > gains[best]) best = at;
      gains[parents[set]] += gains[best];
      into?.fill(0, firsts[set], firsts[set + 1]).fill(1, best, best + 1);
    }
    return gains[seat];
  }

  /** How likely each set is to come up. */
  frequencies(strategy: Strategy): Float64Array {
    const { seats, firsts, parents, payoffs } = this;
    const plan = this.planOf(strategy);
    const through = new Float64Array(this.sequences);
    for (let end = 0; end < payoffs.count; end++) {
      const sequences = payoffs.sequences.subarray(end * seats, (end + 1) * seats);
      const probability = sequences.reduce((product, at) => product * plan[at], payoffs.odds[end]);
      for (const at of sequences) through[at] += probability;
    }
    const frequencies = new Float64Array(parents.length);
    for (let set = parents.length - 1; set >= 0; set--) {
      for (let at = firsts[set]; at < firsts[set + 1]; at++) frequencies[set] += through[at];
      through[parents[set]] += frequencies[set];
    }
    return frequencies;
  }
}
