import { expect, test } from 'vitest';
import { resolveOptions } from '../../../engine/index.ts';
import { tokou } from './index.ts';

const { cards } = resolveOptions(tokou);
const { read, write } = tokou.files.cards;
const CSV = write(cards);
const eachLine = (change) => CSV.trimEnd().split('\r\n').map(change).join('\n');
const JAB = /Ember Jab,\d+,\d+,/;

test.each([
  ['as it was saved', CSV],
  ['with a byte order mark and semicolons', `\uFEFF${CSV.replaceAll(',', ';')}`],
  ['with decimal commas', CSV.replaceAll(',', ';').replace(/;(\d+)(?=;)/g, ';$1,00')],
  ['with a title and blank rows', `Season two,,\n\n${eachLine((line) => `${line}\n,,`)}`],
  ['with its columns reversed', eachLine((line) => line.split(',').reverse().join())],
  ['with a column of notes', eachLine((line, row) => `${line},${row === 0 ? 'Idea' : 'later'}`)],
  [
    'with other capitals',
    CSV.replace(/^.*/, (line) => line.toUpperCase()).replaceAll('Melee ', 'melee'),
  ],
  ['with merged fighter cells', CSV.replace(/^\w+(?=,(?!Melee 1|Card))/gm, '')],
  ['with dashes for zero', CSV.replace(/,(?=,)/g, ',-')],
  ['with TRUE for a switch', CSV.replace(/(Sky Cutter,\d+,\d+),1/, '$1,TRUE')],
])('the table reads the same %s', (_, text) => {
  expect(read(text, 'cards.csv')).toEqual(cards);
});

test.each([
  [CSV.replace(JAB, 'Ember Jab,one,3,'), 'cards.csv: row 2, Cost: "one" is not a number.'],
  [CSV.replace(JAB, 'Ember Jab,,3,'), 'row 2, Cost: it is blank.'],
  [CSV.replace(JAB, 'Ember Jab,1,2.5,'), 'row 2, Damage: 2.5 is not a whole number from 0 to 99.'],
  [CSV.replace(JAB, 'Ember Jab,-1,3,'), 'row 2, Cost: -1 is not a whole number from 0 to 99.'],
  [CSV.replace('Ember Jab', 'x'.repeat(25)), 'row 2, Name: a name has at most 24 characters.'],
  [CSV.replace('Melee 1', 'Melee 3'), 'row 2, Card: it must be one of Melee 1,'],
  [CSV.replace('Melee 2', 'Melee 1'), 'row 3, Card: Kaen already has a Melee 1.'],
  [CSV.replace(/Goro,Super.*\r\n/, ''), 'cards.csv: Goro has no Super.'],
  [CSV.replace('Cost', 'Price'), 'the heading has no column Cost.'],
  [CSV.replace('Guard', 'Gaurd'), 'the column "Gaurd" is not known.'],
  [CSV.split('\n')[0], 'there are no cards below the heading.'],
])('a fault is named with its place (%#)', (text, message) => {
  expect(() => read(text, 'cards.csv')).toThrow(message);
});

test('a name that looks like a formula is saved as text, and comes back whole', () => {
  const table = read(CSV.replace('Ember Jab', '=1+1'), 'cards.csv');
  expect(write(table)).toContain(`"'=1+1"`);
  expect(read(write(table), 'again.csv').kaen.melee1.name).toBe('=1+1');
});

test('a new fighter can be chosen, and one that the table lacks is refused', () => {
  const table = read(CSV.replaceAll('Goro', 'Old Tetsu'), 'cards.csv');
  const options = tokou.options.parse({ cards: table, fighters: ['kaen', 'old-tetsu'] });
  expect(tokou.sides.choices(options)).toEqual(['kaen', 'old-tetsu', 'suzu']);
  expect(() => tokou.options.parse({ cards: table })).toThrow('Valid ones: kaen, old-tetsu, suzu');
});
