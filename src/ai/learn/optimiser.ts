import { sizesOf, type Layout, type Model } from './layout.ts';
import { K } from './knobs.ts';

const SECOND_MOMENT = 0.98;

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
      momentum[place] += (slope - momentum[place]) * (1 - K.b1);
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
  const rates = new Float32Array(total).fill(K.table);
  const pulls = new Float32Array(total).fill(K.l1t);
  for (let place = 0; place < table; place++) {
    const isBias = place % width === 0;
    rates[place] = place >= critic ? K.critic * crowding : isBias ? K.bias : K.cross * crowding;
    pulls[place] = isBias || place >= critic ? 0 : K.l1;
  }
  return [rates, pulls];
}
