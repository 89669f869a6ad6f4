import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import express from 'express';
import { button, choose, downloaded, expectAccessible, heading, mark } from './arcade.ts';
import { marks, openCells, PHONE, stranger, test } from './arcade.ts';
import { matchRows } from './progress.ts';

const MARKUP = '<img onerror=go() src=x>';

const chat = (page: Page) => page.getByRole('log', { name: 'Chat' });
const players = (page: Page) => page.getByRole('list', { name: 'Players' });

async function create(page: Page, name: string, setUp = async () => {}) {
  await page.getByRole('link', { name: 'Play XANDO online' }).click();
  await page.getByLabel('Your name').fill(name);
  await setUp();
  await button(page, 'Create the match').click();
  return page.getByLabel('Link to this match').inputValue();
}

async function sit(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Sit here, as O').click();
  await expect(players(page)).toBeVisible();
}

async function say(page: Page, text: string) {
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await page.keyboard.press('Enter');
}

test('two browsers finish a match, one reloading halfway, and markup stays text', async ({
  page,
  browser,
}) => {
  await page.goto('./');
  const link = await create(page, MARKUP, () => expectAccessible(page));
  await expectAccessible(page);
  const friend = await stranger(browser, link);
  await expect(friend.getByRole('list', { name: 'Seats' })).toContainText(MARKUP);
  await sit(friend, 'Second');
  await say(friend, MARKUP);
  await expect(chat(page)).toContainText(MARKUP);
  await expect(players(friend)).toContainText(MARKUP);
  for (const one of [page, friend]) await expect(one.locator('img[onerror]')).toHaveCount(0);
  await expectAccessible(page);

  const position = (one: Page) =>
    one.locator('[data-cell]').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const over = page.getByRole('button', { name: 'Rematch' }).first();
  let moves = 0;
  for (; ; moves++) {
    const mover = moves % 2 === 0 ? page : friend;
    const ended = mover.getByRole('button', { name: 'Rematch' });
    await expect(openCells(mover).or(ended).first()).toBeVisible();
    if (await ended.first().isVisible()) break;
    if (moves === 11) {
      const before = await position(friend);
      await friend.reload();
      await expect.poll(() => position(friend)).toEqual(before);
      await expect(chat(friend)).toContainText(MARKUP);
    }
    await openCells(mover).first().click();
  }
  expect(moves).toBeGreaterThan(16);
  await expect(over).toBeVisible();
  const [winner, loser] = moves % 2 === 1 ? [page, friend] : [friend, page];
  await expect(winner.getByRole('dialog')).toContainText('You win!');
  await expect(loser.getByRole('dialog')).toContainText('wins');

  await button(page, 'See the final position').click();
  await page.getByRole('button', { name: 'Menu' }).click();
  expect(JSON.parse(await downloaded(page, 'Export match')).moves).toHaveLength(moves);
  await page.keyboard.press('Escape');
  await over.click();
  await expect(button(friend, 'Accept the rematch').first()).toBeVisible();
  await button(page, 'Withdraw the offer').click();
  await expect(button(friend, 'Accept the rematch')).toHaveCount(0);
  await over.click();
  await expect(button(page, 'Withdraw the offer')).toBeVisible();
  await page.getByRole('button', { name: 'Menu' }).click();
  await button(page, 'Watch the replay').click();
  await expect(page.getByRole('slider', { name: 'Move' })).toBeVisible();
  await friend.getByRole('dialog').getByRole('button', { name: 'Accept the rematch' }).click();
  await expect(page.getByText('The rematch that you asked for has begun.')).toBeVisible();
  await button(page, 'Dismiss').click();
  await expect(players(page)).toContainText('You');
  await expect(marks(page)).toHaveCount(0);
  await expect(heading(friend, 'Your turn')).toBeVisible();

  for (let watched = 0; watched < 2; watched++) {
    await page.goto(link);
    await button(page, 'Watch the replay').click();
    await expect(page.getByRole('slider', { name: 'Move' })).toBeVisible();
  }
  await page.goto('./#/');
  await expect(matchRows(page)).toHaveText([/In play · Online/, /Finished · Online/]);

  await button(page, 'Forget this match').first().click();
  await button(page, 'Give it up').click();
  await expect(matchRows(page)).toHaveText([/Finished · Online/]);
  await expect(friend.getByRole('dialog')).toContainText('resigned.');
  await page.goto(friend.url());
  await expect(players(page)).toContainText('You');
});

