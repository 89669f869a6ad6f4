// An author's game in the browser: `dev`, `serve` and `build`, on the templates and the tutorial.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import express from 'express';
import { writeTutorialFiles } from '../tests/tutorial.ts';
import { button, choose, expectAccessible, heading, PHONE, stranger } from './arcade.ts';
import { BIN, test } from './workshop.ts';

const status = (page: Page) => page.locator('.edit-status');
const history = (page: Page) => page.getByRole('region', { name: 'History' }).getByRole('listitem');

function edit(path: string, before: string, after: string) {
  const text = readFileSync(path, 'utf8');
  expect(text).toContain(before);
  writeFileSync(path, text.replace(before, after));
}

test('dev plays bare rules, and carries the match through edits, mistakes and a first view', async ({
  page,
  folder,
  launch,
}) => {
  const rules = join(folder, 'connect-four/rules.ts');
  writeTutorialFiles(folder, ['connect-four/rules.ts']);
  await page.goto(await launch('dev', 'connect-four', '--no-learning'));
  await expect(heading(page, 'Seat 0 (you) to move')).toBeVisible();
  for (const [turn, column] of ['6', '0'].entries()) {
    await button(page, column).click();
    await expect(history(page)).toHaveCount(2 * turn + 2);
  }
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(history(page)).toHaveCount(2);
  await expectAccessible(page);

  edit(rules, 'default(7)', 'default(9)');
  await expect(status(page)).toHaveText('All 2 moves were replayed under the new rules.');
  await expect(button(page, '8')).toBeVisible();

  edit(rules, 'default(9)', 'default(9');
  await expect(status(page)).toContainText(/rules\.ts.*still in play/s);
  await expect(history(page)).toHaveCount(2);

  edit(rules, 'default(9', 'default(5)');
  await expect(status(page)).toContainText('Move 1 of 2, "6", is no longer legal');
  await expect(history(page)).toHaveCount(0);

  edit(rules, 'default(5)', 'default(8)');
  await expect(history(page)).toHaveCount(2);

  writeTutorialFiles(folder, ['connect-four/view.css', 'connect-four/view.tsx']);
  await expect(heading(page, 'Red to play')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Column 7: .*Red$/ })).toBeVisible();
  await expect(page.locator('.rack')).toHaveCSS('background-color', 'rgb(35, 80, 196)');

  await button(page, 'Tune').click();
  await choose(page, 'Tuning', 'Rules');
  await page.getByRole('textbox', { name: 'Rows' }).fill('4');
  await page.keyboard.press('Enter');
  await button(page, 'Replay the moves').click();
  await expect(page.locator('.rack span')).toHaveCount(32);
  edit(rules, 'default(8)', 'default(10)');
  await expect(page.locator('.rack span')).toHaveCount(40);

  await page.goto(new URL('#/lab', page.url()).href);
  await page.getByRole('link', { name: 'Simulate', exact: true }).click();
  await page.getByLabel('Bot 0', { exact: true }).selectOption('mcts:30');
  await page.getByLabel('Games', { exact: true }).fill('20');
  await button(page, 'Run the simulation').click();
  await expect(page.getByRole('region', { name: 'Findings' })).toContainText('20 games by');
});

test('dev shows what the quick check finds, until it is mended', async ({
  page,
  folder,
  launch,
}) => {
  const rules = join(folder, 'rules.ts');
  const sound = readFileSync('templates/cards/rules.ts', 'utf8');
  writeFileSync(
    rules,
    sound.replace("viewer === 'spectator' ? []", "viewer === 'spectator' ? hands[0]"),
  );
  await page.goto(await launch('dev', '.', '--no-learning'));
  const findings = page.locator('.edit-status[data-kind=findings]');
  await findings.getByText('Check found a problem in the rules').click();
  await expect(findings).toContainText("WARNING spectator: A spectator's view, at hand");
  await expectAccessible(page);
  writeFileSync(rules, sound);
  await expect(findings).toBeHidden();
});

test('serve hosts the card template online, and each player sees only their own hand', async ({
  page,
  browser,
  folder,
  launch,
}) => {
  execFileSync(process.execPath, [BIN, 'new', 'trick-duel', '--template', 'cards'], {
    cwd: folder,
  });
  await page.goto(await launch('serve', 'trick-duel', '--no-learning'));
  await page.getByRole('link', { name: 'Play Trick Duel online' }).click();
  await button(page, 'Create the match').click();
  const link = await page.getByLabel('Link to this match').inputValue();
  const friend = await stranger(browser, link, PHONE);
  await friend.getByRole('button', { name: /^Sit here/ }).click();

  const hand = (one: Page) => one.locator('.hand button');
  await expect(hand(page)).toHaveCount(7);
  await expect(hand(friend)).toHaveCount(7);
  await expect(friend.getByRole('img', { name: / of / })).toHaveCount(7);
  await expectAccessible(friend);
  const led = await hand(page).last().getByRole('img').getAttribute('aria-label');
  await hand(page).last().click();
  await expect(friend.locator('.trick').getByRole('img')).toHaveAccessibleName(led);
  await expect(heading(friend, 'Your turn to follow')).toBeVisible();
});

test('build writes the puzzle template as files that play from any static host', async ({
  page,
  folder,
}) => {
  const run = (...words: string[]) =>
    execFileSync(process.execPath, [BIN, ...words], { cwd: folder });
  run('new', 'lamps', '--template', 'puzzle');
  run('build', 'lamps', '--out', 'site');
  const server = express()
    .use('/html/1234', express.static(join(folder, 'site')))
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/html/1234/index.html`);
    await expect(page).toHaveTitle('Lamps');
    await expect(page.getByRole('link', { name: /online|Join/ })).toHaveCount(0);
    await page.getByRole('link', { name: 'Play Lamps' }).click();
    await button(page, 'Row 2, column 2').click();
    await button(page, 'Next: Corners').click();
    await expect(heading(page, 'Corners')).toBeVisible();
    await expectAccessible(page);
    for (const left of [2, 1]) {
      await expect(page.locator('.table p')).toContainText(`Presses left: ${left}`);
      await page.getByRole('button', { name: 'Hint' }).click();
      await page.locator('[data-hint=true]').click();
    }
    await expect(page.getByRole('dialog')).toContainText('All is dark.');
  } finally {
    server.close();
    server.closeAllConnections();
  }
});
