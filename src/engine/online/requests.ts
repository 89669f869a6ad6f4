// What a client may send. Clients of every release use these, so change them only by adding.
import { z } from 'zod';

/** How long a new match's options may wait to be tried, on a server whose cores are all busy. */
export const TRIAL_PATIENCE_MS = 180_000;

/** Relative to the arcade's address. */
export const API_PATH = 'api/v1';

/** The type of every message from a client. Each is answered with a `Reply`. */
export const COMMAND = 'v1/command';

export const TEXT_LIMITS = { name: 24, chat: 300, move: 2000, seed: 200 } as const;
const MAX_MOVE_SECONDS = 3600;

/** Without 0, 1, I, L and O, which are mistaken for each other. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const CODE_LENGTH = 8;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** The match id in a code as a person types it, or `undefined` if it can't be one. */
export function parseCode(text: string): string | undefined {
  const id = text.replace(/[\s-]/g, '').toUpperCase();
  return CODE.test(id) ? id : undefined;
}

export function formatCode(id: string): string {
  return `${id.slice(0, CODE_LENGTH / 2)}-${id.slice(CODE_LENGTH / 2)}`;
}

/** One line, without the marks that would reverse the text around it. */
function line(limit: number) {
  return z
    .string()
    .max(limit)
    .overwrite((text) => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim())
    .min(1, 'it is empty');
}

const name = line(TEXT_LIMITS.name);
const seat = z.int().min(0);
const word = z.string().min(1).max(200);

export const clockSchema = z.strictObject({
  moveSeconds: z.int().min(1).max(MAX_MOVE_SECONDS),
  /** What happens to a player whose time runs out. */
  penalty: z.enum(['forfeit', 'random-move']).default('forfeit'),
});

export type Clock = z.infer<typeof clockSchema>;

export const newMatchSchema = z.strictObject({
  game: word,
  /** The creator's name and seat. */
  name,
  seat: seat.default(0),
  /** The id of one of the game's own levels. */
  level: word.optional(),
  /** Laid over the level's options or the defaults. Always content, never a path. */
  options: z.record(z.string(), z.unknown()).default({}),
  seed: line(TEXT_LIMITS.seed).optional(),
  clock: clockSchema.optional(),
});

export type NewMatch = z.input<typeof newMatchSchema>;

export const newConnectionSchema = z.strictObject({ token: word.optional() });

const moveText = z.string().min(1).max(TEXT_LIMITS.move);
export const MAX_PREPARED_MOVES = 64;

export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('move'),
    /** Chosen by the client, and the same in every retry. */
    id: z.string().min(1).max(64),
    text: moveText,
    /** The table's count when the move was chosen. It stops a move that crossed a take-back. */
    takeBacks: z.int().min(0).optional(),
  }),
  z.strictObject({
    type: z.literal('prepare'),
    /** Made for the sender, in place of random moves, if the clock runs out. */
    moves: z.array(moveText).max(MAX_PREPARED_MOVES),
    /** How many moves the sender had made. It keeps a late message out of the next turn. */
    after: z.int().min(0),
  }),
  z.strictObject({ type: z.literal('sit'), seat, name }),
  z.strictObject({ type: z.literal('vacate'), seat }),
  z.strictObject({ type: z.literal('bot'), seat, bot: word }),
  z.strictObject({ type: z.literal('chat'), text: line(TEXT_LIMITS.chat), name: name.optional() }),
  z.strictObject({ type: z.literal('resign') }),
  z.strictObject({ type: z.literal('claim') }),
  z.strictObject({ type: z.literal('take-back') }),
  z.strictObject({ type: z.literal('answer'), accept: z.boolean() }),
  z.strictObject({ type: z.literal('rematch') }),
  z.strictObject({ type: z.literal('withdraw-rematch') }),
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
