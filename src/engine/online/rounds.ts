// Playtest rounds, as pages and commands speak of them with a server. Change these only by adding.
import { z } from 'zod';
import { InputError, quote } from '../errors.ts';
import type { MatchFile } from '../match-format.ts';
import { guestSchema } from './lineup.ts';

export const ROUND_LIMITS = {
  variants: 8,
  questions: 12,
  choices: 10,
  name: 60,
  question: 200,
  /** An answer, a flag's note or an error's message. */
  text: 2000,
  flags: 50,
  errors: 10,
} as const;

export const RATINGS = [1, 2, 3, 4, 5] as const;
export const ROUND_ID = /^[\w-]{16}$/;

const words = (most: number) => z.string().trim().min(1, 'it is empty').max(most);
const name = words(ROUND_LIMITS.name);
const text = words(ROUND_LIMITS.question);
const tableId = z.string().regex(/^\w{1,20}$/);
const areDistinct = (names: readonly string[]) => new Set(names).size === names.length;

const questionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('rating'), text }),
  z.object({ kind: z.literal('text'), text }),
  z.object({
    kind: z.literal('choice'),
    text,
    choices: z
      .array(name)
      .min(2, 'give at least two choices')
      .max(ROUND_LIMITS.choices)
      .refine(areDistinct, 'two choices are the same'),
  }),
]);

const variantSchema = z.object({
  name,
  /** Without one, a tester picks among the game's levels. */
  level: z.string().max(200).optional(),
  /** As `--set` takes them, so that they still apply when the defaults are edited. */
  changes: z.record(z.string(), z.unknown()).default({}),
});

export const planSchema = z.object({
  game: words(200),
  title: name,
  /** The testers' opponent. The default is the arcade's. */
  bot: words(200).optional(),
  variants: z
    .array(variantSchema)
    .min(1)
    .max(ROUND_LIMITS.variants)
    .refine((all) => areDistinct(all.map((one) => one.name)), 'two variants have the same name'),
  questions: z.array(questionSchema).max(ROUND_LIMITS.questions).default([]),
});

export type Plan = z.infer<typeof planSchema>;
export type Question = z.infer<typeof questionSchema>;
export type Variant = z.infer<typeof variantSchema>;

/** All that a link tells its holder. */
export const invitationSchema = planSchema.omit({ variants: true }).extend({
  open: z.boolean(),
  /** The digest of the rules that the server has now. Empty for a built-in game. */
  code: z.string(),
});

export type Invitation = z.infer<typeof invitationSchema>;

/** A newcomer who was invited to an online table asks for the variant that is played there. */
export const joiningSchema = z.object({ variant: z.int().min(0).optional() });

/** A variant's name could sway a tester, so they get only its options. */
export const joinedSchema = z.object({
  index: z.int(),
  variant: variantSchema.omit({ name: true }),
});

export const sendingSchema = z.object({
  /** Rises with each change to the match. The server keeps the highest. */
  revision: z.int().min(0).max(1e9),
  code: z.string().regex(/^\w{0,64}$/),
  /** For an online match, which the server reads from its own store: the code and a seat's token. */
  table: z.object({ id: tableId, token: z.string().max(200) }).optional(),
  playtest: z.record(z.string(), z.unknown()),
});

export type Sending = z.infer<typeof sendingSchema>;

/** An online match as the server stored it, and the seat of the tester who sends it. */
export interface PlayedTable {
  readonly id: string;
  readonly file: MatchFile;
  readonly seat: number;
  /** By seat: a bot's name, or null for a person. */
  readonly bots: readonly (string | null)[];
}

/** What a tester sent, with what the server knows of them. */
export interface Submission {
  readonly id: string;
  readonly round: string;
  readonly plan: Plan;
  readonly tester: number;
  readonly variant: number;
  readonly revision: number;
  readonly code: string;
  readonly date: string;
  readonly playtest: unknown;
  readonly table?: PlayedTable;
}

export const doneSchema = z.object({ ok: z.literal(true) });

export const roundSchema = planSchema.extend({
  id: z.string(),
  open: z.boolean(),
  /** In ISO 8601. */
  started: z.string(),
  testers: z.int(),
  matches: z.int(),
});

export type Round = z.infer<typeof roundSchema>;

export const roundListSchema = z.object({
  rounds: z.array(roundSchema),
  /** The games that a round can be started for. */
  games: z.array(z.object({ id: z.string(), title: z.string() })),
});

/** A version of an author's game that was kept with a round. */
export const editionSchema = z.object({ guest: guestSchema });

export const roundLink = (server: URL | string, id: string) => new URL(`#/test/${id}`, server).href;

/** The server and the round in a tester's link or a designer's, or a server's address alone. */
export function parseRoundLink(link: string): { server: string; round?: string } {
  const url = URL.canParse(link) ? new URL(link) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InputError(`${quote(link)} is not an address such as https://play.example.org/.`);
  }
  const round = /^#\/(?:test|rounds)\/([\w-]{16})(?![\w-])/.exec(url.hash)?.[1];
  const folder = url.pathname.replace(/index\.html$/, '').replace(/\/?$/, '/');
  return { server: url.origin + folder, round };
}
