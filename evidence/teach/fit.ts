// Fits a ValueNet's weights to positions and their scores, by Adam on the squared error.
import { squashed, WEIGHT_UNIT, type ValueWeights } from '../../src/ai/learn/value-net.ts';
import type { Rng } from '../../src/engine/index.ts';

export class Example {
  readonly inputs: number[] = [];
  readonly amounts: number[] = [];
  target = 0;

  add(input: number, amount = 1): void {
    this.inputs.push(input);
    this.amounts.push(amount);
  }
}

const BATCH = 128;
const [MOMENTUM, SMOOTHING] = [0.9, 0.999];

export class Fit {
  /** The inputs' rows, and then the output's. */
  private readonly weights: Float64Array;
  private readonly gradient: Float64Array;
  private readonly velocity: Float64Array;
  private readonly spread: Float64Array;
  private readonly hidden: Float64Array;
  private steps = 0;

  constructor(
    private readonly inputs: number,
    units: number,
    private readonly rng: Rng,
  ) {
    const length = (inputs + 1) * units;
    this.weights = Float64Array.from({ length }, (_, at) =>
      at < inputs * units ? (rng.float() - 0.45) / 10 : (at % 2) * 0.4 - 0.2,
    );
    this.gradient = new Float64Array(length);
    this.velocity = new Float64Array(length);
    this.spread = new Float64Array(length);
    this.hidden = new Float64Array(units);
  }

  get stored(): ValueWeights {
    const units = this.hidden.length;
    const row = (index: number) =>
      Array.from(this.weights.subarray(index * units, (index + 1) * units), (weight) =>
        Math.round(weight / WEIGHT_UNIT),
      );
    const inputs = Array.from({ length: this.inputs }, (_, index) => row(index));
    return { inputs, output: row(this.inputs) };
  }

  /** Learns from so many examples, drawn at random. Returns their root mean squared error. */
  learn(examples: readonly Example[], count: number, rate: number, decay: number): number {
    let squares = 0;
    for (let done = 1; done <= count; done++) {
      squares += this.addGradient(this.rng.pick(examples)) ** 2;
      if (done % BATCH === 0) this.step(rate * (1.05 - done / count), decay);
    }
    return Math.sqrt(squares / count);
  }

  private sum(inputs: readonly number[], amounts: readonly number[]): number {
    const { weights, hidden } = this;
    const units = hidden.length;
    let sum = 0;
    for (let unit = 0; unit < units; unit++) {
      let value = 0;
      for (let index = 0; index < inputs.length; index++) {
        value += weights[inputs[index] * units + unit] * amounts[index];
      }
      hidden[unit] = Math.max(0, value);
      sum += hidden[unit] * weights[this.inputs * units + unit];
    }
    return sum;
  }

  private addGradient({ inputs, amounts, target }: Example): number {
    const { weights, gradient, hidden } = this;
    const units = hidden.length;
    const sum = this.sum(inputs, amounts);
    const error = squashed(sum) - target;
    // The curve's own slope would fall off faster, and leave a sure but wrong guess standing.
    const slope = error / Math.sqrt(1 + sum * sum);
    for (let unit = 0; unit < units; unit++) {
      if (hidden[unit] === 0) continue;
      const out = this.inputs * units + unit;
      gradient[out] += slope * hidden[unit];
      const passed = slope * weights[out];
      for (let index = 0; index < inputs.length; index++) {
        gradient[inputs[index] * units + unit] += passed * amounts[index];
      }
    }
    return error;
  }

  private step(rate: number, decay: number): void {
    const { weights, gradient, velocity, spread } = this;
    const warmed = 1 - SMOOTHING ** ++this.steps;
    for (let at = 0; at < weights.length; at++) {
      velocity[at] += (gradient[at] - velocity[at]) * (1 - MOMENTUM);
      spread[at] += (gradient[at] * gradient[at] - spread[at]) * (1 - SMOOTHING);
      const move = velocity[at] / (Math.sqrt(spread[at] / warmed) + 1e-4);
      weights[at] -= rate * (move + decay * weights[at]);
      gradient[at] = 0;
    }
  }
}
