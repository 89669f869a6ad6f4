import { z } from 'zod';
import { matchFileSchema } from '../../../engine/match-format.ts';
import { ABANDONED, playtestSchema, SUPERSEDED, type Playtest } from '../playtest.ts';
import { choicesSchema, feedbackSchema, type Feedback } from './feedback.ts';

/** A match of a round. */
export type Tested = Playtest & { readonly round: Feedback };

export const testedSchema = playtestSchema.extend({ round: feedbackSchema });

/** A server keeps a record in three parts. */
export const storedSchema = z
  .object({
    playtest: testedSchema,
    choices: choicesSchema.nullable(),
    file: matchFileSchema.nullable(),
  })
  .transform(({ playtest, choices, file }): Tested => ({
    ...playtest,
    ...(file && { match: file }),
    round: { ...playtest.round, ...(choices && { choices }) },
  }));

export const pageSchema = z.object({ next: z.string().nullable(), matches: z.array(storedSchema) });

/** `1 (9f3c2a1b)`: the rules' own version, and for an author's game the start of its code's digest. */
export function versionOf({ round: { rulesVersion, code } }: Tested): string {
  return `${rulesVersion ?? 1}${code && ` (${code.slice(0, 8)})`}`;
}

export const isVerified = ({ round }: Tested) => round.unverified === undefined;
export const isFinished = ({ reason }: Playtest) => reason !== ABANDONED && reason !== SUPERSEDED;

/** The tester's own seat. */
export const ownSeat = ({ seats, round }: Tested) => seats.at(round.seat ?? 0);

/** One record for each match: an online one comes from every tester at its table. */
export function eachMatchOnce(entries: readonly Tested[]): Tested[] {
  const matches = new Map<string, Tested>();
  for (const entry of entries) {
    const key = entry.round.table ?? entry.id;
    if ((entry.length ?? 0) >= (matches.get(key)?.length ?? 0)) matches.set(key, entry);
  }
  return [...matches.values()];
}
