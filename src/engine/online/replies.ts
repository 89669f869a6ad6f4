// What the server answers. Clients of every release read these, so change them only by adding.
import { z } from 'zod';

/** The type of the message that refuses something sent without asking for a reply. */
export const REFUSAL = 'v1/refusal';

/** The kinds of refusal, with the HTTP status of each. */
export const REFUSAL_STATUS = {
  malformed: 400,
  'wrong-token': 403,
  'wrong-origin': 403,
  'not-found': 404,
  /** Well formed, but not allowed here and now: an illegal move, a taken seat. */
  'not-allowed': 409,
  'too-large': 413,
  'too-many': 429,
  /** The game's rules failed. Nothing was changed. */
  fault: 500,
  /** Worth trying again. */
  unavailable: 503,
} as const;

export type RefusalCode = keyof typeof REFUSAL_STATUS;

export const refusalSchema = z.object({
  ok: z.literal(false),
  code: z.string(),
  /** One line, fit to show as it is. */
  reason: z.string(),
});

export type Reply = { readonly ok: true } | z.infer<typeof refusalSchema>;

/** Why the server closed a socket, where connecting again would be wrong. */
export const CLOSE_CODES = { replaced: 4100, fault: 4101 } as const;

/** One of a game's own pages, which this server has something to offer on. */
const pageSchema = z.object({ name: z.string(), title: z.string() });

export const gameListSchema = z.object({
  games: z.array(z.object({ id: z.string(), title: z.string(), page: pageSchema.optional() })),
});

export const createdSchema = z.object({ id: z.string(), token: z.string() });

export const connectionSchema = z.object({
  /** The token that was shown, or a new one, which will hold any seat that this visitor takes. */
  token: z.string(),
  /** For the Colyseus client's `consumeSeatReservation`. */
  reservation: z.object({
    name: z.string(),
    sessionId: z.string(),
    roomId: z.string(),
    processId: z.string(),
  }),
});
