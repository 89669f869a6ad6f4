// A stored match is its set-up and a log of records. Databases outlive releases, so add, never change.
import { z } from 'zod';
import { clockSchema } from '../../engine/online/requests.ts';

/** A seat with both a player and a bot is one in which the bot stands in. */
const occupantSchema = z.object({
  player: z.object({ name: z.string(), digest: z.string() }).nullable(),
  bot: z.string().nullable(),
});

export type Occupant = z.infer<typeof occupantSchema>;

export const setupSchema = z.object({
  game: z.string(),
  rulesVersion: z.int(),
  /** Fully resolved, so that later defaults can't change the match. */
  options: z.record(z.string(), z.unknown()),
  /** Whether the creator changed any option. The rules then run under a time limit. */
  custom: z.boolean(),
  seed: z.string(),
  seedChosen: z.boolean(),
  clock: clockSchema.nullable(),
  seats: z.array(occupantSchema),
  /** Whether an extension chose the players. Such a match has no bots and no rematch. */
  arranged: z.boolean().optional(),
  rematchOf: z.string().optional(),
});

export type Setup = z.infer<typeof setupSchema>;

export const recordSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('seats'), seats: z.array(occupantSchema) }),
  /** Only a player's move has an id. */
  z.object({ kind: z.literal('move'), seat: z.int(), text: z.string(), id: z.string().optional() }),
  z.object({ kind: z.literal('rewind'), position: z.int() }),
  z.object({ kind: z.literal('end'), scores: z.array(z.number()), reason: z.string() }),
  z.object({
    kind: z.literal('chat'),
    from: z.union([z.int(), z.literal('spectator')]),
    name: z.string(),
    text: z.string(),
  }),
  z.object({ kind: z.literal('rematch'), next: z.string() }),
]);

export type MatchRecord = z.infer<typeof recordSchema>;
export type MoveRecord = Extract<MatchRecord, { kind: 'move' }>;

export interface StoredMatch {
  readonly id: string;
  readonly setup: Setup;
  /** The digest of its creator's address. */
  readonly client: string;
  readonly records: readonly MatchRecord[];
}
