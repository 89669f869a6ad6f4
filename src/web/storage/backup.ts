import { z } from 'zod';
import { parseFormat } from '../../engine/parse.ts';
import { transact } from '../../ui/storage/changes.ts';
import { inTransaction } from '../../ui/storage/in-transaction.ts';
import { absorb, type Fate } from '../../ui/storage/reconcile.ts';
import { absorbers } from '../../ui/storage/records.ts';
import { loadStores } from './load-stores.ts';

const FORMAT = 'playbench-backup';
const VERSION = 1;

const backupSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  records: z
    .array(z.object({ store: z.string().max(100), key: z.string().max(500), value: z.json() }))
    .max(200_000),
});

/** Every record of every store as it stands, unreadable ones included. */
export async function exportBackup(): Promise<string> {
  const [keys, values] = await inTransaction('readonly', (table) =>
    Promise.all([table.getAllKeys(), table.getAll()]),
  );
  const records = keys.map(([name, key], index) => ({ store: name, key, value: values[index] }));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, records })}\n`;
}

/** A store of a game that is not here. Nothing is known of its records, so both versions are kept. */
const unknownStore = (name: string) => ({
  name,
  noun: name,
  version: Infinity,
  schema: z.unknown(),
});

/** Merges a backup's records by each store's rule, all or none, and counts what became of them. */
export async function importBackup(text: string, source: string): Promise<Record<Fate, number>> {
  const { records } = parseFormat(backupSchema, FORMAT, VERSION, text, source);
  await loadStores([...new Set(records.map(({ store }) => store))]);
  return transact(async (step) => {
    const counts = { known: 0, added: 0, combined: 0, both: 0 };
    for (const { store, key, value } of records) {
      const take = absorbers.get(store);
      counts[await (take?.(step, key, value) ?? absorb(step, unknownStore(store), key, value))]++;
    }
    return counts;
  });
}
