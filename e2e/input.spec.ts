import { expect, type Page } from '@playwright/test';
import { button, cell, choose, expectAccessible, heading, mark, marks } from './arcade.ts';
import { saved, startTwoPlayers, test } from './arcade.ts';
import { pressPad } from './gamepad.ts';

async function type(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('the keyboard previews, marks, picks a power and opens the rules', async ({ page }) => {
  await startTwoPlayers(page);
  await type(page, 'ArrowUp');
  await expect(cell(page, 'e5')).toBeFocused();
  await type(page, 'ArrowUp ArrowRight');
  await expect(page.getByText('Preview: X marks f4')).toBeVisible();
  await type(page, 'Enter');
  await expect(cell(page, 'h2')).toBeFocused();
  await expect(page.getByRole('log')).toContainText('X marks f4');
  await type(page, '1');
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(1);
  await type(page, 'Escape');
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(0);
  await type(page, 'r');
  await expect(heading(page, 'How to play XANDO')).toBeVisible();
  await expectAccessible(page);
  await type(page, 'z r');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(marks(page)).toHaveCount(1);
  await type(page, 'z');
  await expect(marks(page)).toHaveCount(0);
});

test('a gamepad drives the front page, the board and the menu', async ({ page }) => {
  const [a, b, start, up, down, right] = [0, 1, 9, 12, 13, 15];
  await page.goto('./');
  await expect(heading(page, 'XANDO')).toBeVisible();
  await pressPad(page, down, a);
  await expect(cell(page, 'e5')).toBeFocused();
  await expect(button(page, 'Menu').locator('kbd')).toHaveText('Start');
  await pressPad(page, up, right, a);
  await expect(page.getByRole('log')).toContainText('X marks f4');
  await pressPad(page, start);
  await expect(button(page, 'Resume')).toBeFocused();
  await pressPad(page, down);
  await expect(button(page, 'Start again')).toBeFocused();
  await pressPad(page, down, down, down, down, down, down, a);
  await expect(heading(page, 'Settings')).toBeVisible();
  await pressPad(page, down, right, down, right);
  await expect(page.getByRole('slider', { name: 'Game sounds' })).toHaveValue('75');
  await pressPad(page, b);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a remapped key and the text size outlast a reload', async ({ page }) => {
  await startTwoPlayers(page);
  await mark(page, 'e5');
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await choose(page, 'Text size', 'Largest');
  await expectAccessible(page);
  await button(page, 'Controls').click();
  await button(page, 'Undo key: Z').click();
  await expect(button(page, 'Undo key: Press a key')).toBeVisible();
  await type(page, 'u');
  await expectAccessible(page);
  await saved(page);
  await page.reload();
  await expect(button(page, 'Undo').locator('kbd')).toHaveText('U');
  await expect(page.locator('html')).toHaveCSS('font-size', '20.8px');
  await type(page, 'z');
  await expect(marks(page)).toHaveCount(1);
  await type(page, 'u');
  await expect(marks(page)).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('one tap previews and a second plays, with the whole table in sight', async ({ page }) => {
    await startTwoPlayers(page);
    await cell(page, 'f4').tap();
    await expect(page.getByText('Preview: X marks f4')).toBeVisible();
    await expect(marks(page)).toHaveCount(0);
    await cell(page, 'f4').tap();
    await expect(cell(page, 'f4')).toHaveAccessibleName('f4, X');
    for (const part of await page.locator('.board, .card, .health').all()) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await expectAccessible(page);
  });
});

test('letters work on a Cyrillic layout, and a gamepad of unknown layout gets a word', async ({
  page,
}) => {
  await startTwoPlayers(page);
  await page.locator('body').dispatchEvent('keydown', { key: 'ь', code: 'KeyM' });
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.evaluate(() =>
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: { mapping: '' } })),
  );
  await expect(page.getByRole('alert').filter({ hasText: "your gamepad's layout" })).toBeVisible();
});
