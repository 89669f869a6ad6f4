import type { Feature } from './layout.ts';
import type { Names } from './names.ts';

/** A feature is cut off this far from its mean, so that a view unlike any before does no harm. */
const FURTHEST = 6;

/** Turns a view's measures into a layout's features. */
export class Scaler {
  private readonly sources: Int32Array;
  /** NaN for a feature that is the measure itself. */
  private readonly steps: Float64Array;
  private readonly means: Float64Array;
  private readonly factors: Float64Array;
  private readonly rivals: readonly (readonly number[] | undefined)[];

  constructor(features: readonly Feature[], measures: Names) {
    this.sources = Int32Array.from(features, ({ measure }) => measures.placeOf(measure));
    this.steps = Float64Array.from(features, ({ from }) => from ?? NaN);
    this.means = Float64Array.from(features, ({ mean }) => mean);
    this.factors = Float64Array.from(features, ({ scale }) => 1 / scale);
    this.rivals = features.map(({ rivals }) => rivals?.map((name) => measures.placeOf(name)));
  }

  /** Writes 1, for the bias, and then each feature. */
  scale(measures: Float64Array, out: Float32Array): void {
    const { sources, steps, means, factors } = this;
    out[0] = 1;
    for (let index = 0; index < sources.length; index++) {
      let value = measures[sources[index]];
      const rivals = this.rivals[index];
      if (rivals !== undefined) {
        let best = measures[rivals[0]];
        for (let at = 1; at < rivals.length; at++) best = Math.max(best, measures[rivals[at]]);
        value -= best;
      }
      if (!Number.isNaN(steps[index])) value = Number(value >= steps[index]);
      value = (value - means[index]) * factors[index];
      out[index + 1] = value > FURTHEST ? FURTHEST : value < -FURTHEST ? -FURTHEST : value;
    }
  }
}
