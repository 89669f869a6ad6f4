import { sizesOf, type Layout, type Model } from './layout.ts';

const MOMENTUM = 0.8;
const SECOND_MOMENT = 0.98;
/** The most that each kind of weight moves in a step. */
const RATES = { bias: 0.12, feature: 0.016, pattern: 0.045, critic: 0.014 };
/** As a share of that rate. */
const PULLS = { feature: 0.15, pattern: 0.05 };

/**
 * Moves a model's weights by Adam. Each step also pulls a weight towards 0, so that only those with
 * steady evidence grow: most pairs of a trait and a feature mean nothing.
 */
export class Optimiser {
  private readonly momentum: Float32Array;
  private readonly power: Float32Array;
  private readonly steps: Uint16Array;
  private readonly rates: Float32Array;
  private readonly pulls: Float32Array;

  constructor(readonly model: Model) {
    const { total } = sizesOf(model.layout);
    this.momentum = new Float32Array(total);
    this.power = new Float32Array(total);
    this.steps = new Uint16Array(total);
    [this.rates, this.pulls] = ratesOf(model.layout);
  }

  /** `pace` scales every rate. */
  step(gradient: Float64Array, pace: number): void {
    const { momentum, power, steps, rates, pulls } = this;
    const { weights } = this.model;
    for (let place = 0; place < weights.length; place++) {
      const slope = gradient[place];
      // A move or pattern that didn't come up stays as it is.
      if (slope === 0) continue;
      const taken = (steps[place] = Math.min(1000, steps[place] + 1));
      momentum[place] += (slope - momentum[place]) * (1 - MOMENTUM);
      power[place] += (slope * slope - power[place]) * Math.max(1 - SECOND_MOMENT, 1 / taken);
      const rate = pace * rates[place];
      const moved = weights[place] + (rate * momentum[place]) / Math.sqrt(power[place] + 1e-3);
      weights[place] = Math.sign(moved) * Math.max(0, Math.abs(moved) - rate * pulls[place]);
    }
  }
}

function ratesOf(layout: Layout): [Float32Array, Float32Array] {
  const { width, critic, table, total } = sizesOf(layout);
  // The more features there are, the less each may move, or together they would overshoot.
  const crowding = Math.sqrt(100 / Math.max(8, width));
  const rates = new Float32Array(total).fill(RATES.pattern);
  const pulls = new Float32Array(total).fill(PULLS.pattern);
  for (let place = 0; place < table; place++) {
    const isBias = place % width === 0;
    rates[place] =
      place >= critic ? RATES.critic * crowding : isBias ? RATES.bias : RATES.feature * crowding;
    pulls[place] = isBias || place >= critic ? 0 : PULLS.feature;
  }
  return [rates, pulls];
}
