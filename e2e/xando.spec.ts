import { expect } from '@playwright/test';
import { button, cell, expectAccessible, heading, mark, marks } from './arcade.ts';
import { openCells, saved, startTwoPlayers, test } from './arcade.ts';

test('a visitor plays a whole game against the bot, with a reload in the middle', async ({
  page,
}) => {
  await page.goto('./');
  await expect(heading(page, 'XANDO')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Play XANDO', exact: true }).click();
  const over = page.getByRole('banner').getByRole('button', { name: 'Play again' });
  const position = () =>
    page
      .getByRole('main')
      .ariaSnapshot()
      .then((text) => text.match(/(button|meter) .*/g));
  let turn = 0;
  for (; ; turn++) {
    await expect(openCells(page).first().or(over)).toBeVisible();
    if (await over.isVisible()) break;
    if (turn === 4) {
      const before = await position();
      await saved(page);
      await page.reload();
      await expect.poll(position).toEqual(before);
      await expectAccessible(page);
    }
    const card = page.locator('.card[data-playable=true]').first();
    if (turn % 3 === 2 && (await card.isVisible())) await card.click();
    await openCells(page).first().click();
  }
  expect(turn).toBeGreaterThan(4);
  const ending = page.getByRole('dialog');
  await expect(ending).toContainText(/knockout|every board is closed/i);
  await expectAccessible(page);
  await ending.getByRole('button', { name: 'Play again' }).click();
  await expect(marks(page)).toHaveCount(0);
  await expect(heading(page, 'Your turn')).toBeVisible();
});

test('a move is previewed, a wrong one is explained, and undo survives a reload', async ({
  page,
}) => {
  await startTwoPlayers(page, 'Classic');
  await expect(page.getByRole('meter')).toHaveCount(0);
  await cell(page, 'f4').hover();
  await expect(
    page.getByText('Preview: X marks f4 and sends O to the top right board.'),
  ).toBeVisible();
  await mark(page, 'f4');
  await cell(page, 'a1').click({ force: true });
  await expect(page.getByText('You were sent to the top right board.')).toBeVisible();
  await mark(page, 'h2');
  await button(page, 'Undo').click();
  await saved(page);
  await page.reload();
  await expect(marks(page)).toHaveCount(1);
  await button(page, 'Redo').click();
  await expect(cell(page, 'h2')).toHaveAccessibleName('h2, O');
  await button(page, 'Hint').click();
  await expect(page.getByText(/^Try [d-f][4-6]\.$/)).toBeVisible();
  const heard = page.getByRole('log', { name: 'Announcements' });
  await expect(heard).toContainText(/Looking for a hint….*The hint is ready\./);
  await expect(page.locator('.hint-wait')).toHaveCount(0);
});

test('set-up refuses a bad value, and starts with good ones', async ({ page }) => {
  // The options of another game's set-up must not come along.
  await page.goto('./#/setup/exit-gate');
  await expect(heading(page, 'New match of Exit Gate')).toBeVisible();
  await page.goto('./#/setup/xando');
  const health = page.getByRole('textbox', { name: 'Health' });
  await health.fill('lots');
  await health.press('Enter');
  await expect(page.getByText(/Health must be a whole number .*, not "lots"/)).toBeVisible();
  await expectAccessible(page);
  await health.fill('9');
  await health.press('Enter');
  await button(page, 'Start the match').click();
  await expect(page.getByRole('meter', { name: 'Health of O' })).toHaveText('9');
});

test('the tutorial can be played to its end, with full motion', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('./#/learn/xando');
  await mark(page, 'a1');
  await expect(page.getByText('follow the pointer')).toBeVisible();
  for (const lesson of ['f4 d6 e5', 'c4 i4']) {
    await mark(page, lesson);
    await button(page, 'Next lesson').click();
  }
  for (const name of ['a4', 'c6']) {
    await page.locator('.card[data-hinted=true]').click();
    await mark(page, name);
  }
  await expect(page.getByText('Technical knockout')).toBeVisible();
  await button(page, 'Play a match').click();
  await expect(page.getByText('Normal bot')).toBeVisible();
});

test('O’s first power is free, and the cards say so until then', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await startTwoPlayers(page);
  await mark(page, 'e4');
  const encore = page.getByRole('button', { name: /^Encore/ });
  await expect(encore).toHaveAccessibleName(/2 of 2 uses left, and free to play/);
  await encore.click();
  await mark(page, 'd1');
  await expect(page.getByRole('log')).toContainText('plays Encore for free');
  await expect(encore).toHaveAccessibleName(/2 of 2 uses left(?!,)/);
});

test("a hint is searched on every core, and the next one goes on from the last one's tree", async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 }),
  );
  await startTwoPlayers(page, 'Classic');
  await button(page, 'Tune').click();
  const thoughts = page.locator('.thoughts');
  const visits = async () => {
    await button(page, 'Hint').click();
    await expect(page.locator('.hint-ring')).toBeVisible();
    await expect(thoughts).toContainText('after 24,000 iterations');
    return Number((await thoughts.locator('tbody tr td').first().innerText()).replace(/\D/g, ''));
  };
  const first = await visits();
  expect(first).toBeGreaterThan(0);
  await expect.poll(visits).toBeGreaterThan(24_000);
});
