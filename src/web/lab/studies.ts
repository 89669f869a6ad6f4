// A game's latest review, sweep, search, ladder, learning and solution. They are kept, since each may have taken an hour.
import { z } from 'zod';
import { trialSchema } from '../../ai/learn/strategy.ts';
import { matchFileSchema } from '../../engine/match-format.ts';
import { conditionsSchema } from '../../lab/conditions.ts';
import { gapSchema } from '../../lab/studies/pairs.ts';
import type { Ladder } from '../../lab/studies/ladder.ts';
import type { Training } from '../../lab/learning/train.ts';
import { planSchema, type Plan } from '../../lab/plan.ts';
import { resultSchema } from '../../lab/result.ts';
import { reviewSchema, type Review } from '../../lab/review/format.ts';
import type { Sweep } from '../../lab/studies/sweep.ts';
import { trustSchema } from '../../lab/trust/trust.ts';
import type { Tuning } from '../../lab/studies/tune.ts';
import { phrase } from '../../ui/language/words.ts';
import { defineStore } from '../../ui/storage/store.ts';
import type { Solution } from './solve-work.ts';

interface Study<Found> {
  readonly plan: Plan;
  readonly found: Found;
}

export interface Studies {
  readonly sweep?: Study<Sweep>;
  readonly tune?: Study<Tuning>;
  readonly ladder?: Study<Ladder>;
  /** `rules` says in words which were learned. */
  readonly training?: Omit<Training, 'bot'> & { readonly rules: string };
  readonly solution?: Solution;
  readonly review?: Review;
  /** The last whole review before that one, for when that one was stopped. */
  readonly earlierReview?: Review;
}

const bounded = z.object({ low: z.number(), high: z.number() });
const options = z.record(z.string(), z.unknown());
const reading = bounded.extend({ options, value: z.number(), games: z.number() });

const cautioned = {
  conditions: conditionsSchema.optional(),
  cautions: z.array(z.string()).optional(),
  idle: z.array(z.string()).optional(),
};

const sweepSchema = z.object({
  ...cautioned,
  gaps: z.record(z.string(), gapSchema).optional(),
  keys: z.array(z.string()),
  trust: trustSchema.optional(),
  complete: z.boolean(),
  cells: z.array(z.object({ options, result: resultSchema })),
});

const tuningSchema = reading.extend({
  ...cautioned,
  target: z.object({ metric: z.string(), value: z.number() }),
  label: z.string(),
  confirmed: z.boolean(),
  trust: trustSchema.optional(),
  complete: z.boolean(),
  met: z.boolean(),
  candidates: z.array(reading),
});

const pair = z.tuple([z.string(), z.string()]);

const ladderSchema = z.object({
  conditions: conditionsSchema.optional(),
  trust: trustSchema.optional(),
  complete: z.boolean(),
  bots: z.array(bounded.extend({ bot: z.string(), elo: z.number() })),
  pairings: z.array(bounded.extend({ bots: pair, games: z.number(), score: z.number() })),
});

const trainingSchema = z.object({
  ...{ game: z.string(), rules: z.string(), games: z.number(), complete: z.boolean() },
  account: z.string(),
  trials: z.array(trialSchema),
});

const solutionSchema = z.object({
  report: z.object({
    ...{ title: z.string(), method: z.string(), findings: z.array(z.string()) },
    conditions: z.array(conditionsSchema),
    blocks: z.array(
      z.object({
        ...{ kind: z.literal('table'), title: z.string(), note: z.string().optional() },
        rows: z.array(z.array(z.string()).min(1)).min(1),
      }),
    ),
  }),
  answer: z.looseObject({}),
  line: matchFileSchema.optional(),
});

/** By game. */
export const storedStudies = defineStore<Studies>({
  name: 'lab-studies',
  noun: phrase('Lab results'),
  version: 1,
  schema: z.object({
    sweep: z.object({ plan: planSchema, found: sweepSchema }).optional(),
    tune: z.object({ plan: planSchema, found: tuningSchema }).optional(),
    ladder: z.object({ plan: planSchema, found: ladderSchema }).optional(),
    training: trainingSchema.optional(),
    solution: solutionSchema.optional(),
    review: reviewSchema.optional(),
    earlierReview: reviewSchema.optional(),
  }),
  merge: 'parts',
});
