/** Weights are stored as whole numbers of this unit. */
export const WEIGHT_UNIT = 1 / 500;

export interface ValueWeights {
  /** For each input, its weight in each hidden unit. The number of units is a multiple of 4. */
  readonly inputs: readonly (readonly number[])[];
  /** For each hidden unit, its weight in the result. */
  readonly output: readonly number[];
}

/** Guesses a score from the few inputs that a position has, through one layer of rectified units. */
export class ValueNet {
  private readonly rows: Float32Array;
  private readonly output: Float32Array;
  private readonly starts: Int32Array;
  private readonly amounts: Float32Array;
  private count = 0;

  constructor({ inputs, output }: ValueWeights) {
    this.rows = Float32Array.from(inputs.flat(), (weight) => weight * WEIGHT_UNIT);
    this.output = Float32Array.from(output, (weight) => weight * WEIGHT_UNIT);
    this.starts = new Int32Array(inputs.length);
    this.amounts = new Float32Array(inputs.length);
  }

  /** Notes an input of the next position. */
  add(input: number, amount = 1): void {
    this.starts[this.count] = input * this.output.length;
    this.amounts[this.count++] = amount;
  }

  /** From 0 to 1, for the inputs that were added since the last call. */
  judge(): number {
    const { rows, output, starts, amounts, count } = this;
    this.count = 0;
    let sum = 0;
    // Four running sums stay in registers, and the processor overlaps them.
    for (let unit = 0; unit < output.length; unit += 4) {
      let first = 0;
      let second = 0;
      let third = 0;
      let fourth = 0;
      for (let index = 0; index < count; index++) {
        const at = (starts[index] + unit) | 0;
        const amount = amounts[index];
        first += rows[at] * amount;
        second += rows[(at + 1) | 0] * amount;
        third += rows[(at + 2) | 0] * amount;
        fourth += rows[(at + 3) | 0] * amount;
      }
      sum += rectified(first) * output[unit] + rectified(second) * output[unit + 1];
      sum += rectified(third) * output[unit + 2] + rectified(fourth) * output[unit + 3];
    }
    return squashed(sum);
  }
}

const rectified = (value: number) => (value + Math.abs(value)) / 2;

/** An S-curve that, unlike one made with `Math.exp`, is the same on every JavaScript engine. */
export function squashed(sum: number): number {
  return 0.5 + sum / (2 * Math.sqrt(1 + sum * sum));
}
