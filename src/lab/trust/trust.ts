import { z } from 'zod';
import { trialSchema, type Trial } from '../../ai/learn/strategy.ts';
import { counted, figure } from '../statistics/figures.ts';

/** How far the bot behind a report can be trusted. */
export const trustSchema = z.object({
  bot: z.string(),
  /** Whether a challenger clearly beat it. */
  beaten: z.boolean(),
  /** How each challenger fared against it. */
  trials: z.array(trialSchema),
  verdict: z.string(),
});

export type Trust = z.infer<typeof trustSchema>;

/** A beaten bot is the first thing to know of a report, and otherwise the verdict comes last. */
export function withVerdict(findings: readonly string[], trust: Trust | undefined): string[] {
  if (!trust) return [...findings];
  return trust.beaten ? [trust.verdict, ...findings] : [...findings, trust.verdict];
}

/** `scores 64% ± 5 against greedy in 400 games`. */
export function trialText({ against, games, score, low, high, even, apart }: Trial): string {
  const [own, share] = [figure({ mean: score, low, high }, 'share'), Math.round(100 * even)];
  if (apart) return `scores ${own} in ${counted(games, 'game')}, where ${against} scores ${share}%`;
  const fair = share === 50 ? '' : `, where ${share}% would be even`;
  return `scores ${own} against ${against} in ${counted(games, 'game')}${fair}`;
}
