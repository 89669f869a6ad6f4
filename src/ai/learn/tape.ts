import type { Seat } from '../../engine/rules.ts';
import type { Policy } from './policy.ts';

/** A smaller pull on a row of weights is not worth its arithmetic. */
const NEGLIGIBLE = 1e-3;
/** Beyond this many terms, which only very wide games reach, further choices are not learned from. */
const MOST_TERMS = 6e6;

/** The choices of a few games, kept until their results say which way to move the weights. */
export class Tape {
  length = 0;
  readonly seats: Seat[] = [];
  /** One row for each choice. */
  features: Float32Array;
  private readonly width: number;
  /** Triples: a place in the weights, and its slope for the chosen move's log chance and for entropy. */
  private terms = new Float32Array(1 << 14);
  private readonly rowEnds: number[] = [];
  private readonly patternEnds: number[] = [];
  private readonly slopes: Float64Array;

  constructor(private readonly policy: Policy) {
    this.width = policy.encoder.sizes.width;
    this.features = new Float32Array(256 * this.width);
    this.slopes = new Float64Array(2 * policy.encoder.layout.traits.length);
  }

  /** Notes the choice that the policy has just weighed. */
  record(seat: Seat, moves: number, chosen: number): void {
    const { policy, slopes, width } = this;
    const { chances, encoder, present, presentCount } = policy;
    const { traits, traitEnds, patterns, patternEnds, sizes } = encoder;
    let end = this.length > 0 ? this.patternEnds[this.length - 1] : 0;
    if (end > MOST_TERMS) return;
    this.makeRoom(end + 3 * (presentCount + patternEnds[moves - 1]));
    const { terms } = this;
    this.features.set(encoder.features, this.length * width);
    this.seats[this.length] = seat;

    let entropy = 0;
    for (let move = 0; move < moves; move++)
      entropy -= chances[move] * Math.log(chances[move] + 1e-30);
    const rowsStart = end;
    end += 3 * presentCount;
    this.rowEnds[this.length] = end;
    for (let move = 0, trait = 0, pattern = 0; move < moves; move++) {
      const chance = chances[move];
      const towards = Number(move === chosen) - chance;
      const spreading = -chance * (Math.log(chance + 1e-30) + entropy);
      for (; trait < traitEnds[move]; trait++) {
        slopes[2 * traits[trait]] += towards;
        slopes[2 * traits[trait] + 1] += spreading;
      }
      if (Math.abs(towards) < NEGLIGIBLE) pattern = patternEnds[move];
      for (; pattern < patternEnds[move]; pattern++) {
        terms[end++] = sizes.table + patterns[pattern];
        terms[end++] = towards;
        terms[end++] = spreading;
      }
    }
    for (let index = 0, at = rowsStart; index < presentCount; index++) {
      const trait = present[index];
      terms[at++] = (trait * sizes.sides + (seat % sizes.sides)) * width;
      terms[at++] = slopes[2 * trait];
      terms[at++] = slopes[2 * trait + 1];
      slopes[2 * trait] = slopes[2 * trait + 1] = 0;
    }
    this.patternEnds[this.length++] = end;
  }

  /** Adds one choice's policy gradient, with a bonus for keeping its options open. */
  addGradient(choice: number, advantage: number, bonus: number, gradient: Float32Array): void {
    const { terms, features, width } = this;
    const first = choice * width;
    let at = choice > 0 ? this.patternEnds[choice - 1] : 0;
    for (; at < this.rowEnds[choice]; at += 3) {
      const pull = advantage * terms[at + 1] + bonus * terms[at + 2];
      if (Math.abs(pull) < NEGLIGIBLE) continue;
      const row = terms[at] | 0;
      for (let column = 0; column < width - 1; column++) {
        gradient[row + column] += pull * features[first + column];
      }
    }
    for (; at < this.patternEnds[choice]; at += 3) {
      gradient[terms[at] | 0] += advantage * terms[at + 1] + bonus * terms[at + 2];
    }
  }

  private makeRoom(terms: number): void {
    const grown = (old: Float32Array, needed: number) => {
      const larger = new Float32Array(2 * needed);
      larger.set(old);
      return larger;
    };
    const features = (this.length + 1) * this.width;
    if (terms > this.terms.length) this.terms = grown(this.terms, terms);
    if (features > this.features.length) this.features = grown(this.features, features);
  }
}
