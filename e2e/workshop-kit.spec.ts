// The example in docs/making/workshop.md, as an author's game under `dev`.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { button, downloaded, expectAccessible, saved, stranger, upload } from './arcade.ts';
import { test } from './workshop.ts';

const FILES = readFileSync('docs/making/workshop.md', 'utf8').matchAll(
  /^```\w+ file=(\S+)\n(.*?)^```/gms,
);

test('an author’s editor refuses, undoes, playtests and shares', async ({
  page,
  browser,
  folder,
  launch,
}) => {
  mkdirSync(join(folder, 'hurdles'));
  for (const [, name, text] of FILES) writeFileSync(join(folder, 'hurdles', name), text);
  const address = await launch('dev', 'hurdles', '--no-learning');
  await page.goto(new URL('#/game/hurdles/editor', address).href);
  const [name, length] = [page.getByLabel('Name'), page.getByLabel('Track length')];
  const hurdle = page.getByRole('group', { name: 'Hurdle 1' }).getByRole('textbox');

  await name.fill('Sprint');
  await length.fill('400');
  await expect(length).toHaveAccessibleDescription(
    /^Track length must be a whole number from 4 to 40/,
  );
  await length.fill('4');
  await button(page, 'Share link').click();
  await expect(page.getByRole('dialog')).toContainText('No hurdles.');
  await button(page, 'Close').click();
  await button(page, 'Add to Hurdles').click();
  await hurdle.fill('9');
  await expect(hurdle).toHaveAccessibleDescription(/^Every hurdle must stand before the finish/);
  await expectAccessible(page);
  await hurdle.fill('3');

  await button(page, 'Playtest').click();
  await button(page, 'Run to 2').click();
  await button(page, 'Run to 4').click();
  await page
    .getByRole('dialog')
    .getByRole('link', { name: /^Back to/ })
    .first()
    .click();
  await expect(hurdle).toHaveValue('3');
  await button(page, 'Undo').click();
  await saved(page);
  await page.reload();
  await expect(hurdle).toHaveValue('1');
  await button(page, 'Redo').click();

  const file = await downloaded(page, 'Save file');
  await upload(page, 'Open file', 'short.json', file.replace('"length": 4', '"length": 1'));
  await expect(page.getByText(/^short\.json: length/)).toBeVisible();
  await upload(page, 'Open file', 'same.json', file);
  await expect(page.getByText(/^short\.json/)).toHaveCount(0);
  await expect(page.getByLabel('Draft', { exact: true }).getByRole('option')).toHaveText([
    'Sprint',
  ]);
  await button(page, 'Share link').click();
  const friend = await stranger(
    browser,
    await page.getByLabel('Link', { exact: true }).inputValue(),
  );
  await expect(friend.getByLabel('Name')).toHaveValue('Sprint');
  await expect(friend.getByLabel('Track length')).toHaveValue('4');
  await friend.context().close();
});