test('a phone joins by code, a move is taken back, and a spectator sees a resignation', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto('./');
  const link = await create(page, 'First', async () => {
    await choose(page, 'Time for each move', '5 min');
    await page.getByLabel('Seed').fill('mine');
  });
  const phone = await stranger(browser, `${baseURL}/#/online`, PHONE);
  await phone.getByLabel('The code').fill(link.slice(-9).toLowerCase());
  await button(phone, 'Join').tap();
  await expect(phone.getByText('A player chose the seed')).toBeVisible();
  await sit(phone, 'Second');
  await expect(phone.getByRole('timer')).toHaveText(/^[0-5]:\d\d$/);

  await mark(page, 'e5');
  await expect(marks(phone)).toHaveCount(1);
  await page.getByRole('button', { name: 'Undo' }).click();
  await button(phone, 'Decline').tap();
  await expect(page.getByText('No take-back')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await button(phone, 'Allow').tap();
  await expect(marks(page)).toHaveCount(0);

  const watcher = await stranger(browser, link);
  await say(watcher, 'Good luck');
  await button(phone, 'Chat: new message').tap();
  await expect(chat(phone)).toContainText('Good luck');
  await expectAccessible(phone);
  await expect(openCells(watcher)).toHaveCount(0);
  await button(page, 'Resign').click();
  await button(page, 'Yes, resign').click();
  await expect(watcher.getByRole('dialog')).toContainText('First resigned.');
  await watcher.getByRole('button', { name: 'Watch the replay' }).click();
  await expect(watcher).toHaveURL(/#\/replay\//);
  await button(page, 'Review').click();
  await expect(page).toHaveURL(/#\/review\/\w+\?seat=0/);
  await expect(page.getByRole('slider', { name: 'Move' })).toBeVisible();
});

test('a background tab signals the turn, and a second tab takes the seat', async ({
  page,
  browser,
}) => {
  await page.goto('./');
  const link = await create(page, 'First');
  const friend = await stranger(browser, link);
  await sit(friend, 'Second');
  // A headless browser never hides a tab by itself.
  await friend.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(friend).toHaveTitle(/^Online/);
  await mark(page, 'e5');
  await expect(friend).toHaveTitle(/^● Your turn/);
  await expect(friend.locator('link[rel=icon]')).toHaveAttribute('href', /^data:/);

  const secondTab = await friend.context().newPage();
  await secondTab.goto(link);
  await expect(heading(secondTab, 'Your turn')).toBeVisible();
  await button(friend, 'Play here instead').click();
  await expect(secondTab.getByText('in use in another window')).toBeVisible();
  await mark(friend, 'd4');
  await expect(marks(page)).toHaveCount(2);
});

test('players outlast a killed server, and a bot takes over from one who leaves', async ({
  browser,
}) => {
  const data = mkdtempSync(join(tmpdir(), 'playbench-'));
  const env = { ...process.env, PLAYBENCH_ABANDON_SECONDS: '1' };
  const serve = (port: string) =>
    spawn(process.execPath, ['bin/playbench.js', 'serve', '--port', port, '--data', data], { env });
  let server = serve('0');
  try {
    const url = new URL(/http\S+/.exec(await once(server.stdout, 'data'))[0]);
    const page = await stranger(browser, url.href);
    const friend = await stranger(browser, await create(page, 'First'));
    await sit(friend, 'Second');
    await mark(page, 'e5');
    await expect(marks(friend)).toHaveCount(1);

    server.kill('SIGKILL');
    await expect(friend.getByText('Reconnecting')).toBeVisible();
    server = serve(url.port);
    await expect(friend.getByText('Reconnecting')).toBeHidden();
    await mark(friend, 'd4');
    await expect(marks(page)).toHaveCount(2);

    await friend.close();
    await expect(button(page, 'Claim the win')).toBeVisible();
    await choose(page, 'Give O to a bot', 'Easy');
    await expect(players(page)).toContainText('For Second');
    await openCells(page).first().click();
    await expect(page.getByRole('log', { name: 'Announcements' })).toContainText(/O marks(?! d4)/);
  } finally {
    server.kill('SIGKILL');
    rmSync(data, { recursive: true, force: true });
  }
});

test('a wrong code, and a static build, each say so', async ({ browser, baseURL }) => {
  const lost = await stranger(browser, `${baseURL}/#/online/ABCD-EFGH`);
  await expect(lost.getByText('There is no match with that code.')).toBeVisible();

  const files = express().use(express.static('dist/web')).listen(0, '127.0.0.1');
  await once(files, 'listening');
  try {
    for (const route of ['online', 'online/new/xando', 'online/ABCD-EFGH']) {
      const page = await stranger(browser, `http://127.0.0.1:${files.address().port}/#/${route}`);
      await expect(heading(page, 'Online play needs a server')).toBeVisible();
    }
  } finally {
    files.close();
    files.closeAllConnections();
  }
});
