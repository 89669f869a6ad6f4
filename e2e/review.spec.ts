// The Review page: from the Lab's door to a replay, a remedy and a page that can be sent.
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { button, downloaded, expectAccessible } from './arcade.ts';
import { test } from './workshop.ts';

const REVIEWING = { timeout: 180_000 };

test('a review names a broken card, shows a game of it, and mends it', async ({
  page,
  folder,
  launch,
}) => {
  copyFileSync('tests/games/planted/stalls.js', join(folder, 'stalls.mjs'));
  copyFileSync('tests/games/planted/stalls.csv', join(folder, 'stalls.csv'));
  await page.goto(`${await launch('dev', 'stalls.mjs', '--no-learning')}#/lab`);
  await page.getByLabel('Depth').selectOption('15');
  await button(page, 'Review the game').click();
  await expect(button(page, 'Use the remedies')).toBeVisible(REVIEWING);
  await expectAccessible(page);

  await page.reload();
  const flaw = page.getByRole('article', { name: '<Rocket> is too strong for its cost' });
  await flaw.getByRole('link', { name: 'Watch a game that shows it' }).click();
  const moves = page.getByRole('region', { name: 'History' }).getByRole('listitem');
  await expect(moves.first()).toContainText('rocket');
  await page.goBack();

  const sheet = await downloaded(page, 'Save the changed sheet');
  expect(sheet).toMatch(/<Rocket>,[4-7],7,Goes up/);
  const path = join(folder, 'review.html');
  writeFileSync(path, await downloaded(page, 'Export HTML report'));
  await button(page, 'Use the remedies').click();
  await expect(page.locator('.rules-summary')).toContainText(/rocket/i);

  await page.goto(pathToFileURL(path).href);
  await expectAccessible(page);
  await page.locator('article', { hasText: 'too strong' }).getByRole('link').click();
  const replay = page.getByRole('dialog');
  await expect(replay.locator('.move')).toContainText('buy:rocket');
  await page.keyboard.press('Home');
  await expect(replay.locator('.move')).toHaveText('Move 0. The start');
  await page.keyboard.press('Escape');
  await expect(replay).toBeHidden();
});
