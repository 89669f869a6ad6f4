// What the tests of tabs, backups and campaigns share.
import { expect, type Page } from '@playwright/test';
import { button, downloaded, heading, saved, upload } from './arcade.ts';

/** A `deaf` tab hears nothing from the others, as one that the browser has frozen. */
export async function secondTab(page: Page, url: string, deaf = false): Promise<Page> {
  const tab = await page.context().newPage();
  if (deaf) {
    await tab.addInitScript(() =>
      Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }),
    );
  }
  await tab.goto(url);
  return tab;
}

export async function openBackups(page: Page): Promise<void> {
  await page.goto(new URL('#/', page.url()).href);
  await button(page, 'Settings').click();
  await saved(page);
  await button(page, 'Backup').click();
}

export async function backUp(page: Page): Promise<string> {
  await openBackups(page);
  const backup = await downloaded(page, 'Export backup');
  await button(page, 'Close').click();
  return backup;
}

export async function restore(page: Page, backup: string, answer: string): Promise<void> {
  await openBackups(page);
  await upload(page, 'Import backup', 'backup.json', backup);
  await expect(page.getByRole('dialog').getByText(answer)).toBeVisible();
  await button(page, 'Close').click();
}

export const matchRows = (page: Page) =>
  page.getByRole('region', { name: 'Your matches' }).getByRole('listitem');

/** The cargo of each flight of Smuggler's first level, with `-` for none. */
export const AT_PAR = 'Hen - Fox Hen Grain - Hen';
export const OVER_PAR = 'Hen - - - Fox Hen Grain - Hen';

export async function fly(page: Page, flights: string): Promise<void> {
  const landings = page.getByRole('navigation', { name: 'Itinerary' }).getByRole('button');
  await expect(landings.first()).toBeVisible();
  for (const cargo of flights.split(' ')) {
    const before = await landings.count();
    if (cargo !== '-') await page.getByRole('button', { name: new RegExp(`^${cargo},`) }).click();
    await page.getByRole('button', { name: /^Fly to/ }).click();
    await expect(landings).toHaveCount(before + 1);
  }
}

export async function deliver(page: Page, flights: string): Promise<void> {
  await fly(page, flights);
  await button(page, 'Lift off').click();
  await expect(heading(page, 'Delivered!')).toBeVisible();
}
