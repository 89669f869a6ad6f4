import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import {
  button,
  downloaded,
  expectAccessible,
  heading,
  saved,
  stranger,
  test,
  upload,
} from './arcade.ts';

const CORE = readFileSync('tests/smuggler/first-run.json', 'utf8');

test('the editor solves as you edit, warns, keeps its draft and shares it', async ({
  page,
  browser,
}) => {
  await page.goto('./#/game/smuggler/editor');
  await expect(heading(page, 'Solvable in 7 flights')).toBeVisible();
  await expect(page.getByRole('img', { name: 'State graph of 10 states' })).toBeVisible();
  await button(page, 'Add beam').click();
  await expect(page.getByText('The beam on Home–Port does not affect the solution.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Hen at Home: more').click();
  await expect(heading(page, 'Proven unsolvable')).toBeVisible();
  await button(page, 'Guards').click();
  await expect(page.getByRole('region', { name: 'Solver' })).toContainText(
    'At Home, the fox would eat the hen',
  );
  await saved(page);
  await page.reload();
  await button(page, 'Guards').click();
  await button(page, 'Capacity: more').click();
  await expect(heading(page, 'Solvable in 3 flights')).toBeVisible();

  const name = '<img src=x onerror=alert(1)>';
  await page.getByLabel('Level name').fill(name);
  expect(JSON.parse(await downloaded(page, 'Save file'))).toMatchObject({ name, par: 3 });
  await button(page, 'Share link').click();
  const friend = await stranger(
    browser,
    await page.getByLabel('Link', { exact: true }).inputValue(),
  );
  await button(friend, 'Play it').click();
  await expect(button(friend, 'Hen, 0 of 2 aboard')).toBeVisible();
  await expect(heading(friend, name)).toBeVisible();
});

test('a bad file or link is refused, and the pacing table flags a copy', async ({ page }) => {
  await page.goto('./#/game/smuggler/level?level={"format"');
  await expect(page.getByText('The level in this link: not valid JSON')).toBeVisible();
  await page.goto(`./#/game/smuggler/editor?${new URLSearchParams({ level: CORE })}`);
  await page.getByLabel('Level name').fill('My copy');
  await upload(page, 'Open file', 'bad.json', CORE.replace('"goal": "port"', '"goal": "mars"'));
  await expect(page.getByText('bad.json: goal: unknown zone "mars"')).toBeVisible();
  await saved(page);
  await page.reload();
  await expect(page.getByLabel('Level name')).toHaveValue('My copy');
  await page.getByRole('link', { name: 'Pacing' }).click();
  await expect(page.getByRole('row', { name: 'My copy' })).toContainText('Same puzzle as 1-1');
  await expect(page.getByRole('row', { name: 'Good dog' })).toContainText(
    'Appetite, WardenWarden9',
  );
  await expectAccessible(page);
});

test('the generator makes a level to order', async ({ page }) => {
  await page.goto('./#/game/smuggler/generator');
  await expect(heading(page, 'Solvable in 7 flights')).toBeVisible();
  await button(page, 'Pack').click();
  await page.getByRole('slider', { name: 'Length' }).fill('9');
  await button(page, 'Generate').click();
  await expect(heading(page, 'Solvable in 9 flights')).toBeVisible();
  await button(page, 'Play it').click();
  await expect(page.getByText('Rat: harmless alone')).toBeVisible();
  await expect(page.locator('.smuggler-meter')).toContainText('Par 9');
});
