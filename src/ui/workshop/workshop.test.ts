import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { shapeOf } from '../../engine/fields.ts';
import { database } from '../storage/database.ts';
import { defineStore } from '../storage/store.ts';
import { historyFrom, recorded, travelled } from './history.ts';
import { readTyped } from './reading.ts';
import { sampleOf } from './sample.ts';
import { openPlace, openValue, readShelf } from './shelf.ts';
import { sayIn } from './words.ts';
import { defineWorkshop, fittingsOf, nameOf, type WorkshopDefinition } from './workshop.ts';

vi.mock('../notices.tsx');
beforeEach(async () => (await database()).clear('records'));

const define = <T>(given: WorkshopDefinition<T>) => fittingsOf(defineWorkshop(given));
const schema = z.object({ laps: z.int().min(1).max(9) });
const definition = { name: 'tracks', noun: 'Track', version: 1, schema, blank: { laps: 1 } };
const tracks = define({
  ...definition,
  examples: [{ id: 'oval', name: 'Oval', value: { laps: 5 } }],
});

/** Each call is a new visit to the page. */
const visit = async (place?: string) => openPlace(tracks, await readShelf(tracks), place);
const listed = async () =>
  (await readShelf(tracks)).drafts.map(({ value }) => `${nameOf(value, '')}: ${value.draft.laps}`);

test('undo and redo pass through every text, exactly', () => {
  const texts = fc.array(fc.string({ unit: fc.constantFrom('a', 'b', '😀', '😁') }));
  const property = fc.property(texts, (all) => {
    let history = all.reduce(recorded, historyFrom(''));
    for (const text of all.toReversed()) {
      expect(history.present).toBe(text);
      history = travelled(history, 'undo');
    }
    for (const text of all) expect((history = travelled(history, 'redo')).present).toBe(text);
  });
  fc.assert(property, { seed: 3 });
});

test('a history is bounded, and small changes to a large draft stay small', () => {
  const texts = Array.from({ length: 300 }, (_, step) => `${'x'.repeat(20_000)}${step}`);
  const { undo } = texts.reduce(recorded, historyFrom(texts[0]));
  expect(undo).toHaveLength(200);
  expect(JSON.stringify(undo).length).toBeLessThan(10_000);
  const huge = ['a', 'b', 'c', 'd'].map((letter) => letter.repeat(1_500_000));
  const history = huge.reduce(recorded, historyFrom(''));
  expect(history.undo).toHaveLength(1);
  expect(travelled(history, 'undo').present).toBe(huge[2]);
});

test('an example becomes a draft at its first change, and undo outlasts the visit', async () => {
  const first = await visit('oval');
  await first.change({ laps: 5 });
  expect(await listed()).toEqual([]);
  await first.change({ laps: 6 });
  for (const laps of [7, 8, 9]) await first.change({ laps }, 'stroke');
  await first.setDeleted(true);
  expect((await visit()).isStored).toBe(false);

  const seen = [];
  for (let step = 0; step < 4; step++) {
    const open = await visit(first.key);
    await open.travel('undo');
    seen.push(open.kept.draft.laps);
  }
  expect(seen).toEqual([9, 6, 5, 5]);
  expect((await visit()).key).toBe(first.key);
});

test('undo goes on after the schema has gained a field with a default', async () => {
  const before = await visit();
  for (const laps of [2, 3]) await before.change({ laps });
  const grown = define({
    ...definition,
    schema: schema.extend({ wet: z.boolean().default(false) }),
    blank: { laps: 1, wet: false },
  });
  const open = await openPlace(grown, await readShelf(grown));
  await open.travel('undo');
  await open.travel('undo');
  expect(open.kept.draft).toEqual({ laps: 1, wet: false });
});

test('a value that does not fit is not saved', async () => {
  const open = await visit();
  await open.change({ laps: 2 });
  expect(() => open.change({ laps: 25 })).toThrow('Track not saved');
  expect(await listed()).toEqual(['Track 1: 2']);
});

test('a stale tab overwrites nothing, and each version keeps its undo', async () => {
  const fresh = await visit();
  await fresh.change({ laps: 2 });
  const stale = await visit();
  await fresh.change({ laps: 3 });
  await stale.change({ laps: 4 });
  expect(await listed()).toEqual(['Track 1: 4', 'Track 1 (older): 3']);
  const older = await visit((await readShelf(tracks)).drafts[1].key);
  await older.travel('undo');
  await older.travel('undo');
  expect(older.kept.draft).toEqual({ laps: 2 });
});

test('a file opens beside the drafts, and twice makes no second copy', async () => {
  await (await visit()).change({ laps: 2 });
  for (let time = 0; time < 2; time++) {
    await (await openValue(tracks, await readShelf(tracks), { laps: 7 }, 'gift')).store();
  }
  expect(await listed()).toEqual(['gift: 7', 'Track 1: 2']);
});

test('drafts, plain records and files of an older version are migrated', async () => {
  await defineStore(definition).put('plain', { laps: 3 });
  const open = await visit('oval');
  await open.change({ laps: 4 });
  const later = define({
    ...definition,
    version: 2,
    schema: z.number(),
    blank: 0,
    migrate: (old) => schema.parse(old).laps * 400,
  });
  const { drafts } = await readShelf(later);
  expect(drafts.map(({ value }) => [value.name, value.draft])).toEqual([
    ['Track 1', 1600],
    [undefined, 1200],
  ]);
  const file = tracks.definition.file.write({ laps: 2 });
  expect(later.definition.file.read(file, 'old.json')).toBe(800);
});

const whole = 'Size must be a whole number from 0 to 200.';

test.each([
  [z.int().min(0).max(200), ' 25 ', 25],
  ...['250', '', '2.5', '-', '1e2', '0x10', '1,000', '2 5'].map(
    (text) => [z.int().min(0).max(200), text, whole] as const,
  ),
  [z.number(), '-1,5', -1.5],
  [z.number().positive(), '0', 'Size must be a number, above 0.'],
  [z.number().optional(), ' ', undefined],
  [z.string().trim().min(1), ' ', 'Size can’t be empty.'],
  [z.string().max(2), 'abc', 'Size has room for 2 characters.'],
  [z.string().regex(/^#/), 'red', 'Size is not in the right form.'],
  [z.string().regex(/^#/, 'begin with #'), 'red', 'Begin with #.'],
])('typed text %# is read, or refused in the form’s words', (type, text, expected) => {
  const subject = {
    label: 'Size',
    shape: shapeOf(type),
    optional: type.safeParse(undefined).success,
    parse: (value: unknown) => type.safeParse(value),
  };
  expect(Object.values(readTyped<unknown>(text, subject, sayIn({})))).toEqual([expected]);
});

test('a new member of a list fits its schema', () => {
  const member = z.object({
    kind: z.discriminatedUnion('is', [z.object({ is: z.literal('gate'), open: z.boolean() })]),
    at: z.tuple([z.int().positive(), z.number().max(-2)]),
    tags: z.array(z.enum(['hot', 'wet'])).min(1),
    name: z.string().min(5),
    note: z.string().optional(),
  });
  expect(member.safeParse(sampleOf(shapeOf(member))).error).toBeUndefined();
});
