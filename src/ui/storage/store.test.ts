import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { exportBackup, importBackup } from '../../web/storage/backup.ts';
import { otherVersions, swapIn } from '../../web/storage/other-versions.ts';
import { notify } from '../notices.tsx';
import { database } from './database.ts';
import type { StoreDefinition } from './definition.ts';
import { Records } from './records.ts';
import { defineStore, type Store } from './store.ts';
import { WorkingCopy } from './working-copy.ts';

vi.mock('../notices.tsx');

const kind = { name: 'scores', noun: 'Score', version: 1, schema: z.number() };
const BEST: StoreDefinition<number> = { ...kind, merge: (a, b) => Math.max(a, b) };
const usual = { a: 0, b: 0, c: 0 };
const panel = { ...kind, usual, schema: z.object({ a: z.int(), b: z.int(), c: z.int() }) };

/** Each definition knows only what it has read itself, as a tab does. */
const twoTabs = <T>(definition: StoreDefinition<T>) => [0, 1].map(() => defineStore(definition));
const valuesOf = async <T>(store: Store<T>) => (await store.list()).records.map((one) => one.value);
const keptAside = async () => (await valuesOf(otherVersions)).map(({ record }) => record.data);
const clear = async () => (await database()).clear('records');
const backupOf = (...records: object[]) =>
  JSON.stringify({ format: 'playbench-backup', version: 1, records });

beforeEach(async () => {
  vi.clearAllMocks();
  await clear();
});

const migrating = () =>
  defineStore({ ...kind, version: 2, schema: z.string(), migrate: (old) => `${old}!` });

test('an older record is migrated', async () => {
  await defineStore(kind).put('best', 7);
  expect(await migrating().get('best')).toBe('7!');
});

test('a record that cannot be read is reported, and survives a write to its key', async () => {
  const [first, second] = [defineStore(kind), migrating()];
  await second.put('best', 'new');
  await expect(first.get('best')).rejects.toThrow('Score best: a newer Playbench wrote it.');
  await first.put('best', 7);
  expect((await first.list()).problems).toHaveLength(1);
  expect(await valuesOf(second)).toEqual(['7!', 'new']);
});

test('without a rule, a stale write keeps both, says so, and can be taken back', async () => {
  const [here, there] = twoTabs(kind);
  await here.list();
  await there.put('note', 1);
  await here.put('note', 2);
  expect([await valuesOf(here), await keptAside()]).toEqual([[2], [1]]);
  expect(notify).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('both are kept'));
  await swapIn((await otherVersions.list()).records[0].key);
  expect([await valuesOf(here), await keptAside()]).toEqual([[1], [2]]);
});

test('without a rule, a write that never looked just replaces', async () => {
  const [here, there] = twoTabs(kind);
  await there.put('last', 1);
  await here.put('last', 2);
  await here.put('last', 3);
  expect([await valuesOf(here), await keptAside()]).toEqual([[3], []]);
});

test('a stale tab keeps the better result, and one that has seen it may lower or remove it', async () => {
  const [here, there] = twoTabs(BEST);
  await there.put('best', 9);
  await here.put('best', 5);
  await here.put('best', 6);
  expect(await here.get('best')).toBe(9);
  await here.put('best', 1);
  expect(await there.get('best')).toBe(1);
  await there.remove('best');
  expect(await valuesOf(here)).toEqual([]);
});

test('a value that was changed in place is still a change', async () => {
  const [here, there] = twoTabs({ ...panel, merge: 'fields' });
  await here.put('k', usual);
  const held = Object.assign((await here.get('k')) ?? { ...usual }, { a: 1 });
  await there.put('k', { ...usual, b: 2 });
  await here.put('k', held);
  expect(await here.get('k')).toEqual({ a: 1, b: 2, c: 0 });
});

test('fields that make no sense together are not stored together', async () => {
  const schema = panel.schema.refine(({ a, b }) => a + b < 2);
  const [here, there] = twoTabs({ ...panel, schema, merge: 'fields' });
  await there.put('k', { ...usual, a: 1 });
  await here.put('k', { ...usual, b: 1 });
  expect([await valuesOf(here), await keptAside()]).toEqual([
    [{ ...usual, b: 1 }],
    [{ ...usual, a: 1 }],
  ]);
});

