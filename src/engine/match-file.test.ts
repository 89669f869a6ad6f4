import { expect, test } from 'vitest';
import { z } from 'zod';
import pigRules from '../../tests/games/pig.js';
import {
  defineGame,
  formatMatchFile,
  fromMatchFile,
  InputError,
  Match,
  parseMatchFile,
  toMatchFile,
} from './index.ts';
import { withNewDefaults } from './match-file.ts';
import { jsonNotation } from './notation.ts';
import { decodeText } from './text.ts';

const pig = defineGame(pigRules);
const match = new Match(pig, { seed: 'café', options: { goal: 50 } });
match.playTurns(['roll', 'roll', 'roll']);
const file = toMatchFile(match);
const text = formatMatchFile(file);
const open = (body, game = pig) => fromMatchFile(game, parseMatchFile(body, 'a.json'), 'a.json');
const edited = (changes) => JSON.stringify({ ...file, ...changes });

test('a file holds every option, and replays to the same state', () => {
  expect(file.options).toEqual({ goal: 50, headStart: 0 });
  expect(open(text).view(0)).toEqual(match.view(0));
});

test.each([
  ['a BOM and CRLF', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['Windows-1252', Buffer.from(text, 'latin1')],
])('it opens when saved with %s', (_, bytes) => {
  expect(parseMatchFile(decodeText(bytes))).toEqual(file);
});

test.each([
  ['', 'a.json: it is empty.'],
  ['{\n  "format": 1,,\n}', 'line 2, column 15'],
  ['[]', '"format" must be "playbench-match"'],
  ['['.repeat(100) + ']'.repeat(100), 'nested deeper'],
  [' '.repeat(16_000_001), 'larger than the limit'],
  [edited({ version: 2 }), 'a newer Playbench wrote it'],
  [edited({ rulesVersion: 2 }), 'needs version 2'],
  [edited({ game: 'nim' }), 'a match of "nim", not of pig'],
  [edited({ moves: 'roll' }), 'a.json: moves: expected array'],
  [edited({ moves: ['hold'] }), 'a.json: move 1, "hold": That move is not legal now.'],
  [edited({ options: { goal: 50 } }), 'options: headStart is missing'],
  [edited({ options: { goal: -1, headStart: 0 } }), 'options: goal: Too small'],
  [edited({ verdict: { scores: [1], reason: 'x' } }), "verdict: it doesn't fit"],
])('bad file %# is refused with its cause', (body, cause) => {
  expect(() => open(body)).toThrow(InputError);
  expect(() => open(body)).toThrow(cause);
});

test("an old file's options are migrated, never filled from today's defaults", () => {
  const newer = {
    ...pig,
    rulesVersion: 2,
    options: pig.options.extend({ sides: z.int().default(8) }),
  };
  expect(() => open(text, newer)).toThrow('sides is missing');
  const migrateOptions = (stored, version) => (version < 2 ? { ...stored, sides: 6 } : stored);
  const reopened = open(text, { ...newer, migrateOptions });
  expect([reopened.options.sides, reopened.rulesVersion]).toEqual([6, 1]);
});

test('with the new defaults, a copy opens and stays marked', () => {
  const newer = { ...pig, options: pig.options.extend({ sides: z.int().default(6) }) };
  const copy = withNewDefaults(newer, file);
  expect(formatMatchFile(file)).toBe(text);
  expect(toMatchFile(open(formatMatchFile(copy), newer))).toEqual({
    ...file,
    options: { goal: 50, headStart: 0, sides: 6 },
    newDefaults: ['sides'],
  });
  expect(withNewDefaults(newer, copy)).toBe(copy);
});

test('a field that every row has gained is named once, and a lost option is no new default', () => {
  const cards = z.record(z.string(), z.object({ cost: z.int().default(1) }));
  const newer = { ...pig, options: pig.options.extend({ cards, speed: z.int().default(1) }) };
  const older = edited({ options: { ...file.options, cards: { ace: {}, king: {} } } });
  expect(() => open(older, newer)).toThrow('cards.*.cost, speed are missing');
  const lost = { ...pig, options: z.object({ goal: z.int(), speed: z.int().default(1) }) };
  expect(() => withNewDefaults(lost, file)).toThrow('headStart is missing or not understood');
});

test.each([4, 'pass', 'true', '4', 'two words', null, { say: 'a b\n', at: [1, 2] }])(
  'the default notation writes %j without white space, and reads it back',
  (move) => {
    expect(jsonNotation.format(move)).toMatch(/^\S+$/);
    expect(jsonNotation.parse(jsonNotation.format(move))).toEqual(move);
  },
);
