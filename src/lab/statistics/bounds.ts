// Two-sided bounds. A `risk` is the chance that they miss the truth: 0.05 for 95% bounds.
import jStat from 'jstat';

export const USUAL_RISK = 0.05;
/** Beyond these the library loses accuracy, and the normal curve is as good. */
const MOST_FREEDOM = 100_000;
const MOST_EXACT_HITS = 5000;

export interface Bounds {
  readonly low: number;
  readonly high: number;
}

export interface Interval extends Bounds {
  readonly mean: number;
}

export function excludes({ low, high }: Bounds, value: number): boolean {
  return value < low || value > high;
}

/** How many standard errors the bounds reach on each side. */
export function normalReach(risk: number): number {
  return jStat.normal.inv(1 - risk / 2, 0, 1);
}

const Z_95 = normalReach(USUAL_RISK);

/** The same for a mean of `count` values, by Student's t. */
export function studentReach(risk: number, count: number): number {
  return count > MOST_FREEDOM ? normalReach(risk) : jStat.studentt.inv(1 - risk / 2, count - 1);
}

/** Wilson's interval for a share that is as well known as by `flips` tosses of a coin. */
export function wilson(mean: number, flips: number, z = Z_95): Bounds {
  if (flips === 0) return { low: 0, high: 1 };
  const shrink = 1 + z ** 2 / flips;
  const centre = (mean + z ** 2 / (2 * flips)) / shrink;
  const variance = Math.max(0, mean * (1 - mean)) / flips;
  const margin = (z * Math.sqrt(variance + z ** 2 / (4 * flips ** 2))) / shrink;
  return { low: mean <= 0 ? 0 : centre - margin, high: mean >= 1 ? 1 : centre + margin };
}

/** The `flips` that gave this 95% Wilson interval, so that a stored result can be tested again. */
export function flipsOf({ mean, low, high }: Interval): number {
  const bound = mean > 0.5 ? low : high;
  return bound === mean ? 0 : (Z_95 ** 2 * bound * (1 - bound)) / (mean - bound) ** 2;
}

/** Clopper and Pearson's interval. Unlike Wilson's, it never runs more than the risk. */
export function clopperPearson(mean: number, flips: number, risk: number): Bounds {
  const [hits, misses] = [mean * flips, (1 - mean) * flips];
  if (Math.min(hits, misses) > MOST_EXACT_HITS) return wilson(mean, flips, normalReach(risk));
  const least = (some: number, rest: number) =>
    some < 0.01 ? 0 : jStat.beta.inv(risk / 2, some, rest + 1);
  return { low: least(hits, misses), high: 1 - least(misses, hits) };
}
