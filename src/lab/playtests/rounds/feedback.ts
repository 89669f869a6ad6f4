// What a match that was played in a round has beyond any other playtest.
import { z } from 'zod';
import { MAX_MOVES } from '../../../engine/match-format.ts';
import { ROUND_LIMITS } from '../../../engine/online/rounds.ts';

export const FLAG_KINDS = ['confusing', 'fun', 'broken'] as const;
export const MAX_TIMED = 10_000;
export const MAX_THINKING_MS = 86_400_000;

const text = z.string().max(ROUND_LIMITS.text);
const move = z.int().min(0).max(MAX_MOVES);
/** The moves up to that moment, where the match later went another way. */
const line = z.array(z.string().max(10_000)).max(MAX_MOVES).optional();

const flagSchema = z.object({ kind: z.enum(FLAG_KINDS), move, note: text, line });

const errorSchema = z.object({
  source: z.enum(['rules', 'view']),
  message: text,
  move,
  line,
  /** The move that the rules threw on. */
  attempt: z.string().max(10_000).optional(),
  /** What the rules threw when the server did the same. */
  reproduced: text.optional(),
});

/** Some of a tester's decisions, each beside a bot's in the same position. */
export const choicesSchema = z.object({
  bot: z.string(),
  pairs: z.array(z.object({ move, person: z.string(), bot: z.string() })),
});

export const feedbackSchema = z.object({
  id: z.string().max(200),
  revision: z.int().min(0),
  /** The digest of the rules' code. Empty for a built-in game, whose rules version says it all. */
  code: z.string().max(64),
  /** A number of moves, and the milliseconds that the tester then took over the next. */
  thinking: z.array(z.tuple([move, z.int().min(0).max(MAX_THINKING_MS)])).max(MAX_TIMED),
  flags: z.array(flagSchema).max(ROUND_LIMITS.flags),
  errors: z.array(errorSchema).max(ROUND_LIMITS.errors),
  /** By question. Null where one was skipped. */
  answers: z
    .array(z.union([z.number(), text]).nullable())
    .max(ROUND_LIMITS.questions)
    .optional(),

  // The rest is the server's to say.
  /** What the server's routes call this match. */
  place: z.string().max(200).optional(),
  variant: z.string().max(200).optional(),
  rulesVersion: z.int().optional(),
  seat: z.int().min(0).max(99).optional(),
  /** The code of an online match. Each tester at its table sends a record of their own. */
  table: z.string().max(20).optional(),
  realTime: z.boolean().optional(),
  /** Why the match could not be replayed. Its result is then only the tester's word. */
  unverified: text.optional(),
  choices: choicesSchema.optional(),
});

export type Feedback = z.infer<typeof feedbackSchema>;
export type Flag = z.infer<typeof flagSchema>;
export type PlayError = z.infer<typeof errorSchema>;
export type Choices = z.infer<typeof choicesSchema>;
