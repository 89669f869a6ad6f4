import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import bazaar from '../../../tests/games/bazaar.js';
import sheet from '../../../tests/games/bazaar.csv';
import { defineGame, resolveOptions, sheetOf } from '../index.ts';
import { sheetFiles } from './sheet-file.ts';

const { read, write } = bazaar.files.cards;
const HEADING = 'Name,Points,Suit,Is rare,Bonus';
const idsOf = (text: string) => Object.keys(fileOf({}).read(text, 'a.csv'));

function fileOf(columns, wrap = (schema) => schema) {
  const row = {
    Name: 'a',
    ...Object.fromEntries(Object.keys(columns).map((key) => [key, undefined])),
  };
  const options = wrap(z.strictObject({ cards: wrap(sheetOf([row], columns)) }));
  return defineGame({ ...bazaar, files: undefined, options }).files.cards;
}

test('an imported sheet is plain rows, and with sheetOf an option whose cells can be set', () => {
  expect(sheet.slice(0, 2)).toEqual([
    { Name: 'Fireworks', Artist: 'Zoë', Points: 9, Suit: 'Sun', 'Is rare': 'x', Bonus: 0.5 },
    { Name: 'Gold Statue', Artist: 'Al; Bo', Points: 4, Suit: 'moon' },
  ]);
  const { cards } = resolveOptions(bazaar, {
    'cards.prototype.points': '5',
    'cards.n7.bonus': '2',
  });
  expect(Object.entries(cards)).toStrictEqual([
    ['fireworks', { name: 'Fireworks', points: 9, suit: 'sun', isRare: true, bonus: 0.5 }],
    ['gold-statue', { name: 'Gold Statue', points: 4, suit: 'moon', isRare: false }],
    ['café', { name: 'Café', points: 3, suit: 'sun', isRare: false }],
    ['prototype', { name: 'Prototype', points: 5, suit: 'moon', isRare: false }],
    ['n7', { name: '7', points: 0, suit: 'sun', isRare: false, bonus: 2 }],
  ]);
  expect(resolveOptions(bazaar).cards.prototype.points).toBe(2);
  expect(() => resolveOptions(bazaar, { 'cards.café.points': '21' })).toThrow('cards.café.points');
});

test('ids keep the order of the rows, and are fit for paths and moves', () => {
  const names = [
    '10',
    '2',
    "King's Cafe\u0301",
    'Mr. X: Boss',
    'Strike+',
    '-1',
    '7 ♥',
    '__proto__',
  ];
  expect(idsOf(['Name', ...names].join('\n'))).toEqual(
    'n10 n2 kings-café mr-x-boss strike-plus minus-1 7-♥ proto_'.split(' '),
  );
  expect(idsOf('ID,Name,Notes\nA.1,Ox,\n3,Ox,\n,,to do\n,Big Ox,')).toEqual([
    'A-1',
    'n3',
    'big-ox',
  ]);
});

test('a cell is read by its type, in a schema that is wrapped too', () => {
  const file = fileOf(
    {
      code: z.string().optional(),
      cost: z.union([z.literal('X'), z.int()]).default(0),
      tags: z.array(z.enum(['big', 'red'])).default([]),
      steps: z.array(z.int()).default([]),
      level: z.literal([1, 2]).nullable(),
    },
    (schema) =>
      schema
        .refine(() => true)
        .describe('Wrapped')
        .readonly(),
  );
  const text = 'Name,Code,Cost,Tags,Steps,Level\na,007,x,"Big, red","1, 2",2\nb,,3,,,';
  const rows = {
    a: { name: 'a', code: '007', cost: 'X', tags: ['big', 'red'], steps: [1, 2], level: 2 },
    b: { name: 'b', cost: 3, tags: [], steps: [], level: null },
  };
  expect(file.read(text, 'a.csv')).toStrictEqual(rows);
  const swapped = { a: { ...rows.b, name: 'a' }, b: { ...rows.a, name: 'b' } };
  expect(file.read(file.write(swapped), 'b.csv')).toStrictEqual(swapped);
});

test.each([
  [`Title\n${HEADING}\nOx,lots,sun`, 'row 3, Points: "lots" is not a number.'],
  [`${HEADING}\nOx,21,sun`, 'row 2, Points: "21" doesn\'t fit. Too big'],
  [`${HEADING}\nOx,1,star`, 'row 2, Suit: "star" doesn\'t fit. Expected one of "sun"|"moon".'],
  [`${HEADING}\nOx,1,`, 'row 2, Suit: it is blank.'],
  [`${HEADING}\nOx,1,sun,maybe`, 'row 2, Is rare: "maybe" is neither yes nor no.'],
  [`${HEADING}\nOx,1,sun\n\nOX!,2,sun`, 'row 4, Name: row 2 has the id "ox" too.'],
  [`${HEADING}\n,1,sun`, 'row 2, Name: it is blank'],
  [`${HEADING}\n?,1,sun`, 'row 2, Name: "?" needs a letter or a digit'],
  ['Name,Pionts,Suit\nOx,1,sun', 'row 1: the column "Points" is missing.'],
  [HEADING, 'it has no rows'],
])('a fault is named: %j', (text, fault) => {
  expect(() => read(text, 'a.csv')).toThrow(`a.csv: ${fault}`);
});

describe('saving', () => {
  test('changes only the cells that changed, in the manner of the sheet', () => {
    const changes = {
      'cards.café.bonus': 1.125,
      'cards.café.isRare': true,
      'cards.fireworks.bonus': undefined,
    };
    expect(write(resolveOptions(bazaar, changes).cards).split('\r\n')).toEqual([
      'Bazaar;;;;;',
      'Name;Artist;Points;Suit;Is rare;Bonus',
      'Fireworks;Zoë;9;Sun;x;',
      'Gold Statue;"Al; Bo";4;moon;;',
      'Café;;3;sun;yes;1,1250',
      'Prototype;;2;moon;;',
      '7;;;sun;;',
      '',
    ]);
  });

  test('keeps added, removed, moved and renamed rows', () => {
    const { fireworks, café, n7 } = resolveOptions(bazaar).cards;
    const rows = { n7, fireworks: { ...fireworks, name: '=Rocket' }, ox: { ...café, name: 'Ox' } };
    const text = write(rows);
    expect(text).toContain("'=Rocket;Zoë");
    expect(Object.entries(read(text, 'moved.csv'))).toEqual(Object.entries(rows));
  });

  test('keeps the own columns and the name of another sheet that was read', () => {
    const rows = read(`${HEADING},Notes\nOx,1,sun,,,+1 for art`, 'book.xlsx#Beasts');
    rows.ox.points = 2;
    expect(write(rows)).toBe(`${HEADING},Notes\r\nOx,2,sun,,,'+1 for art\r\n`);
    const { nameOf } = sheetFiles(bazaar.options).get('cards');
    expect(nameOf(rows)).toBe('book-Beasts.csv');
    expect(nameOf(resolveOptions(bazaar).cards)).toBe('bazaar.csv');
  });
});
