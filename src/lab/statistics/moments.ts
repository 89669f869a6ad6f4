import { probit } from 'simple-statistics';
import { z } from 'zod';

/** How many standard errors a 95% interval reaches on each side. */
export const Z_95 = 1.959964;

/** A mean over `count` games, with its standard deviation and 95% bounds. */
export const estimateSchema = z.object({
  count: z.number(),
  mean: z.number(),
  deviation: z.number(),
  low: z.number(),
  high: z.number(),
});

export type Estimate = z.infer<typeof estimateSchema>;

/** A `share` lies from 0 to 1, as a score or a rate does. An `amount` is any other number. */
export type Scale = 'share' | 'amount';

/** A running mean and variance, in constant memory. */
export class Moments {
  count = 0;
  sum = 0;
  private squares = 0;

  add(value: number, times = 1): void {
    this.count += times;
    this.sum += value * times;
    this.squares += value * value * times;
  }

  /** The same values, with zeros added to make up `count`. */
  paddedTo(count: number): Moments {
    const padded = Object.assign(new Moments(), this);
    padded.add(0, count - this.count);
    return padded;
  }

  estimate(scale: Scale): Estimate {
    const { count } = this;
    const mean = count > 0 ? this.sum / count : 0;
    const spread = Math.max(0, this.squares - this.sum * mean);
    const deviation = count > 1 ? Math.sqrt(spread / (count - 1)) : 0;
    return { count, mean, deviation, ...bounds({ count, mean, deviation }, scale, Z_95) };
  }
}

type Sample = Pick<Estimate, 'count' | 'mean' | 'deviation'>;

/**
 * Shares get Wilson's interval. Draws make scores vary less than coin flips do, so the number of
 * games is scaled by that ratio; the added ones keep a run of nothing but draws from looking exact.
 */
export function bounds({ count, mean, deviation }: Sample, scale: Scale, z: number) {
  if (scale === 'amount') {
    const margin = count > 1 ? (student(z, count - 1) * deviation) / Math.sqrt(count) : 0;
    return { low: mean - margin, high: mean + margin };
  }
  if (count === 0) return { low: 0, high: 1 };
  const flips = mean * (1 - mean);
  const effective = (count * (flips * count + 1)) / (deviation ** 2 * (count - 1) + 1);
  const shrink = 1 + z ** 2 / effective;
  const centre = (mean + z ** 2 / (2 * effective)) / shrink;
  const margin = (z * Math.sqrt(flips / effective + z ** 2 / (4 * effective ** 2))) / shrink;
  return { low: mean === 0 ? 0 : centre - margin, high: mean === 1 ? 1 : centre + margin };
}

/** Student's t for a normal quantile, by its series in the degrees of freedom. */
function student(z: number, freedom: number): number {
  const first = (z ** 3 + z) / 4;
  const second = (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96;
  return z + first / freedom + second / freedom ** 2;
}

/** The reach at which `claims` separate tests together raise a false alarm 5% of the time. */
export function zForClaims(claims: number): number {
  return Math.max(Z_95, probit(1 - 0.025 / Math.max(1, claims)));
}

/** Bounds on `after - before` for separate samples, by Newcombe's method. */
export function differenceBounds(before: Sample, after: Sample, scale: Scale, z: number) {
  const first = bounds(before, scale, z);
  const second = bounds(after, scale, z);
  const change = after.mean - before.mean;
  return {
    low: change - Math.hypot(after.mean - second.low, first.high - before.mean),
    high: change + Math.hypot(second.high - after.mean, before.mean - first.low),
  };
}

export function excludes({ low, high }: { low: number; high: number }, value: number): boolean {
  return value < low || value > high;
}
