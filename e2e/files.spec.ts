import { expect } from '@playwright/test';
import { button, downloaded, expectAccessible, heading, mark, marks } from './arcade.ts';
import { saved, startTwoPlayers, test, upload } from './arcade.ts';
import { accessibilityFaults } from './axe.ts';

test('a match is exported, imported and replayed, and bad files are refused', async ({ page }) => {
  await startTwoPlayers(page);
  await mark(page, 'f4 h2 d6');
  await button(page, 'Menu').click();
  const file = JSON.parse(await downloaded(page, 'Export match'));
  expect(file.moves).toEqual(['f4', 'h2', 'd6']);
  await button(page, 'Leave').click();

  const faults = {
    'bad.json: not valid JSON': '{"format":',
    'bad.json: not the right kind of file': '[]',
    'bad.json: move 2, "a1": You were sent': JSON.stringify({ ...file, moves: ['f4', 'a1'] }),
    'Unknown game "chess"': JSON.stringify({ ...file, game: 'chess' }),
  };
  for (const [message, text] of Object.entries(faults)) {
    await upload(page, 'Import match', 'bad.json', text);
    await expect(page.getByRole('alert')).toContainText(message);
    await button(page, 'Dismiss').click();
  }
  await expect(page.getByRole('link', { name: 'Resume' })).toHaveCount(1);
  await expectAccessible(page);

  const moves = 'f4 h2 d6 b8 e5 d2 a4 a2 b4 f2 g4 c2 h4 e2 c4 i2 i4'.split(' ');
  const players = ['<img src=x>', 'O'];
  await upload(
    page,
    'Import match',
    'ko.json',
    `\uFEFF${JSON.stringify({ ...file, moves, players })}`,
  );
  await page.getByRole('slider', { name: 'Move' }).fill('5');
  await expect(marks(page)).toHaveCount(5);
  await button(page, 'Previous move').click();
  await expect(marks(page)).toHaveCount(4);
  await button(page, 'Last move').click();
  await expect(page.getByText('<img src=x> wins')).toBeVisible();
  await expectAccessible(page);
});

test('a backup brings matches back, and an unreadable one is reported', async ({ page }) => {
  await startTwoPlayers(page);
  await mark(page, 'f4 h2');
  await button(page, 'Back to the arcade').click();
  await button(page, 'Settings').click();
  await button(page, 'Backup').click();
  const backup = JSON.parse(await downloaded(page, 'Export backup'));
  await button(page, 'Close').click();
  await button(page, 'Delete this match').click();
  await button(page, 'Delete for good').click();
  await expect(heading(page, 'Your matches')).toHaveCount(0);

  backup.records.push({ store: 'matches', key: 'future', value: { version: 99, data: {} } });
  await button(page, 'Settings').click();
  await button(page, 'Backup').click();
  await upload(page, 'Import backup', 'backup.json', JSON.stringify(backup));
  await expect(page.getByText('Imported 2 records.')).toBeVisible();
  await button(page, 'Close').click();
  await expect(page.getByText('Saved match future: a newer Playbench wrote it.')).toBeVisible();
  await page.getByRole('link', { name: 'Continue XANDO' }).click();
  await expect(marks(page)).toHaveCount(2);
});

test('an address that leads nowhere says why', async ({ page }) => {
  await page.goto('./#/match/nothing');
  await expect(page.getByText('That match is not saved in this browser.')).toBeVisible();
  await expectAccessible(page);
});

test('a page keeps its scroll over a reload, and hands it to no other address', async ({
  page,
}) => {
  const scrolled = () => page.evaluate(() => scrollY);
  await page.goto('./#/setup/tokou');
  await button(page, 'Raise Health').click();
  const before = await scrolled();
  expect(before).toBeGreaterThan(0);
  await page.reload();
  await expect.poll(scrolled).toBe(before);
  await page.goto('./');
  await expect(page.getByRole('link', { name: 'Play XANDO online' })).toBeAttached();
  await saved(page);
  expect(await scrolled()).toBe(0);
});

test('the accessibility audit finds a planted fault, also in a page that it has seen', async ({
  page,
}) => {
  await page.goto('./#/match/nothing');
  await expect(page.getByText('That match is not saved in this browser.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('main').evaluate((main) => main.append(document.createElement('button')));
  expect(await accessibilityFaults(page)).toContain('button-name: <button></button>');
});
