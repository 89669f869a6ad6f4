// The Lab's Solve page, on authors' games and on a game that is too large.
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { tutorialFiles } from '../tests/tutorial.ts';
import { button, choose, downloaded, expectAccessible, saved } from './arcade.ts';
import { test } from './workshop.ts';

const findings = (page: Page) => page.getByRole('region', { name: 'Findings' });
const solve = (page: Page) => button(page, 'Solve the game').click();

test('authors’ games are solved, and the answer outlives a reload', async ({
  page,
  launch,
  folder,
}) => {
  copyFileSync('tests/games/tic-tac-toe.js', join(folder, 'marks.mjs'));
  writeFileSync(join(folder, 'kuhn.ts'), tutorialFiles.get('kuhn-poker/rules.ts'));
  const url = await launch('serve', 'marks.mjs', 'kuhn.ts', '--no-learning');
  await page.goto(`${url}#/lab/tic-tac-toe/solve`);
  await choose(page, 'Count', 'On');
  await solve(page);
  await expect(findings(page)).toContainText(
    /It is a draw.*5,478 positions and 255,168 whole games/,
  );

  await page.getByLabel('Moves so far').fill('0 0');
  await solve(page);
  await expect(page.locator('.fault')).toContainText('move 2, "0"');
  await page.getByLabel('Moves so far').fill('0 1');
  await page.keyboard.press('Enter');
  await expect(findings(page)).toContainText('Seat 0 wins in 5 moves');
  await saved(page);
  await page.reload();
  await expect(page.getByLabel('Moves so far')).toHaveValue('0 1');
  await button(page, 'Watch the line').click();
  await expect(page.getByRole('slider')).toHaveAttribute('max', '7');

  await page.goto(`${url}#/lab/kuhn-poker/solve`);
  await solve(page);
  await expect(page.getByText('With a jack after a pass, bet one time in three')).toBeVisible();
  await expectAccessible(page);
  expect(JSON.parse(await downloaded(page, 'Export JSON')).values[0]).toBeCloseTo(0.5 - 1 / 72, 4);
  await choose(page, 'Against a bot', 'On');
  await page.getByLabel('Bot', { exact: true }).selectOption('honest');
  await solve(page);
  await expect(findings(page)).toContainText('The exploitability of honest is 0.063');
});

test('a game that is too large shows its progress, and can be stopped', async ({ page }) => {
  await page.goto('#/lab/xando/solve');
  await solve(page);
  await expect(page.getByText(/Solving: [\d,]+ states/)).toBeVisible();
  await button(page, 'Stop').click();
  await expect(button(page, 'Solve the game')).toBeEnabled();
  await expect(findings(page)).toHaveCount(0);
});
