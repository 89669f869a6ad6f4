// The campaign of a game that has only rules, and the front page.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { button, expectAccessible } from './arcade.ts';
import { backUp, fly, matchRows, restore, secondTab } from './progress.ts';
import { test } from './workshop.ts';

const PEBBLES = `
import { defineGame } from 'playbench';
import { z } from 'zod';

export default defineGame({
  id: 'pebbles',
  title: 'Pebbles',
  options: z.object({ pile: z.int().min(1).max(20).default(9) }),
  levels: [
    { id: 'few', title: 'A few', options: { pile: 2 } },
    { id: 'some', title: 'A handful', options: { pile: 4 } },
    { id: 'many', title: 'A heap', options: { pile: 5 } },
  ],
  rules: ({ pile }) => ({
    seats: 1,
    setup: () => ({ left: pile }),
    actors: () => [0],
    moves: (state, seat, out) => void out.push(2, 3),
    apply: (state, seat, taken) => void (state.left -= taken),
    outcome: ({ left }) => (left > 0 ? undefined : { scores: [left === 0 ? 1 : 0], reason: 'empty' }),
  }),
});`;

const ending = (page: Page, name: string) => page.getByRole('dialog').getByRole('button', { name });
const level = (page: Page, name: string) => page.locator('ol').getByRole('button', { name });

test('rules that list levels have a campaign, which tabs and backups share', async ({
  page,
  folder,
  launch,
}) => {
  mkdirSync(join(folder, 'pebbles'));
  writeFileSync(join(folder, 'pebbles/rules.ts'), PEBBLES);
  const url = await launch('serve', 'pebbles', '--no-learning');
  await page.goto(url);
  const map = await secondTab(page, new URL('#/game/pebbles/levels', url).href);
  await expect(level(map, 'First win A few')).toBeDisabled();

  await page.getByRole('link', { name: 'Play Pebbles' }).click();
  await button(page, '3').click();
  await expect(ending(page, 'Play again')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, '2').click();
  await expect(ending(page, 'Next: A handful')).toBeFocused();
  await expect(level(map, 'A few').first()).toContainText('Best: 1 move');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  for (const name of ['3', 'Undo', '2', '2']) await page.getByRole('button', { name }).click();
  await expect(page.getByRole('dialog').getByRole('img', { name: '2 of 3 stars' })).toBeVisible();
  await expect(map.getByText('2 of 3 won · 5 of 9 stars')).toBeVisible();
  await expectAccessible(map);

  const backup = await backUp(page);
  await expect(matchRows(page)).toHaveText([/A handful/, /A few/, /A few/]);
  await button(map, 'Start afresh').click();
  await button(map, 'Erase it').click();
  await expect(button(map, 'Begin: A few')).toBeVisible();

  await page.getByRole('link', { name: 'Set up a match' }).click();
  await page.getByRole('combobox', { name: 'Level' }).selectOption('A handful');
  await button(page, 'Start the match').click();
  for (const name of ['2', '2']) await button(page, name).click();
  await expect(page.getByText('This match does not count for the campaign.')).toBeVisible();
  await restore(page, backup, 'Imported 2 records.');
  await expect(button(map, 'Continue: A heap')).toBeVisible();
  await map.close();
});

test('the front page names levels, and shows online matches in play', async ({ page }) => {
  await page.goto('./');
  const home = await secondTab(page, './');
  await page.getByRole('link', { name: 'Play Smuggler' }).click();
  await fly(page, 'Hen');
  await expect(matchRows(home)).toHaveText([/^Smuggler 1-1 First runIn play · 1 move/]);
  await page.goto('./#/online/new/xando');
  await button(page, 'Create the match').click();
  await expect(matchRows(home).first()).toContainText(/XANDO.*In play · Online/);
  await expectAccessible(home);
  await home.getByRole('link', { name: 'Return' }).click();
  await expect(home).toHaveURL(page.url());
});

test('a bad number on the set-up screen starts no match', async ({ page }) => {
  await page.goto('./#/setup/xando');
  const health = page.getByRole('textbox', { name: 'Health' });
  const start = button(page, 'Start the match');
  await health.fill('0');
  await start.click({ force: true });
  await expect(
    page.getByText(/^Health must be a whole number from 1 .*, not "0"\.$/),
  ).toBeVisible();
  await button(page, 'Raise Board damage').click();
  await expect(start).toBeDisabled();
  await expectAccessible(page);
  await button(page, 'Keep 16 as Health').click();
  await health.fill('7');
  await start.click();
  await expect(page.getByRole('meter').first()).toHaveAttribute('aria-valuemax', '7');
});
