// A sheet under `dev`: saved by a spreadsheet, and tuned as a table.
import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { button, choose, downloaded, expectAccessible } from './arcade.ts';
import { test } from './workshop.ts';

const SHEET = readFileSync('tests/games/bazaar.csv', 'utf8');

const status = (page: Page) => page.locator('.edit-status:not([data-kind=findings])');
const history = (page: Page) => page.getByRole('region', { name: 'History' }).getByRole('listitem');
const cell = (page: Page, name: string) => page.getByLabel(name, { exact: true });

async function type(page: Page, name: string, text: string) {
  await cell(page, name).fill(text);
  await page.keyboard.press('Enter');
}

test('the match follows the sheet, and the table tunes it and saves it whole', async ({
  page,
  folder,
  launch,
}) => {
  const save = (text: string) => {
    writeFileSync(join(folder, 'lu1.tmp'), text);
    renameSync(join(folder, 'lu1.tmp'), join(folder, 'bazaar.csv'));
  };
  cpSync('tests/games/bazaar.js', join(folder, 'rules.ts'));
  save(SHEET);
  await page.goto(await launch('dev', '.', '--no-learning'));
  await button(page, 'fireworks').click();
  await expect(history(page)).toHaveCount(2);

  await button(page, 'Tune').click();
  await choose(page, 'Tuning', 'Rules');
  await type(page, 'Café, Points', '21');
  await expect(page.locator('.sheet-table .problem')).toContainText('up to 20, not "21"');
  await type(page, 'Café, Bonus', '1,5');
  await type(page, 'Fireworks, Bonus', '');
  await cell(page, '7, Suit').selectOption('moon');
  await cell(page, '7, Is rare').check();
  await expect(page.locator('td[data-changed=true]')).toHaveCount(4);
  await expectAccessible(page);
  await button(page, 'Put cards.n7.suit back to sun').click();
  expect(await downloaded(page, 'Save the sheet')).toBe(
    `\uFEFF${SHEET.replace('x;0,5', 'x;').replace('no;', 'no;1,5').replace('7;;;sun;', '$&yes')}`,
  );
  await button(page, 'Replay the moves').click();
  await expect(page.locator('.tuning-status')).toContainText('All 2 moves were replayed');

  save(SHEET.replace(';9;', ';nine;'));
  await expect(status(page)).toContainText(/bazaar.csv: row 3, Points: "nine".*still in play/s);
  await expect(history(page)).toHaveCount(2);

  save(`${SHEET.replace(';;3;', ';;1;')}Ox;;1;sun;;\r\n`);
  await expect(status(page)).toContainText(
    /All 2 moves.*other rows.*keeps its own cards.café.bonus/,
  );
  await expect(button(page, 'ox')).toBeVisible();
  await expect(cell(page, 'Café, Points')).toHaveValue('1');
  await expect(cell(page, 'Café, Bonus')).toHaveValue('1.5');
  await expect(cell(page, 'Fireworks, Bonus')).toHaveValue('');

  save(SHEET.replace('Fireworks', 'Rocket'));
  await expect(status(page)).toContainText(
    /"fireworks", is no longer legal.*cards.fireworks.bonus no longer fits/,
  );
  save(SHEET);
  await expect(history(page)).toHaveCount(2);

  await page.goto(new URL('#/lab/bazaar/sweep', page.url()).href);
  await cell(page, 'Variable 1').selectOption('cards.gold-statue.bonus');
  await button(page, 'Change the rules').click();
  await type(page, 'Gold Statue, Points', '5');
  await expect(page.locator('.rules-summary')).toHaveText('cards.gold-statue.points=5');
});

test('set-up lists no cells, and saves the sheet that --set gave with its own columns', async ({
  page,
  folder,
  launch,
}) => {
  const other = SHEET.replace('Artist', 'Painter').replace(';9;', ';8;');
  writeFileSync(join(folder, 'other.csv'), other);
  const rules = (path: string) => join(process.cwd(), 'tests/games', path);
  const served = [rules('bazaar.js'), '--set', 'cards=other.csv'];
  await page.goto(`${await launch('serve', ...served, '--no-learning')}#/setup/bazaar`);
  await expect(page.locator('.setup-field')).toHaveCount(1);
  expect(await downloaded(page, 'Save the sheet')).toBe(`\uFEFF${other}`);

  await page.goto(`${await launch('dev', rules('night-market'), '--no-learning')}#/setup/market`);
  await expect(page.locator('.setup-field')).toHaveCount(3);
});
