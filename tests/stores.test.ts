// tests/compat/backup-*.json were exported by the arcade, and hold records of every browser store.
import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { loadBuiltIn } from '../src/catalogue/games.ts';
import { database } from '../src/ui/storage/database.ts';
import { fromSavedMatch } from '../src/web/new-match.ts';
import { exportBackup, importBackup } from '../src/web/storage/backup.ts';

const stores = vi.hoisted(() => new Map());

vi.mock('../src/ui/storage/records.ts', async (original) => {
  const module = await original();
  class Records extends module.Records {
    constructor(kind) {
      super(kind);
      stores.set(kind.name, this);
    }
  }
  return { ...module, Records };
});

const definers = readdirSync('src', { recursive: true })
  .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
  .map((name) => join('src', name))
  .filter((path) =>
    /= (define(Store|Preference|Campaign|Workshop)|new Records)\b/.test(readFileSync(path, 'utf8')),
  );

const backups = readdirSync('tests/compat')
  .filter((name) => name.startsWith('backup-'))
  .map((name) => readFileSync(join('tests/compat', name), 'utf8'));

const EDITORS = ['smuggler.drafts', 'syslogic.quest-drafts', 'nyqist.enemies', 'nyqist.formulas'];
const isOldDraft = ({ store, value }) => EDITORS.includes(store) && value.version === 1;

test('every store reads all its released records, and every saved match opens', async () => {
  vi.stubGlobal('navigator', { language: 'en' });
  const records = backups.flatMap((text) => JSON.parse(text).records);
  for (const text of backups) await importBackup(text, 'backup');
  const loaded = [...stores.keys()];
  for (const path of definers) await import(resolve(path));
  // An import finds every store's rule by itself.
  expect([...stores.keys()]).toEqual(loaded);
  expect(loaded.filter((name) => !stores.get(name).kind.merge)).toEqual([]);
  // A new store needs a real backup of its own here.
  expect([...stores.keys()].sort()).toEqual([...new Set(records.map(({ store }) => store))].sort());

  for (const [name, store] of stores) {
    const { records: read, problems } = await store.list();
    const written = records.filter((record) => record.store === name);
    expect(problems).toEqual([]);
    // editors.test.ts follows the drafts through their migration.
    for (const { key, value } of written.filter((one) => !isOldDraft(one))) {
      expect({ data: read.find((record) => record.key === key).value }).toMatchObject({
        data: value.data,
      });
    }
  }
  for (const { value } of (await stores.get('matches').list()).records) {
    const match = fromSavedMatch(await loadBuiltIn(value.file.game), value);
    expect(match.outcome !== undefined).toBe(value.finished);
  }
  const whole = await exportBackup();
  expect(JSON.parse(whole).records).toHaveLength(records.length);
  for (const text of [...backups, whole]) await importBackup(text, 'backup');
  expect(await exportBackup()).toBe(whole);
});

/** A copy in which some numbers are greater and some flags are flipped. */
function varied(value, changes: number[]) {
  let leaf = 0;
  return JSON.parse(JSON.stringify(value), (_key, member) => {
    if (typeof member !== 'number' && typeof member !== 'boolean') return member;
    const change = changes[leaf++] ?? 0;
    return typeof member === 'number' ? member + change : member !== (change === 1);
  });
}

test('under every store’s rule, two versions merge once and for all', async () => {
  const records = backups.flatMap((text) => JSON.parse(text).records);
  const samples = new Map(records.map((record) => [record.store, record]));
  const variant = fc.tuple(fc.array(fc.nat(2), { maxLength: 6 }), fc.nat(2));
  for (const { store, key, value } of samples.values()) {
    const property = fc.asyncProperty(variant, variant, async (...variants) => {
      await (await database()).clear('records');
      const files = variants.map(([changes, changedAt]) => {
        const record = { ...value, data: varied(value.data, changes), changedAt };
        const file = { format: 'playbench-backup', version: 1 };
        return JSON.stringify({ ...file, records: [{ store, key, value: record }] });
      });
      for (const file of files) await importBackup(file, store);
      const once = await exportBackup();
      for (const file of [...files, once]) await importBackup(file, store);
      expect(await exportBackup()).toBe(once);
    });
    await fc.assert(property, { seed: 19, numRuns: 12 });
  }
});
