import { z } from 'zod';
import { unknownName } from '../engine/errors.ts';
import { conditionsSchema } from './conditions.ts';
import { scaleOf } from './statistics/metrics.ts';
import { estimateSchema, Moments } from './statistics/moments.ts';
import { trustSchema } from './trust/trust.ts';

const standing = z.object({
  wins: z.number(),
  score: z.number(),
  low: z.number(),
  high: z.number(),
});
const metricSchema = estimateSchema.extend({ label: z.string() });
const useSchema = z.object({
  mean: z.number(),
  low: z.number(),
  high: z.number(),
  confidence: z.number(),
  verdict: z.enum(['differs', 'even', 'open']),
});

export const resultSchema = z.object({
  game: z.string(),
  seed: z.string(),
  games: z.number(),
  /** False if the run was stopped before its last game. */
  complete: z.boolean(),
  /** The rules that were changed, and how the bots were set. Older results lack it. */
  conditions: conditionsSchema.optional(),
  findings: z.array(z.string()),
  /** How the bot fared against challengers, if it met any. */
  trust: trustSchema.optional(),
  draws: z.number(),
  seats: z.array(standing),
  bots: z.array(standing.extend({ bot: z.string() })),
  sides: z.array(standing.extend({ side: z.string() })),
  reasons: z.record(z.string(), z.number()),
  /** Everything that was measured, by the names that `tune` and `sweep` take. */
  metrics: z.record(z.string(), metricSchema),
  /** By use: what those who used it scored more than the others, and whether that is a finding. */
  uses: z.record(z.string(), useSchema).optional(),
  /** For the length and the game's amounts: each value and how often it came. */
  histograms: z.record(z.string(), z.array(z.tuple([z.number(), z.number()]))),
});

export type Result = z.infer<typeof resultSchema>;
export type Metric = z.infer<typeof metricSchema>;

/** A result's metric. An ending that never came has a share of 0. */
export function metricIn(result: Result, key: string): Metric | undefined {
  if (Object.hasOwn(result.metrics, key)) return result.metrics[key];
  if (!key.startsWith('reasons.')) return undefined;
  const never = new Moments().paddedTo(result.games).estimate(scaleOf(key));
  return { ...never, label: `Ends by ${key.slice('reasons.'.length)}` };
}

/** The full name of a metric that some of the results have. `seat0`, `bot1` and `ko` will do. */
export function resolveMetric(name: string, results: readonly Result[]): string {
  const known = [...new Set(results.flatMap((result) => Object.keys(result.metrics)))].sort();
  const dotted = name
    .replace(/^(seat|bot)s?[.:]?(\d+)/, '$1s.$2')
    .replace(/^reason[.:]/, 'reasons.');
  const spellings = [dotted, `${dotted}.score`, `reasons.${name}`, `sides.${name}.score`];
  const key = [...spellings, `statistics.${name}`].find((spelling) => known.includes(spelling));
  if (key === undefined) throw unknownName('metric', name, known);
  return key;
}

/** The names that follow a group's prefix: `power.ward` for `used.power.ward`. */
export function namesIn(metrics: Readonly<Record<string, unknown>>, group: string): string[] {
  const keys = Object.keys(metrics).filter((key) => key.startsWith(`${group}.`));
  return keys.map((key) => key.slice(group.length + 1));
}

/** The endings, commonest first. */
export function endingsIn(metrics: Readonly<Record<string, Metric>>): string[] {
  const share = (reason: string) => metrics[`reasons.${reason}`].mean;
  return namesIn(metrics, 'reasons').sort((a, b) => share(b) - share(a));
}
