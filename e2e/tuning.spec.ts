import { expect, type Page } from '@playwright/test';
import { button, choose, downloaded, expectAccessible, heading, mark, marks } from './arcade.ts';
import { saved, startTwoPlayers, test, upload } from './arcade.ts';

const panel = (page: Page) => page.getByRole('complementary', { name: 'Tuning' });
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

async function type(page: Page, name: string, text: string): Promise<void> {
  await field(page, name).fill(text);
  await page.keyboard.press('Enter');
}

test('a bot change applies at once, its search shows, and a preset reaches the Lab', async ({
  page,
}) => {
  await page.goto('./#/play/xando');
  await button(page, 'Tune').click();
  await type(page, 'Ramp First', '77');
  await type(page, 'Ramp Last', '77');
  await type(page, 'Greed', '7');
  await expect(panel(page).getByRole('alert')).toContainText('greed: Too big');
  await mark(page, 'e5');
  // There are eight cells to mark, and the deal may give the bot a power that plays on the ninth.
  await expect(panel(page)).toContainText(/of \d+, after 77 iterations/);
  await expect(page.locator('.candidate').nth(7)).toBeAttached();
  await expect(page.locator('.candidate').nth(9)).toHaveCount(0);
  await expect(marks(page)).toHaveCount(2);
  await expectAccessible(page);
  await choose(page, 'Show the search', 'Off');
  await expect(page.locator('.candidate')).toHaveCount(0);

  await choose(page, 'Tuning', 'Rules');
  await type(page, 'Health', '9');
  await choose(page, 'Tuning', 'Presets');
  await type(page, 'Preset name', '<b>Glass jaw</b>');
  const file = await downloaded(page, 'Export <b>Glass jaw</b>');
  expect(JSON.parse(file)).toMatchObject({
    format: 'playbench-preset',
    options: { health: 9 },
    bots: [null, { settings: { ramp: { first: 77 } } }],
  });
  await upload(page, 'Import preset', 'bad.json', file.replace('"health": 9', '"health": 0'));
  await expect(panel(page)).toContainText('bad.json: options: health: Too small');
  await upload(page, 'Import preset', 'other.json', file.replace('"health": 9', '"health": 5'));
  await expect(panel(page)).toContainText('Imported <b>Glass jaw</b> 2.');

  await panel(page).getByRole('link', { name: 'Lab' }).click();
  await expect(heading(page, 'XANDO lab')).toBeVisible();
  await button(page, 'Presets').click();
  await button(page, 'Load <b>Glass jaw</b> 2').click();
  await expect(page.getByRole('region', { name: 'Settings' })).toContainText('health=5');
  await expect(page.getByLabel('Bot 0', { exact: true })).toHaveValue('normal (tuned)');
});

test('a rule change replays the match, and a move that is now illegal loses nothing', async ({
  page,
}) => {
  await startTwoPlayers(page);
  await mark(page, 'e5');
  await page.getByRole('button', { name: /^Encore/ }).click();
  await mark(page, 'd4 a2');
  await button(page, 'Tune').click();
  await choose(page, 'Tuning', 'Rules');
  await type(page, 'Health', '7');
  await button(page, 'Replay the moves').click();
  await expect(panel(page)).toContainText('All 3 moves were replayed');
  await expect(page.getByRole('meter').first()).toHaveAttribute('aria-valuemax', '7');
  await expect(marks(page)).toHaveCount(3);

  await page.getByRole('searchbox').fill('encore uses');
  await type(page, 'Powers Encore Uses', '0');
  await expectAccessible(page);
  await button(page, 'Replay the moves').click();
  await expect(panel(page)).toContainText('Move 2 of 3, "d4+encore", is no longer legal.');
  await expect(marks(page)).toHaveCount(1);
  await saved(page);
  await page.reload();
  await panel(page).getByRole('link', { name: 'Go back to the match as it was' }).click();
  await expect(marks(page)).toHaveCount(3);

  await choose(page, 'Mode', 'Classic');
  await button(page, 'Restart').click();
  await expect(page.getByRole('meter')).toHaveCount(0);
  await choose(page, 'Tuning', 'Bots');
  await page.getByLabel('Who plays X').selectOption('easy');
  await expect(marks(page)).toHaveCount(1);
  await expect(heading(page, 'Your turn')).toBeVisible();
});
