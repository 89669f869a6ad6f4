import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { readPdf } from '../tests/pdf.ts';
import { button, choose, expectAccessible, upload } from './arcade.ts';
import { test } from './workshop.ts';

test('the Print page gives a PDF and images, and follows the look and the sheet', async ({
  page,
  launch,
  folder,
}) => {
  cpSync('templates/dice', join(folder, 'quay'), { recursive: true });
  cpSync('docs/images/xando.jpg', join(folder, 'quay/stew.jpg'));
  const save = async (opener: string) => {
    const download = page.waitForEvent('download');
    await button(page, opener).click();
    return readFileSync(await (await download).path());
  };
  await page.goto(`${await launch('dev', 'quay', '--no-learning')}#/setup/my-game`);
  await page.getByRole('link', { name: 'Print My Game' }).click();
  await choose(page, 'Paper', 'A4');
  await expect(page.getByRole('img', { name: 'Page 1 of 7' })).toContainText('Fish Stew');
  await expectAccessible(page);

  const look = {
    cards: { 'fish-stew': { picture: 'stew.jpg' }, trawler: { picture: 'gone.png' } },
  };
  writeFileSync(join(folder, 'quay/look.ts'), `export default ${JSON.stringify(look)};`);
  await expect(page.getByRole('list', { name: 'Faults' })).toHaveText(
    /^Trawler: the picture gone.png/,
  );

  const sheet = readFileSync('templates/dice/cards.csv', 'utf8');
  await upload(
    page,
    'Only changes since an older sheet',
    'old.csv',
    sheet.replace('Fish Stew,3,3', 'Fish Stew,3,2'),
  );
  await choose(page, 'Paper', 'Letter');
  await choose(page, 'Backs', 'On');
  await expect(page.getByText(/Take out of the old set: 3 × Fish Stew/)).toBeVisible();
  const file = await save('Download the PDF');
  expect(file.includes('DCTDecode')).toBe(true);
  const [fronts, ...others] = readPdf(file);
  expect([fronts.width.toFixed(1), others.length]).toEqual(['215.9', 1]);
  expect(fronts.words.filter((word) => word === 'Fish Stew')).toHaveLength(3);
  const images = unzipSync(await save('Images for Tabletop Simulator'));
  expect(Object.keys(images).sort()).toEqual(['cards-1.png', 'cards-back.png', 'decks.json']);
});
