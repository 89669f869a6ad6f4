import { z } from 'zod';
import { phrase } from '../../ui/language/words.ts';
import { defineStore } from '../../ui/storage/store.ts';
import { reportSaveFailure } from '../../ui/notices.tsx';
import { lineup } from '../lineup.ts';

const heldSeatSchema = z.object({
  token: z.string(),
  game: z.string(),
  players: z.array(z.string()),
  finished: z.boolean(),
  savedAt: z.number(),
});

export type HeldSeat = z.infer<typeof heldSeatSchema>;

/** By match id. */
export const heldSeats = defineStore({
  name: 'online-seats',
  noun: phrase('Online seat'),
  version: 1,
  schema: heldSeatSchema,
  // Another token is another seat, which must not be lost.
  merge(newer, older) {
    if (newer.token !== older.token) return undefined;
    const latest = older.savedAt > newer.savedAt ? older : newer;
    return { ...latest, finished: newer.finished || older.finished };
  },
});

const profile = defineStore({
  name: 'online-profile',
  noun: phrase('Online name'),
  version: 1,
  schema: z.string(),
  merge: 'newer',
});

/** Lets a browser that can't store anything play until the page is closed. */
const tokensInMemory = new Map<string, string>();

/** Under `dev` each window holds a seat of its own, so that an author can play them all. */
const windowKey = (id: string) => `playbench-seat-${id}`;

export async function holdSeat(id: string, seat: Omit<HeldSeat, 'savedAt'>): Promise<void> {
  if (lineup.dev) return sessionStorage.setItem(windowKey(id), seat.token);
  tokensInMemory.set(id, seat.token);
  await heldSeats.put(id, { ...seat, savedAt: Date.now() }).catch(reportSaveFailure);
}

export async function tokenFor(id: string): Promise<string | undefined> {
  if (lineup.dev) return sessionStorage.getItem(windowKey(id)) ?? undefined;
  const held = await heldSeats.get(id).catch(() => undefined);
  return held?.token ?? tokensInMemory.get(id);
}

export async function lastName(): Promise<string> {
  return (await profile.get('name').catch(() => undefined)) ?? '';
}

export function keepName(name: string): void {
  profile.put('name', name).catch(reportSaveFailure);
}