test('however two tabs take turns, each field holds the last change that was made to it', async () => {
  const step = fc.tuple(fc.nat(1), fc.constantFrom('a', 'b', 'c'), fc.nat(2), fc.boolean());
  const property = fc.asyncProperty(fc.array(step, { minLength: 1 }), async (steps) => {
    await clear();
    const tabs = twoTabs({ ...panel, merge: 'fields' });
    const held = [usual, usual];
    const wanted = { ...usual };
    for (const [tab, field, value, reloads] of steps) {
      if (reloads) held[tab] = (await tabs[tab].get('k')) ?? usual;
      if (held[tab][field] !== value) wanted[field] = value;
      held[tab] = { ...held[tab], [field]: value };
      await tabs[tab].put('k', held[tab]);
    }
    expect(await tabs[0].get('k')).toEqual(wanted);
  });
  await fc.assert(property, { seed: 19, numRuns: 80 });
});

test('writes that overlap all count', async () => {
  const tabs = twoTabs(kind);
  const add = (index: number) => tabs[index % 2].update('count', (old = 0) => old + 1);
  await Promise.all(Array.from({ length: 20 }, (_, index) => add(index)));
  expect(await valuesOf(tabs[0])).toEqual([20]);
});

test('a working copy shows the changes of another at once, and those made together merge', async () => {
  const [here, there] = [0, 1].map(
    () => new WorkingCopy(new Records({ ...panel, merge: 'fields' }), 'k'),
  );
  const stops = [here.follow(), there.follow()];
  void here.change({ ...usual, a: 1 });
  void there.change({ ...usual, b: 1 });
  void here.change({ ...usual, a: 2 });
  const shown = () => [here, there].map(({ state }) => state.get().value);
  await expect.poll(shown, { timeout: 30_000 }).toEqual(Array(2).fill({ a: 2, b: 1, c: 0 }));
  await there.change(usual);
  await expect.poll(shown, { timeout: 30_000 }).toEqual([usual, usual]);
  for (const stop of stops) stop();
});

test.each(['both', 'newer', 'fields', 'parts'] as const)(
  'under the rule %s, importing again changes nothing, and work is never dropped',
  async (merge) => {
    const version = fc.record({
      version: fc.constant(1),
      data: fc.record({ a: fc.nat(2), b: fc.nat(2), c: fc.nat(2) }),
      changedAt: fc.nat(2),
    });
    const store = defineStore({ ...panel, merge });
    const property = fc.asyncProperty(version, version, async (...versions) => {
      await clear();
      const backups = versions.map((value) => backupOf({ store: 'scores', key: 'k', value }));
      for (const backup of backups) await importBackup(backup, 'b.json');
      const once = await exportBackup();
      for (const backup of [backups[1], backups[0], once]) {
        expect(await importBackup(backup, 'b')).toMatchObject({ added: 0, combined: 0, both: 0 });
      }
      expect(await exportBackup()).toBe(once);
      if (merge === 'newer' || merge === 'fields') return;
      const left = [...(await valuesOf(store)), ...(await keptAside())];
      for (const [field, value] of versions.flatMap(({ data }) => Object.entries(data))) {
        if (value !== 0) expect(left).toContainEqual(expect.objectContaining({ [field]: value }));
      }
    });
    await fc.assert(property, { seed: 19, numRuns: 80 });
  },
);

test('an import that fails half way leaves nothing behind', async () => {
  const store = defineStore({ ...kind, merge: () => expect.unreachable('the rule failed') });
  await store.put('b', 1);
  const records = ['a', 'b'].map((key) => ({
    store: 'scores',
    key,
    value: { version: 1, data: 2 },
  }));
  await expect(importBackup(backupOf(...records), 'b.json')).rejects.toThrow('the rule failed');
  expect(await valuesOf(store)).toEqual([1]);
});

test('a record that cannot be read is imported beside the one that can, once', async () => {
  const store = defineStore(BEST);
  await store.put('best', 1);
  const backup = backupOf({ store: 'scores', key: 'best', value: { version: 9, data: 'x' } });
  expect((await importBackup(backup, 'b.json')).added).toBe(1);
  expect((await importBackup(backup, 'b.json')).added).toBe(0);
  expect(await store.list()).toMatchObject({ records: [{ value: 1 }], problems: { length: 1 } });
});

test("a result that the first release's import displaced comes back", async () => {
  const db = await database();
  await db.put('records', { version: 1, data: 2 }, ['scores', 'first']);
  await db.put('records', { version: 1, data: 3 }, ['scores', 'first~1x9k2p']);
  expect((await defineStore(kind).list()).records).toHaveLength(2);
  expect((await defineStore(BEST).list()).records).toEqual([{ key: 'first', value: 3 }]);
});
