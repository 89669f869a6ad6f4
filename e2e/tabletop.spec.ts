// A game on the tabletop kit, with no view of its own.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { button, expectAccessible, PHONE, saved, stranger } from './arcade.ts';
import { test } from './workshop.ts';

test('an action goes step by step, and outlives a reload', async ({ page, launch, folder }) => {
  cpSync('templates/hexes', join(folder, 'island'), { recursive: true });
  await page.goto(`${await launch('serve', 'island', '--no-learning')}#/setup/my-game`);
  await button(page, 'Start the match').click();
  const moves = page.getByRole('region', { name: 'Legal moves' }).getByRole('button');
  const table = page.getByRole('region', { name: 'State' });
  await moves.first().click();
  await expect(table).toContainText('Choose a cell.');
  await saved(page);
  await page.reload();
  await moves.filter({ hasText: ':d3' }).click();
  await expect(page.getByRole('region', { name: 'History' })).toContainText(/Seat 0 lays .* at d3/);
  await expectAccessible(page);
});

test('online, seats choose together, and each sees only its own', async ({
  page,
  browser,
  launch,
  folder,
}) => {
  cpSync('templates/tricks', join(folder, 'tricks'), { recursive: true });
  const rules = readFileSync('templates/tricks/rules.ts', 'utf8');
  writeFileSync(join(folder, 'tricks/rules.ts'), rules.replace('[2, 5, 3]', '2'));
  await page.goto(await launch('serve', 'tricks', '--no-learning'));
  await page.getByRole('link', { name: 'Play My Game online' }).click();
  await button(page, 'Create the match').click();
  const friend = await stranger(
    browser,
    await page.getByLabel('Link to this match').inputValue(),
    PHONE,
  );
  await friend.getByRole('button', { name: /^Sit here/ }).click();
  const table = friend.getByRole('region', { name: 'State' });
  await button(page, 'bid:4').click();
  await expect(page.getByText('You have none now.')).toBeVisible();
  await expect(table).toContainText(/Seat 0 \(0 points\)\s+Bid: 0[^]*Hand: 6 unseen/);
  await button(friend, 'bid:1').click();
  await expect(friend.getByRole('region', { name: 'History' })).toContainText('Seat 0 bids 4.');
});
