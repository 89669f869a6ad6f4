import { z } from 'zod';
import { invitationSchema, joinedSchema } from '../../engine/online/rounds.ts';
import { phrase } from '../../ui/language/words.ts';
import { defineStore } from '../../ui/storage/store.ts';

const deliverySchema = z.object({
  /** The last revision that the server answered for: 0 before the first. */
  sent: z.int(),
  /** Why it would not take that one. */
  refusal: z.string().optional(),
});

const membershipSchema = z.object({
  server: z.string(),
  token: z.string(),
  invitation: invitationSchema,
  /** Absent until the server has answered. */
  place: joinedSchema.optional(),
  /** By their ids in the playtest log. No other match is ever sent. */
  matches: z.record(z.string(), deliverySchema),
  /** Nothing more is sent, and the server is asked to delete the rest until it has. */
  withdrawing: z.boolean().optional(),
});

export type Membership = z.infer<typeof membershipSchema>;

/** The rounds that this browser's tester has agreed to, by id. */
export const memberships = defineStore({
  name: 'round-memberships',
  noun: phrase('Place in a playtest'),
  version: 1,
  schema: membershipSchema,
  // Another token is another tester, who must still be able to withdraw.
  merge(newer, older) {
    if (newer.token !== older.token) return undefined;
    const later = Object.entries(older.matches).filter(
      ([id, { sent }]) => !Object.hasOwn(newer.matches, id) || sent > newer.matches[id].sent,
    );
    return {
      ...older,
      ...newer,
      matches: { ...newer.matches, ...Object.fromEntries(later) },
      ...(older.withdrawing && { withdrawing: true }),
    };
  },
});

export const membershipOf = (round: string) => memberships.get(round).catch(() => undefined);

/** Changes a membership, unless another tab has just ended it. */
export async function amend(round: string, change: (old: Membership) => Partial<Membership>) {
  const known = await membershipOf(round);
  if (!known) return;
  await memberships.update(round, (old) =>
    old ? { ...old, ...change(old) } : { ...known, withdrawing: true },
  );
}

export function enrol(round: string, match: string): Promise<void> {
  return amend(round, ({ matches }) => ({ matches: { [match]: { sent: 0 }, ...matches } }));
}

/** The round that a match is recorded for, if its tester is still in it. */
export async function roundOfMatch(match: string) {
  const listing = await memberships.list().catch(() => undefined);
  const found = listing?.records.find(
    ({ value }) => !value.withdrawing && Object.hasOwn(value.matches, match),
  );
  return found && { id: found.key, member: found.value };
}

export type Joined = NonNullable<Awaited<ReturnType<typeof roundOfMatch>>>;

export const onlineId = (code: string) => `online-${code}`;
