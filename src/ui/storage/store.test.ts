import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { z } from 'zod';
import { exportBackup, importBackup } from '../../web/storage/backup.ts';
import { database } from './database.ts';
import { defineStore } from './store.ts';

const kind = { name: 'scores', noun: 'Score' };
const first = defineStore({ ...kind, version: 1, schema: z.number() });
const second = defineStore({
  ...kind,
  version: 2,
  schema: z.string(),
  migrate: (old) => `${old}!`,
});

beforeEach(async () => (await database()).clear('records'));

test('an older record is migrated', async () => {
  await first.put('best', 7);
  expect(await second.get('best')).toBe('7!');
});

test('a record that cannot be read is reported, and survives a write to its key', async () => {
  await second.put('best', 'new');
  await expect(first.get('best')).rejects.toThrow('Score best: a newer Playbench wrote it.');
  await first.put('best', 7);
  expect((await first.list()).problems).toHaveLength(1);
  expect((await second.list()).records.map(({ value }) => value)).toEqual(['7!', 'new']);
});

test('importing a backup keeps what it displaces, and a second import adds nothing', async () => {
  await first.put('best', 1);
  const backup = await exportBackup();
  await first.put('best', 2);
  expect(await importBackup(backup, 'b.json')).toBe(1);
  expect(await importBackup(backup, 'b.json')).toBe(0);
  expect((await first.list()).records.map(({ value }) => value)).toEqual([1, 2]);
});
