import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from 'idb';

interface Schema extends DBSchema {
  /** Every store's records, by store name and key, so that a new store needs no upgrade. */
  records: { key: [store: string, key: string]; value: unknown };
}

export type Table<Mode extends IDBTransactionMode = 'readwrite'> = IDBPObjectStore<
  Schema,
  ['records'],
  'records',
  Mode
>;

let opened: Promise<IDBPDatabase<Schema>> | undefined;
let kept: Promise<boolean> | undefined;

export function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>('playbench', 1, {
    upgrade: (created) => void created.createObjectStore('records'),
    blocking: () => void closeDatabase(),
    terminated: () => (opened = undefined),
  });
  return opened;
}

/** The next use opens it again. */
async function closeDatabase(): Promise<void> {
  const closing = opened;
  opened = undefined;
  (await closing)?.close();
}

/** An array sorts after every string, so this range holds all of a store's keys. */
export const rangeOf = (name: string) => IDBKeyRange.bound([name], [name, []]);

/** Asks the browser, once, never to clear our storage by itself. Returns whether it agreed. */
export function askToKeep(): Promise<boolean> {
  // Outside HTTPS and localhost there is no `navigator.storage`.
  const ask = async () => navigator.storage.persist();
  kept ??= ask().catch(() => false);
  return kept;
}
