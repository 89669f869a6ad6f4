import { z } from 'zod';
import { trialSchema } from '../../ai/learn/strategy.ts';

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
