// Learning as an author meets it in the browser: the bots of `dev`, and the Lab.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { button, choose, expectAccessible } from './arcade.ts';
import { test } from './workshop.ts';

const findings = (page: Page) => page.getByRole('region', { name: 'Findings' });
const tab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Lab' }).getByRole('link', { name });
const LEARNING = { timeout: 180_000 };

test.beforeEach(({ folder }) => copyFileSync('tests/games/vault.js', join(folder, 'vault.mjs')));

test("dev's bots come to play by what it learns, with no reload", async ({ page, launch }) => {
  const url = await launch('dev', 'vault.mjs');
  await page.goto(`${url}#/setup/vault`);
  await choose(page, 'Who plays Seat 0', 'Normal');
  await choose(page, 'Who plays Seat 1', 'Person');
  const strategy = async () => (await page.request.get(`${url}games/vault/strategy.json`)).text();
  await expect.poll(strategy, LEARNING).toContain('playbench-strategy');
  await button(page, 'Start the match').click();
  await expect(button(page, 'open')).toBeVisible();
  const moves = page.getByRole('region', { name: 'History' }).getByRole('listitem');
  await expect(moves).toHaveText(
    [3, 1, 4, 1, 5, 2].toReversed().map((digit) => new RegExp(`${digit}$`)),
  );
});

test('the Lab learns a game, keeps that, and says when a bot is beaten', async ({
  page,
  launch,
}) => {
  await page.goto(`${await launch('dev', 'vault.mjs', '--no-learning')}#/lab/vault/learn`);
  await button(page, 'Learn the game').click();
  await expect(page.getByRole('progressbar', { name: 'Learning' })).toBeVisible();
  await expect(findings(page)).toContainText('against random', LEARNING);
  await expectAccessible(page);

  await page.reload();
  await expect(findings(page)).toContainText('against random');
  await tab(page, 'Simulate').click();
  await expect(page.getByLabel('Bot 0', { exact: true })).toHaveValue('strongest');
  await page.getByLabel('Games', { exact: true }).fill('20');
  await button(page, 'Run the simulation').click();
  await expect(findings(page)).toContainText(
    /No challenger clearly beat learned.*20 games by learned/,
    LEARNING,
  );

  await page.getByLabel('Bot 0', { exact: true }).selectOption('random');
  await button(page, 'Run the simulation').click();
  await expect(findings(page).getByRole('listitem').first()).toContainText(
    'random is clearly beaten. The bot learned',
  );
});
