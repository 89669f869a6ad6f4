// The one test behind every sentence: it differs, it is even, or there are too few games to tell.
import { excludes, normalReach, USUAL_RISK, type Interval } from './bounds.ts';
import { pooledDeviation, type Evidence, type Measured } from './evidence.ts';
import { counted, figure, plain, type Unit } from './figures.ts';
import type { Scale } from './moments.ts';

/**
 * How a report's 5% risk of a false finding is shared out. The parts are fixed, so that tracking more
 * cards takes nothing from the test of the seats.
 */
export const RISKS = { main: 0.04, uses: 0.004, challenge: 0.006 };

/** A share this near to even is called even. So is a lead of twice this, as in 55% against 45%. */
export const NEAR = 0.05;

/** In standard errors: the allowance for luck in the games still to come, for 80% power. */
const POWER = { oneSided: 0.84, twoSided: 1.28 };

export interface Test {
  /** The value that is no finding. */
  readonly even: number;
  /** How far from it a value may be and still be called even. */
  readonly margin: number;
  readonly risk: number;
}

export interface Verdict extends Test {
  readonly kind: 'differs' | 'even' | 'open';
  readonly unit: Unit;
  /** The bounds to print, which always agree with the verdict. */
  readonly shown: Interval;
  /** Whether they are the test's own, since the 95% bounds would suggest a finding that it refused. */
  readonly isWidened: boolean;
  /** The distance from even, as a share of the least that would be a finding. */
  readonly strength: number;
  /** How many times as many games should give one of the other two verdicts. */
  readonly growth: number;
}

export function judge(evidence: Evidence, test: Test): Verdict {
  const { mean, unit } = evidence;
  const { even, margin, risk } = test;
  const tested = evidence.at(risk);
  const strict = {
    low: Math.min(tested.low, evidence.low),
    high: Math.max(tested.high, evidence.high),
  };
  const gap = Math.abs(mean - even);
  // Sums of the same numbers in another order may differ in their last digits.
  const differs = excludes(strict, even) && gap > 1e-12 * Math.max(1, Math.abs(even));
  const isTestable = Number.isFinite(strict.low);
  const isWidened = !differs && isTestable && excludes(evidence, even);
  const { low, high } = isWidened ? strict : evidence;
  const isNear = low === high || (low > even - margin && high < even + margin);
  const reach = mean > even ? mean - strict.low : strict.high - mean;
  return {
    ...test,
    kind: differs ? 'differs' : isTestable && isNear ? 'even' : 'open',
    unit,
    shown: { mean, low, high },
    isWidened,
    strength: gap === 0 ? 0 : gap / reach,
    growth: isTestable ? growthToSettle(gap, reach, test) : 10,
  };
}

function growthToSettle(seenGap: number, reach: number, { margin, risk }: Test): number {
  const [strictZ, usualZ] = [normalReach(risk), normalReach(USUAL_RISK)];
  const error = reach / strictZ;
  // Some of the gap that was seen is noise.
  const gap = Math.sqrt(Math.max(0, seenGap ** 2 - error ** 2));
  const errorsThatSettle = [
    gap / (strictZ + POWER.oneSided),
    (margin - gap) / (usualZ + POWER.twoSided),
    // Bounds this narrow settle it wherever they fall.
    margin / (strictZ + usualZ),
  ];
  return Math.max(1.25, (error / Math.max(...errorsThatSettle)) ** 2 || 1);
}

/** The test of whether one measure differs from another, for the gap between them. */
export function gapTest(one: Measured, other: Measured, scale: Scale, risk: number): Test {
  if (scale === 'share') return { even: 0, margin: NEAR, risk };
  // Five points are a tenth of a coin's deviation.
  const size = Math.max(Math.abs(one.mean), Math.abs(other.mean), 2 * pooledDeviation(one, other));
  return { even: 0, margin: Number((NEAR * size).toPrecision(1)), risk };
}

/** The verdict's figure: `64% ± 5`, or `57% ± 7 at 98% confidence`. */
export function told({ kind, unit, shown, even, margin, risk, isWidened }: Verdict): string {
  const text = figure(shown, unit, kind === 'even' ? [even, even - margin, even + margin] : [even]);
  return isWidened ? `${text} ${confidenceText(risk)}` : text;
}

export function confidenceText(risk: number): string {
  const decimals = Math.max(0, Math.ceil(-Math.log10(100 * risk) - 1e-6));
  return `at ${(100 - 100 * risk).toFixed(decimals)}% confidence`;
}

/** `5 points`. */
export function marginText({ margin, unit }: Verdict): string {
  return unit === 'amount' ? plain(margin) : `${plain(100 * margin)} points`;
}

/** How many more games than `games` the open verdicts need, rounded up to two digits. */
export function gamesToSettle(verdicts: readonly Verdict[], games: number): number {
  const growth = verdicts.reduce(
    (most, one) => (one.kind === 'open' ? Math.max(most, one.growth) : most),
    1,
  );
  const more = Math.max(10, games * (growth - 1));
  const step = 10 ** Math.max(1, Math.floor(Math.log10(more)) - 1);
  return Math.ceil(more / step) * step;
}

/** `About 600 more games should settle it.` `where` may be ` a cell`. */
export function toSettle(verdicts: readonly Verdict[], games: number, where = ''): string {
  return `About ${counted(gamesToSettle(verdicts, games), 'more game')}${where} should settle it.`;
}

export const strongestFirst = <T extends { readonly verdict: Verdict }>(all: readonly T[]): T[] =>
  all.toSorted((a, b) => b.verdict.strength - a.verdict.strength || 0);
