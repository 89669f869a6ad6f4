// Rules that import a sheet, under Node's hooks and under Vite.
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { sheetModule } from '../src/cli/sheet-module.ts';
import { codeDigest } from '../src/cli/strategy-shelf.ts';
import { workplace } from './commands.ts';
import { workbook } from './workbook.ts';

const { cwd, run, json, write } = workplace();
const RULES = readFileSync('tests/games/bazaar.js', 'utf8');
const SHEET = readFileSync('tests/games/bazaar.csv', 'utf8');
const HEADING = ['Name', 'Points', 'Suit', 'Is rare', 'Bonus'];
const tab = (points) => [HEADING, ...[...'abcd'].map((name) => [name, points, 'sun'])];

async function rowsOf(name, content, query = '') {
  write(name, content);
  const code = await sheetModule(join(cwd, name), query);
  return new Function(code.replace('export default', 'return'))();
}

const ROWS = [
  { Städt: 'Köln', Toll: 1.5, Code: '007' },
  { Städt: 'Ulm', Toll: -2 },
];
const GERMAN = 'Tolls\r\n\r\nStädt;Toll;Code\r\nKöln;1,5;007\r\nUlm;-2;\r\n';

test.each([
  ['a.csv', '\uFEFFStädt,Toll,Code\nKöln,1.5,007\nUlm,-2,'],
  ['a.csv', Buffer.from(GERMAN, 'latin1')],
  ['a.tsv', Buffer.from(`\uFEFF${GERMAN.replaceAll(';', '\t')}`, 'utf16le')],
  ['a.xlsx', workbook({ One: [['Tolls'], Object.keys(ROWS[0]), ...ROWS.map(Object.values)] })],
])(
  'a sheet with no Name column gives the same rows however it was saved: %s %#',
  async (name, content) => {
    expect(await rowsOf(name, content)).toEqual(ROWS);
  },
);

test('without a schema, no cell is lost or guessed at', async () => {
  expect(await rowsOf('a.csv', 'Name,Notes,Notes,__proto__\nOx,"1,234",2 3,5%')).toEqual([
    JSON.parse('{"Name": "Ox", "Notes": "1,234", "Notes 2": "2 3", "__proto__": 0.05}'),
  ]);
});

test('the tab with names is read, and of several one must be named', async () => {
  expect(await rowsOf('a.xlsx', workbook({ Notes: [['To do']], Cards: tab(1) }))).toHaveLength(4);
  const book = workbook({ Old: tab(1), 'Q&A 1+1': tab(2) });
  await expect(rowsOf('a.xlsx', book)).rejects.toThrow("as in './a.xlsx?tab=Old&sheet'");
  for (const query of ['tab=Q&A 1+1&sheet', '?tab=Q&A%201+1']) {
    expect((await rowsOf('a.xlsx', book, query))[0].Points).toBe(2);
  }
});

test('workers play by a tab that a module of plain JavaScript imports, in a project', () => {
  mkdirSync(join(cwd, 'project/node_modules'), { recursive: true });
  symlinkSync(resolve(), join(cwd, 'project/node_modules/playbench'));
  symlinkSync(resolve('node_modules/zod'), join(cwd, 'project/node_modules/zod'));
  write('project/book.xlsx', workbook({ Old: tab(1), 'New cards': tab(3) }));
  write('project/game.mjs', RULES.replace('bazaar.csv', 'book.xlsx?tab=New cards&sheet'));
  write('project/rules.mjs', "export { default } from './game.mjs';");
  const line = 'simulate project/rules.mjs --games 4 --workers 2 --bots random --no-challenge';
  expect(JSON.stringify(json(line))).toContain('6 to 6');
});

test('a fault in the sheet ends a command with one line, and a change counts as new rules', async () => {
  write('rules.ts', RULES);
  const digest = () => codeDigest(pathToFileURL(join(cwd, 'rules.ts')).href);
  cpSync('tests/games/bazaar.csv', join(cwd, 'bazaar.csv'));
  const first = await digest();
  expect(await digest()).toBe(first);
  write('bazaar.csv', SHEET.replace(';9;', ';nine;'));
  expect(await digest()).not.toBe(first);
  expect(run('perft rules.ts --depth 1')).toMatchObject({
    status: 2,
    stderr: `error: rules.ts: it can't be loaded: bazaar.csv: row 3, Points: "nine" is not a number.\n`,
  });
});
