// What the findings on bots, seats and sides have in common.
import type { Metric } from '../result.ts';
import { leadEvidence, rescaled, shareEvidence, type Evidence } from '../statistics/evidence.ts';
import { percent } from '../statistics/figures.ts';
import type { Lead } from '../statistics/lead.ts';
import type { Metrics } from '../statistics/metrics.ts';
import type { Standings } from '../statistics/standings.ts';
import { judge, marginText, NEAR, told, type Verdict } from '../statistics/verdict.ts';

export interface Summary {
  readonly games: number;
  readonly measured: Readonly<Record<string, Metric>>;
  readonly metrics: Metrics;
  readonly standings: Standings;
  /** False if so many games were cut off that to call them even would mislead. */
  readonly isJudged: boolean;
}

/** One question of a report. Its tests share the risk that it is given. */
export type Contest = (risk: number) => string[];

export function judgeLead(lead: Evidence, risk: number): Verdict {
  return judge(lead, { even: 0, margin: 2 * NEAR, risk });
}

/** Where each game shares out the same total, a score says all that its lead does, and more plainly. */
export function judgeScore(
  { standings }: Summary,
  score: Metric,
  lead: Evidence,
  risk: number,
): Verdict {
  const even = standings.evenScore;
  if (even === undefined) return judgeLead(lead, risk);
  return judge(shareEvidence(score), { even, margin: NEAR, risk });
}

export const evidenceOfLead = (lead: Lead, factor = 1) =>
  rescaled(leadEvidence(lead.measured), factor);

/** `scores 64% ± 5`, or `leads by 12 points ± 8`. */
export function standing(verdict: Verdict): string {
  const { shown } = verdict;
  if (verdict.unit !== 'share' && shown.mean < 0) {
    const gap = { ...shown, mean: -shown.mean, low: -shown.high, high: -shown.low };
    return `trails by ${told({ ...verdict, shown: gap })}`;
  }
  if (verdict.unit !== 'share') return `leads by ${told(verdict)}`;
  const even = verdict.even === 0.5 ? '' : `, where ${percent(verdict.even)} would be even`;
  return `scores ${told(verdict)}${even}`;
}

export function beats(ahead: string, behind: string, verdict: Verdict): string {
  if (verdict.unit === 'share' && verdict.even === 0.5)
    return `${ahead} beats ${behind} ${told(verdict)}.`;
  return `${ahead} beats ${behind}: it ${standing(verdict)}.`;
}

/** A head to head, for a verdict on the one that is ahead. `advice` says how to settle it. */
export function headToHead(ahead: string, behind: string, verdict: Verdict, advice: string) {
  switch (verdict.kind) {
    case 'differs':
      return beats(ahead, behind, verdict);
    case 'even':
      return `${ahead} and ${behind} are level to within ${marginText(verdict)}: ${ahead} ${standing(verdict)}.`;
    case 'open':
      return `Too few games to tell whether ${ahead} is better than ${behind}: it ${standing(verdict)}. ${advice}`;
  }
}

export const verdictsOf = (all: readonly { verdict: Verdict }[]) =>
  all.map(({ verdict }) => verdict);
