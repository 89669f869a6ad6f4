// A game on the tabletop kit, with no view of its own.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { button, expectAccessible, saved } from './arcade.ts';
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
