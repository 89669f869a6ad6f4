import { z } from 'zod';
import { sameData } from '../../engine/json.ts';
import {
  ABANDONED,
  mergePlaytests,
  playtestSchema,
  type Playtest,
} from '../../lab/playtests/playtest.ts';
import { phrase } from '../../ui/language/words.ts';
import { createSignal } from '../../ui/signal.ts';
import { defineStore, readsLike, type Store } from '../../ui/storage/store.ts';

export const MAX_TESTER = 60;
export const MAX_NOTE = 10_000;

/** As logs merge, but a game that was played to its end was not abandoned on the way there. */
function oneEntry(newer: Playtest, older: Playtest): Playtest {
  const [merged] = mergePlaytests([older], [newer]);
  const ended = [newer, older].find(({ reason }) => reason !== ABANDONED);
  if (merged.reason !== ABANDONED || !ended) return merged;
  return { ...ended, date: merged.date, note: merged.note };
}

/** By each game's id. */
const store = defineStore({
  name: 'playtests',
  noun: phrase('Playtest'),
  version: 1,
  schema: playtestSchema,
  merge: oneEntry,
});

const testers = defineStore({
  name: 'tester',
  noun: phrase('Tester name'),
  version: 1,
  schema: z.string().max(MAX_TESTER),
  merge: 'newer',
});

const THIS_DEVICE = 'device';

let lastEdit: Promise<unknown> = Promise.resolve();

/** Edits take turns, since each reads before it writes. */
function inTurn<T>(edit: () => Promise<T>): Promise<T> {
  const done = lastEdit.then(edit);
  lastEdit = done.catch(() => undefined);
  return done;
}

/** Listing and removing wait for the edits before them, such as that of a match just left. */
export const playtests: Store<Playtest> = readsLike(store, {
  ...store,
  list: () => inTurn(() => store.list()),
  remove: (id) => inTurn(() => store.remove(id)),
});

/** An entry that can't be read counts as none. The store sets it aside before writing over it. */
const entryOf = (id: string) => store.get(id).catch(() => undefined);

/** Who plays on this device. */
export async function testerName(): Promise<string | undefined> {
  return (await testers.get(THIS_DEVICE).catch(() => undefined))?.trim() || undefined;
}

export function setTesterName(name: string): Promise<void> {
  return inTurn(() => testers.put(THIS_DEVICE, name));
}

export function readPlaytest(id: string): Promise<Playtest | undefined> {
  return inTurn(() => entryOf(id));
}

/** The match of a playtest round that this page changed last. */
export const editedInRound = createSignal<Playtest | undefined>(undefined);

/** `change` gets the entry, if there is one. If it returns `undefined`, nothing is written. */
export function editPlaytest(
  id: string,
  change: (old: Playtest | undefined, tester: string | undefined) => Playtest | undefined,
): Promise<void> {
  return inTurn(async () => {
    const [old, tester] = await Promise.all([entryOf(id), testerName()]);
    const entry = change(old, tester);
    if (!entry?.round) return entry && store.put(id, entry);
    const revised = {
      ...entry,
      round: { ...entry.round, revision: (old?.round?.revision ?? 0) + 1 },
    };
    editedInRound.set(revised);
    await store.put(id, revised);
  });
}

export function setNote(id: string, note: string): Promise<void> {
  return editPlaytest(id, (old) => old && { ...old, note, date: new Date().toISOString() });
}

/** Merges entries into the log, and counts what became of them. */
export function addPlaytests(entries: readonly Playtest[]) {
  return inTurn(async () => {
    const counts = { added: 0, updated: 0, known: 0 };
    for (const entry of mergePlaytests(entries)) {
      const old = await entryOf(entry.id);
      const [merged] = mergePlaytests(old ? [old] : [], [entry]);
      const fate = !old ? 'added' : sameData(old, merged) ? 'known' : 'updated';
      if (fate !== 'known') await store.put(entry.id, merged);
      counts[fate]++;
    }
    return counts;
  });
}
