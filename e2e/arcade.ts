// What the browser tests share. Every test fails on a console error.
import { test as base, expect, type Browser, type Page } from '@playwright/test';

export { expectAccessible } from './axe.ts';

export const test = base.extend({
  async page({ page, browser }, run) {
    const errors: string[] = [];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(error.message));
    await run(page);
    const others = browser.contexts().filter((context) => context !== page.context());
    await Promise.all(others.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

/** A page in another browser profile, as another person has. */
export async function stranger(browser: Browser, url: string, options = {}) {
  const page = await (await browser.newContext(options)).newPage();
  await page.goto(url);
  return page;
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const heading = (page: Page, name: string) => page.getByRole('heading', { name });
export const cell = (page: Page, name: string) => page.locator(`[data-cell=${name}]`);
export const openCells = (page: Page) => page.locator('[data-cell][aria-disabled=false]');
export const marks = (page: Page) => page.locator('.small-marks .mark');

/** Presses a key as a player does who has seen what is there. Shift stands for the pause. */
export async function pressAnew(page: Page, key: string): Promise<void> {
  await page.keyboard.press('Shift');
  await page.keyboard.press(key);
}

export async function choose(page: Page, group: string, name: string): Promise<void> {
  await page.getByRole('group', { name: group }).getByRole('button', { name }).click();
}

export async function startTwoPlayers(page: Page, mode = 'Powers'): Promise<void> {
  await page.goto('./#/setup/xando');
  await choose(page, 'Who plays O', 'Person');
  await choose(page, 'Mode', mode);
  await button(page, 'Start the match').click();
  await expect(heading(page, 'X to play')).toBeVisible();
}

export async function mark(page: Page, cells: string): Promise<void> {
  for (const name of cells.split(' ')) await cell(page, name).click();
}

/** Answers the file dialog that a button opens. */
export async function upload(page: Page, opener: string, name: string, text: string | Uint8Array) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, opener).click();
  await (await chooser).setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
}

export async function downloaded(page: Page, opener: string): Promise<string> {
  const download = page.waitForEvent('download');
  await button(page, opener).click();
  const chunks = await (await (await download).createReadStream()).toArray();
  return Buffer.concat(chunks).toString();
}

/** Waits for the autosave: a read of the database queues behind the writes that came before it. */
export async function saved(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const settle = (request: IDBRequest) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const opening = indexedDB.open('playbench');
    await settle(opening);
    // One more write may be waiting for the one in hand.
    for (let write = 0; write < 3; write++) {
      await settle(opening.result.transaction('records').objectStore('records').count());
    }
    opening.result.close();
  });
}
