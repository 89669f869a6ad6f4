import { isUnchanged, type StoreDefinition } from './definition.ts';
import { Records, type Knowledge, type Listing } from './records.ts';

export type { Listing };

export interface Store<T> {
  /** Throws an `InputError` if there is a record that can't be read. */
  get(key: string): Promise<T | undefined>;
  list(): Promise<Listing<T>>;
  /**
   * Replaces the record as this tab last read or wrote it. If it has changed since, the store's
   * rule merges the two. A record that can't be read moves to a spare key.
   */
  put(key: string, value: T): Promise<void>;
  /** Reads and writes in one step. A record that can't be read counts as none, and is set aside. */
  update(key: string, change: (old: T | undefined) => T): Promise<void>;
  remove(key: string): Promise<void>;
}

const sources = new WeakMap<object, unknown>();

/** A versioned collection in IndexedDB. It is part of every backup from then on. */
export function defineStore<T>(definition: StoreDefinition<T>): Store<T> {
  const records = new Records(definition);
  const known = new Map<string, Knowledge<T>>();
  let listed = false;

  function knowledgeOf(key: string): Knowledge<T> {
    const knows = known.get(key) ?? { base: undefined, blind: !listed };
    known.set(key, knows);
    return knows;
  }

  // A copy, since the caller may change the value in place and put it back.
  const note = (key: string, value: T | undefined) =>
    Object.assign(knowledgeOf(key), { base: structuredClone(value), blind: false });

  const store: Store<T> = {
    async get(key) {
      const value = await records.get(key);
      note(key, value);
      return value;
    },
    async list() {
      const listing = await records.list();
      listed = true;
      for (const key of known.keys()) note(key, undefined);
      for (const { key, value } of listing.records) note(key, value);
      return listing;
    },
    async put(key, value) {
      await records.save(key, () => value, knowledgeOf(key));
    },
    async update(key, change) {
      await records.save(key, (old) => {
        const isCurrent = isUnchanged(old, knowledgeOf(key).base);
        const value = change(old);
        if (isCurrent) note(key, value);
        return value;
      });
    },
    async remove(key) {
      await records.remove(key);
      note(key, undefined);
    },
  };
  sources.set(store, records);
  return store;
}

/** The records behind a store that `defineStore` made. Reading them is not the tab's own reading. */
export function recordsOf<T>(store: Store<T>): Records<T> | undefined;
export function recordsOf(store: object): unknown {
  return sources.get(store);
}

/** Marks a wrapper as standing for a store, so that its listings follow that store's changes. */
export function readsLike<T>(store: Store<T>, wrapper: Store<T>): Store<T> {
  sources.set(wrapper, recordsOf(store));
  return wrapper;
}
