import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { writeTutorialFiles } from '../tests/tutorial.ts';
import { button, saved, upload } from './arcade.ts';
import { test } from './workshop.ts';

const MARK = 'Opened with the new defaults for bonus.';
const ACCEPT = 'Open with the new defaults';

test('after an option is added, matches open as marked copies, and the originals stay', async ({
  page,
  folder,
  launch,
}) => {
  const rules = join(folder, 'connect-four/rules.ts');
  writeTutorialFiles(folder, ['connect-four/rules.ts']);
  const url = await launch('dev', 'connect-four', '--no-learning');
  const history = page.getByRole('region', { name: 'History' }).getByRole('listitem');
  await page.goto(url);
  await button(page, '6').click();
  await expect(history).toHaveCount(2);
  const original = page.url();
  const other = await page.context().newPage();
  await other.goto(original);
  await expect(button(other, '6')).toBeVisible();

  const bonus = 'bonus: z.int().default(0),';
  writeFileSync(
    rules,
    readFileSync(rules, 'utf8').replace(/z\.(strictO|o)bject\(\{/, `$& ${bonus}`),
  );
  await expect(page.getByText(MARK)).toBeVisible();

  await expect(other.getByText(MARK)).toBeVisible();
  const copy = page.url();
  expect(other.url()).toBe(copy);

  await page.goto(original);
  await page.reload();
  await expect(page.getByText('before the game had these options: bonus.')).toBeVisible();
  await button(page, ACCEPT).dblclick();
  await expect(page.getByText(MARK)).toBeVisible();
  await button(page, '0').click();
  await expect(history).toHaveCount(4);
  await saved(page);
  await other.goto(original);
  await button(other, ACCEPT).click();
  await expect(other.getByText('It has been played on since.')).toBeVisible();
  await expect(other).toHaveURL(copy);
  await other.close();

  await page.goto(`${url}#/`);
  const saves = page.locator('.saves li');
  await expect(saves.filter({ hasText: 'New defaults' })).toHaveCount(1);
  const downloading = page.waitForEvent('download');
  await saves.filter({ hasNotText: 'New defaults' }).getByLabel('Export match').click();
  const file = JSON.parse(readFileSync(await (await downloading).path(), 'utf8'));
  expect([file.moves.length, file.options.bonus]).toEqual([2, undefined]);

  await upload(page, 'Import match', 'old.json', JSON.stringify({ ...file, seed: 'another' }));
  await expect(page.getByRole('dialog')).toContainText('these options: bonus.');
  await button(page, ACCEPT).click();
  await expect(page.getByText(MARK)).toBeVisible();
  await expect(history).toHaveCount(2);
});
