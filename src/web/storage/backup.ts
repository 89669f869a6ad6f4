import { z } from 'zod';
import { sameData } from '../../engine/json.ts';
import { parseFormat } from '../../engine/parse.ts';
import { database, spareKey } from '../../ui/storage/database.ts';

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
  const { store } = (await database()).transaction('records');
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const records = keys.map(([name, key], index) => ({ store: name, key, value: values[index] }));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, records })}\n`;
}

/**
 * Adds a backup's records, all or none, and returns how many were new. Where a key holds something
 * else, the backup's record takes the key and the present one moves to a spare key.
 */
export async function importBackup(text: string, source: string): Promise<number> {
  const { records } = parseFormat(backupSchema, FORMAT, VERSION, text, source);
  const { store, done } = (await database()).transaction('records', 'readwrite');
  const write = async () => {
    let added = 0;
    for (const { store: name, key, value } of records) {
      const present = await store.get([name, key]);
      if (sameData(present, value)) continue;
      if (present !== undefined) await store.add(present, [name, spareKey(key)]);
      await store.put(value, [name, key]);
      added++;
    }
    return added;
  };
  const [added] = await Promise.all([write(), done]);
  return added;
}
