import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { decodeText, parseData, parseJson, readSheet } from '../index.ts';

const rowsOf = (text) => readSheet(text, 'cards.csv', ['Name']).rows;
const numbers = (text, columns) => columns.map((column) => rowsOf(text)[0].number(column));

describe('headings', () => {
  test.each([
    ['Name,#,⚔,♥\nImp,4,2,7', ['#', '⚔', '♥', '★'], [4, 2, 7, undefined]],
    ['Name,⚔️,♥️\nImp,2,7', ['⚔', '♥'], [2, 7]],
    [
      'Name,Damage+,Damage,Damage %,Damage-\nJab,9,6,50,3',
      ['damage', 'Damage +', 'Damage%', 'Damage-'],
      [6, 9, 50, 3],
    ],
    ['Name,Damage\nJab,6', ['Damage+', 'Damage-', 'Damage %'], [undefined, undefined, undefined]],
    ['NAME:,Hit_Points,Cost (€)\nImp,4,2', ['hit points', 'Cost'], [4, 2]],
    ['Name,कि,का\nImp,1,2', ['कि', 'का'], [1, 2]],
    ['Name,Cost,Cost\nImp,4,4', ['Cost'], [4]],
  ])('in %j are told apart', (text, columns, expected) => {
    expect(numbers(text, columns)).toEqual(expected);
  });

  test('that come twice are a fault only where they are read', () => {
    const [imp] = rowsOf('Name,Notes,Cost,Notes\nImp,weak,2,ugly');
    expect(imp.number('Cost')).toBe(2);
    expect(() => imp.text('Notes')).toThrow('row 2, Notes: the column comes twice');
    expect(() => numbers('Name,Cost €,Cost $\nImp,2,3', ['Cost'])).toThrow(
      '"Cost €" has "2", and "Cost $" has "3"',
    );
  });

  test('that are a sign can be the key column', () => {
    const { rows } = readSheet('My cards,\n#,Name\n4,Imp', 'cards.csv', ['#']);
    expect(rows.map((row) => row.text('Name'))).toEqual(['Imp']);
  });
});

test.each([
  ['Name\tText\nImp\t"Run!" it cried.\nOgre\tSlow\n', ['"Run!" it cried.', 'Slow']],
  ['Name\tText\nImp\t"Run!\nOgre\tSlow\n', ['"Run!', 'Slow']],
  ['"Imps" and others\nName\tText\nImp\tRun\n', ['Run']],
  ['Name\tText\nImp\t"""Run!""\nit cried."\nOgre\tSlow\n', ['"Run!"\nit cried.', 'Slow']],
])('the TSV %j keeps its quotation marks', (text, expected) => {
  expect(rowsOf(text).map((row) => row.text('Text'))).toEqual(expected);
});

test('a quotation mark that is never closed is refused in CSV', () => {
  expect(() => rowsOf('Name,Text\nImp,"Run!\nOgre,Slow')).toThrow('a quotation mark');
});

test('full-width digits are digits, and a power is no number', () => {
  expect(numbers('Name,Cost\nImp,－４．５', ['Cost'])).toEqual([-4.5]);
  expect(() => numbers('Name,Cost\nImp,2²', ['Cost'])).toThrow('not a number');
});

describe('1.234', () => {
  test.each([
    'Name;Cost;Odds\nImp;1.234;0,5',
    'Name;Cost\nImp;1.234',
    'Name,Cost,Odds\nImp,1.234,"0,5"',
    'Name\tCost\tOdds\nImp\t1.234\t12,5 %',
  ])('is refused in %j', (text) =>
    expect(() => numbers(text, ['Cost'])).toThrow('Write 1234, or 1.2340 for the decimal'),
  );

  test.each([
    'Name,Cost\nImp,1.234',
    'Name;Cost;Odds\nImp;1.234;0.5',
    'Name,Cost,Odds,Players\nImp,1.234,0.5,"2,3"',
  ])('is a fraction in %j', (text) => expect(numbers(text, ['Cost'])).toEqual([1.234]));
});

describe('limits', () => {
  const sheetOf = (rows) => `Title\nName\n${'Imp\n'.repeat(rows)}`;

  test('count the rows below the heading', () => {
    expect(rowsOf(sheetOf(100_000))).toHaveLength(100_000);
    expect(() => rowsOf(sheetOf(100_001))).toThrow('the limit is 100000 rows');
  });

  test('leave out blank rows at the end', () => {
    expect(rowsOf(`Name,Cost\nImp,\n${',\r\n'.repeat(1_000_000)}`)).toHaveLength(1);
  });

  test('let short rows stand under many headings', () => {
    const heading = Array.from({ length: 999 }, (_, column) => `c${column}`).join();
    const rows = rowsOf(`Name,${heading}\n${'Imp,3\n'.repeat(99_000)}`);
    expect(['c0', 'c998'].map((column) => rows[98_999].number(column))).toEqual([3, undefined]);
  });

  test('on JSON count the brackets outside text', () => {
    const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
    expect(parseJson(nested(64), 'a')).toHaveLength(1);
    expect(() => parseJson(nested(65), 'a')).toThrow('nested deeper than the limit of 64');
    expect(parseJson(JSON.stringify([`"\\${'['.repeat(99)}`]), 'a')).toHaveLength(1);
  });

  test('stop at the first entry that is wrong', () => {
    let read = 0;
    const schema = z.array(z.preprocess((value) => (read++, value), z.object({ id: z.string() })));
    expect(() => parseData(schema, Array(1000).fill({}), 'a')).toThrow('a: 0.id');
    expect(read).toBe(1);
  });
});

test.each([
  ['Windows-1252', [0x92, 0x96, 0x80, 0xe9]],
  ['UTF-8', Buffer.from('’–€é')],
  ['UTF-8 with a mark', Buffer.from('\uFEFF’–€é')],
  ['UTF-16', Buffer.from('\uFEFF’–€é', 'utf16le')],
  ['UTF-16, big end first', Buffer.from('\uFEFF’–€é', 'utf16le').swap16()],
])('%s is decoded', (_name, bytes) => expect(decodeText(Uint8Array.from(bytes))).toBe('’–€é'));

test('text that still has its byte order mark is read', () => {
  expect(rowsOf('\uFEFF"Name",Cost\nImp,2')[0].text('Name')).toBe('Imp');
  expect(parseJson('\uFEFF[1]', 'a')).toEqual([1]);
});
