// A review, in the form in which it is printed as JSON, saved, and read again by `--against`.
import { z } from 'zod';
import { matchFileSchema } from '../../engine/match-format.ts';
import { parseFormat } from '../../engine/parse.ts';
import { blockSchema } from '../reports/block-schema.ts';

export const FORMAT = 'playbench-review';
export const VERSION = 1;

export const PARTS = [
  'trust',
  'changes',
  'fairness',
  'choices',
  'strategies',
  'skill',
  'arc',
  'remedies',
] as const;

const bounded = z.object({ mean: z.number(), low: z.number(), high: z.number() });

const replaySchema = z.object({
  /** What to look for in it. */
  caption: z.string(),
  /** The number of moves after which it shows that. */
  at: z.int().min(0),
  match: matchFileSchema,
});

const findingSchema = z.object({
  part: z.enum(PARTS),
  /** What was found, such as `too-strong` or `runaway`. */
  kind: z.string(),
  /** A `note` may or may not be what the designer meant. */
  level: z.enum(['flaw', 'note', 'sound']),
  /** Whether it is proven, or held up under another bot. */
  firm: z.boolean(),
  /** What it is about, such as a move or a seat. */
  subject: z.string().optional(),
  title: z.string(),
  text: z.string(),
  /** Orders the findings of one level. */
  weight: z.number(),
  chart: blockSchema.optional(),
  replay: replaySchema.optional(),
});

const choiceSchema = z.object({
  move: z.string(),
  /** The score that a seat loses when it may not take it. */
  worth: z.number(),
  low: z.number(),
  high: z.number(),
  /** The share of a seat's games in which it is taken, and in which it could be. */
  used: z.number(),
  offered: z.number(),
  games: z.number(),
  verdict: z.enum([
    'too-strong',
    'must-have',
    'useful',
    'optional',
    'open',
    'unused',
    'dead',
    'trap',
  ]),
  /** What it costs a seat that is made to take it, in the games where that changes a move. */
  forced: bounded.optional(),
  /** Its worth in the review that this one is set against. */
  before: bounded.optional(),
  /** Whether `worth` is that of a player who learned anew under the ban, and did better for it. */
  relearned: z.boolean(),
  /** Choices that are the same but for their names. They share their figures. */
  twins: z.array(z.string()),
});

const measureSchema = bounded.extend({
  label: z.string(),
  scale: z.enum(['share', 'amount']),
  count: z.number(),
});

const remedySchema = z.object({
  /** The `subject` of the finding that it mends. */
  subject: z.string(),
  /** As `--set` takes it. */
  set: z.string(),
  before: bounded,
  /** On fresh seeds. */
  after: bounded,
  /** Whether it reached the aim there. */
  confirmed: z.boolean(),
  /** As its finding is. Older reviews don't say. */
  firm: z.boolean().optional(),
});

export const reviewSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  game: z.string(),
  title: z.string(),
  seed: z.string(),
  budget: z.number(),
  /** The rules that were changed, or `standard`. */
  rules: z.string(),
  options: z.unknown(),
  /** False if it was stopped early. */
  complete: z.boolean(),
  /** How many games it played, learning included. */
  games: z.number(),
  /** The `text` of each of `details`, worst first. */
  findings: z.array(z.string()),
  choices: z.array(choiceSchema),
  remedies: z.array(remedySchema),
  measures: z.record(z.string(), measureSchema),
  details: z.array(findingSchema),
});

export type Review = z.infer<typeof reviewSchema>;
export type Finding = z.infer<typeof findingSchema>;
export type Replay = z.infer<typeof replaySchema>;
export type ChoiceWorth = z.infer<typeof choiceSchema>;
export type Measure = z.infer<typeof measureSchema>;
export type Remedy = z.infer<typeof remedySchema>;

export function parseReview(text: string, source: string): Review {
  return parseFormat(reviewSchema, FORMAT, VERSION, text, source);
}
