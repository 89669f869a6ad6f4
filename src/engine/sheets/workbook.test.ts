import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workbook } from '../../../tests/workbook.ts';
import tokou from '../../games/tokou/rules/index.ts';
import { readSheet } from '../index.ts';
import { readFile } from './read-file.ts';

const costs = (text, source) =>
  readSheet(text, source, ['Name']).rows.map((row) => row.number('Cost'));
const refuse = (tabs) => Promise.reject(new Error(`Asked about ${tabs.join(' and ')}`));
const read = (tabs, which = {}) =>
  readFile(workbook(tabs), 'cards.xlsx', costs, { choose: refuse, ...which });
const costing = (cost) => [
  ['Name', 'Cost'],
  ['Imp', cost],
];

test('a workbook that LibreOffice saved gives the same cards as its CSV', async () => {
  const { read: readCards } = tokou.files.cards;
  const path = 'tests/compat/tokou-cards-1';
  expect(
    await readFile(readFileSync(`${path}.xlsx`), 'cards.xlsx', readCards, { choose: refuse }),
  ).toEqual(readCards(readFileSync(`${path}.csv`, 'utf8'), 'cards.csv'));
});

test('the one tab with the heading is read, and numbers are as a spreadsheet shows them', async () => {
  expect(await read({ Ideas: [['Dragons?']], Empty: [], Cards: costing(0.1 + 0.2) })).toEqual([
    0.3,
  ]);
});

test('of two such tabs neither is guessed, even if one has a mistake', async () => {
  const tabs = { Old: costing(1), 'New cards': costing(2), Draft: costing('two') };
  await expect(read(tabs)).rejects.toThrow('Asked about Old and New cards and Draft');
  expect(await read(tabs, { tab: 'new cards' })).toEqual([2]);
  expect(await read(tabs, { choose: async ([first]) => first })).toEqual([1]);
  await expect(read(tabs, { tab: 'Draft' })).rejects.toThrow(
    'cards.xlsx#Draft: row 2, Cost: "two"',
  );
  await expect(read(tabs, { tab: 'Newer' })).rejects.toThrow(
    'no tab "Newer". It has "Old", "New cards"',
  );
});

test('a formula gives its result, and never passes for a blank', async () => {
  const formula = (xml) => read({ Cards: costing({ xml }) });
  expect(await formula('><f>1+2</f><v>3</v>')).toEqual([3]);
  expect(await formula(' t="str"><f>""</f><v></v>')).toEqual([undefined]);
  await expect(formula(' t="e"><f>1/0</f><v>#DIV/0!</v>')).rejects.toThrow(
    '"#DIV/0!" is not a number',
  );
  await expect(formula('><f>1+2</f><v />')).rejects.toThrow('never calculated');
});

test('a far cell, or a file of another kind, is refused with the cause', async () => {
  const far = costing({ at: 'XFD1048576', xml: '><v>1</v>' });
  await expect(read({ Cards: far })).rejects.toThrow('the limit is 100000 rows and 1000 columns');
  await expect(readFile(Buffer.from('Name,Cost'), 'cards.xls', costs, {})).rejects.toThrow(
    'save it again as .xlsx or CSV',
  );
});
