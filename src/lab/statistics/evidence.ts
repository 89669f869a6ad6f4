// What was measured, in the form in which it can be tested.
import {
  clopperPearson,
  flipsOf,
  studentReach,
  USUAL_RISK,
  type Bounds,
  type Interval,
} from './bounds.ts';
import type { Unit } from './figures.ts';
import type { Scale } from './moments.ts';

/** A mean with its 95% bounds. */
export interface Evidence extends Interval {
  readonly unit: Unit;
  /** Bounds that miss the truth no more often than `risk`, even in a few games. */
  at(risk: number): Bounds;
}

/** An interval, and how many games it is from. */
export interface Measured extends Interval {
  readonly count: number;
}

/** With fewer games than this, the spread of an amount is not known well enough for any test. */
const FEWEST_FOR_AMOUNTS = 3;

export function shareEvidence({ mean, low, high }: Interval): Evidence {
  const flips = flipsOf({ mean, low, high });
  return { unit: 'share', mean, low, high, at: (risk) => clopperPearson(mean, flips, risk) };
}

/** The standard deviation of an amount from game to game. */
export function deviationOf({ count, low, high }: Measured): number {
  return count < 2 ? 0 : (((high - low) / 2) * Math.sqrt(count)) / studentReach(USUAL_RISK, count);
}

function amountEvidence(measured: Measured, deviation: number): Evidence {
  const { count, mean, low, high } = measured;
  const at = (risk: number) => {
    if (count < FEWEST_FOR_AMOUNTS) return { low: -Infinity, high: Infinity };
    const margin = (studentReach(risk, count) * deviation) / Math.sqrt(count);
    return { low: mean - margin, high: mean + margin };
  };
  return { unit: 'amount', mean, low, high, at };
}

export function evidenceOf(measured: Measured, scale: Scale): Evidence {
  if (scale === 'share') return shareEvidence(measured);
  return amountEvidence(measured, deviationOf(measured));
}

/** The same evidence for `factor` times the value, plus `offset`. */
export function rescaled(evidence: Evidence, factor: number, offset = 0): Evidence {
  const move = ({ low, high }: Bounds) => {
    const ends = [low * factor + offset, high * factor + offset];
    return { low: Math.min(...ends), high: Math.max(...ends) };
  };
  return {
    unit: evidence.unit,
    mean: evidence.mean * factor + offset,
    ...move(evidence),
    at: (risk) => move(evidence.at(risk)),
  };
}

/** A difference of shares, from the bounds of its mean over games in which it was taken game by game. */
export function leadEvidence({ mean, low, high }: Interval): Evidence {
  const share = shareEvidence({ mean: (1 + mean) / 2, low: (1 + low) / 2, high: (1 + high) / 2 });
  return { ...rescaled(share, 2, -1), mean, low, high, unit: 'points' };
}

/** A difference that was taken game by game. */
export function pairedGap(gap: Measured, scale: Scale): Evidence {
  if (scale === 'share') return leadEvidence(gap);
  // If there is no difference, games vary about 0. A few that happen to agree then prove nothing.
  return amountEvidence(gap, Math.hypot(deviationOf(gap), gap.mean));
}

/** `after - before`, for two samples whose means have at worst this correlation, by Newcombe's method. */
export function separateGap(
  before: Measured,
  after: Measured,
  scale: Scale,
  correlation = 0,
): Evidence {
  const [first, second] = [before, after].map((sample) =>
    scale === 'share'
      ? shareEvidence(sample)
      : // A few games may miss the rare large values that a larger sample shows.
        amountEvidence(sample, Math.max(deviationOf(sample), pooledDeviation(before, after))),
  );
  const mean = after.mean - before.mean;
  const joint = (one: number, other: number) =>
    Number.isFinite(one + other)
      ? Math.sqrt(one ** 2 + other ** 2 - 2 * correlation * one * other)
      : Infinity;
  const gap = (was: Bounds, now: Bounds) => ({
    low: mean - joint(after.mean - now.low, was.high - before.mean),
    high: mean + joint(now.high - after.mean, before.mean - was.low),
  });
  return {
    unit: scale === 'share' ? 'points' : 'amount',
    mean,
    ...gap(first, second),
    at: (risk) => gap(first.at(risk), second.at(risk)),
  };
}

export function pooledDeviation(one: Measured, other: Measured): number {
  const squares = one.count * deviationOf(one) ** 2 + other.count * deviationOf(other) ** 2;
  return Math.sqrt(squares / Math.max(1, one.count + other.count));
}
