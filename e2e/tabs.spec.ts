// Nothing is lost to a second tab or to a backup.
import { expect, type Page } from '@playwright/test';
import { button, choose, expectAccessible, heading, mark, marks, saved } from './arcade.ts';
import { startTwoPlayers, test } from './arcade.ts';
import { AT_PAR, backUp, deliver, fly, matchRows, openBackups, OVER_PAR } from './progress.ts';
import { restore, secondTab } from './progress.ts';
import { card, expectRow, openDeal } from './tokou-table.ts';

test('an old backup takes no stars, and revives no match', async ({ page }) => {
  await page.goto('./#/play/smuggler');
  await deliver(page, OVER_PAR);
  await page.getByRole('dialog').getByRole('button', { name: 'Play again' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await fly(page, 'Hen');
  const backup = await backUp(page);
  await page.getByRole('link', { name: 'Resume' }).click();
  await deliver(page, AT_PAR.slice('Hen '.length));
  const before = await backUp(page);

  // After a reload, the import has to find Smuggler's rule by itself.
  await page.reload();
  await restore(page, backup, 'Everything in that backup is here already.');
  expect(await backUp(page)).toBe(before);
  await expect(matchRows(page)).toHaveText([/Finished/, /Finished/]);
  await page.goto('./#/game/smuggler/campaign');
  await expect(page.getByText('3 of 84 stars')).toBeVisible();
});

const slider = (page: Page, name: string) => page.getByRole('slider', { name });

test('settings show in other tabs at once, and a stale tab changes only its own', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.askedToKeep = true);
  });
  await page.goto('./');
  const stale = await secondTab(page, './', true);
  const live = await secondTab(page, './');
  for (const tab of [page, stale, live]) await button(tab, 'Settings').click();
  await slider(page, 'Music').fill('10');
  await expect(slider(live, 'Music')).toHaveValue('10');
  await expect.poll(() => page.evaluate(() => window.askedToKeep)).toBe(true);
  await expect(slider(stale, 'Music')).toHaveValue('60');
  await choose(stale, 'Text size', 'Largest');
  await expect(page.locator('html')).toHaveCSS('font-size', '20.8px');
  for (const tab of [page, stale]) await expect(slider(tab, 'Music')).toHaveValue('10');
  await slider(live, 'Music').fill('60');
  await expect(slider(page, 'Music')).toHaveValue('60');
});

test('a match follows the other tab, and a stale tab loses no move of it', async ({ page }) => {
  await startTwoPlayers(page);
  const home = await secondTab(page, './');
  await home.getByRole('link', { name: 'Play Smuggler' }).click();
  await expect(heading(home, 'First run')).toBeVisible();
  await home.goto('./#/');
  // That start did not delete this unplayed match.
  await page.reload();
  await mark(page, 'f4');
  await saved(page);
  const live = await secondTab(page, page.url());
  const stale = await secondTab(page, page.url(), true);
  for (const tab of [live, stale]) await expect(marks(tab)).toHaveCount(1);
  await mark(page, 'h2 d6');
  await expect(marks(live)).toHaveCount(3);
  await expect(live.getByText('This match went on in another tab.')).toBeVisible();
  await expectAccessible(live);
  await mark(live, 'b8');
  await expect(marks(page)).toHaveCount(4);
  await button(page, 'Undo').click();
  await expect(marks(live)).toHaveCount(3);

  await mark(stale, 'g1');
  await expect(stale.getByText('there were two versions')).toBeVisible();
  await home.reload();
  await expect(matchRows(home)).toHaveText([/2 moves/, /3 moves/]);
});

test("a stale editor keeps the other tab's quests", async ({ page }) => {
  await page.goto('./#/game/syslogic/editor');
  // Until the first change there is no draft, and each tab would begin its own.
  await button(page, 'Add a condition').last().click();
  await button(page, 'Remove this condition').last().click();
  await saved(page);
  const stale = await secondTab(page, page.url(), true);
  await expect(stale.getByLabel('For seconds')).toBeVisible();
  for (const [index, tab] of [page, stale].entries()) {
    await tab.getByLabel('For seconds').fill(String(7 + index));
    await tab.getByLabel('For seconds').blur();
    await saved(tab);
  }
  await expect(stale.getByText('both are kept')).toBeVisible();
  const backup = await backUp(page);
  for (const seconds of [7, 8]) expect(backup).toContain(`"seconds":${seconds}`);
});

test('a stale editor keeps both drafts', async ({ page }) => {
  await page.goto('./#/game/smuggler/editor');
  await page.getByLabel('Level name').fill('Mine');
  await page.getByLabel('Level name').blur();
  await saved(page);
  const stale = await secondTab(page, page.url(), true);
  await expect(stale.getByLabel('Level name')).toHaveValue('Mine');
  await button(page, 'Add beam').click();
  await saved(page);
  await button(stale, 'Capacity: more').click();
  await expect(stale.getByRole('alert')).toContainText('both are kept');
  await expect(stale.getByRole('option', { name: /^Mine/ })).toHaveCount(2);
});

test("a backup's other circuit is kept, and can be put back in use", async ({ page }) => {
  const backupWith = (value: number, changedAt: number) => {
    const lamp = {
      modules: [{ type: 'constant', at: 'c3', turn: 0, settings: { value } }],
      wires: [],
    };
    const record = { version: 1, data: { lamp }, changedAt };
    const records = [{ store: 'syslogic.circuits', key: 'sandbox', value: record }];
    return JSON.stringify({ format: 'playbench-backup', version: 1, records });
  };
  const inUse = async () => {
    const { records } = JSON.parse(await backUp(page));
    const { value } = records.find(({ store }) => store === 'syslogic.circuits');
    return value.data.lamp.modules[0].settings.value;
  };
  await page.goto('./');
  await restore(page, backupWith(1, 1.8e12), 'Imported 1 record.');
  await restore(page, backupWith(0.5, 1.7e12), 'both versions are kept');
  await restore(page, backupWith(0.5, 1.7e12), 'here already');
  expect(await inUse()).toBe(1);
  await openBackups(page);
  await expectAccessible(page);
  await button(page, 'Use this one').click();
  await expect(page.getByText('that version is in use now')).toBeVisible();
  await button(page, 'Close').click();
  expect(await inUse()).toBe(0.5);
});

test('each Tokou Fight match keeps its own plan', async ({ page }) => {
  await openDeal(page, 14);
  const first = page.url();
  await card(page, 'hand', 'melee1').press('Enter');
  await saved(page);
  await openDeal(page, 20);
  await card(page, 'hand', 'range1').press('Enter');
  await expectRow(page, 'plan', 'range1');
  const other = await secondTab(page, first);
  await expectRow(other, 'plan', 'melee1');
  await page.goto(first);
  await card(other, 'hand', 'special1').press('Enter');
  await expectRow(page, 'plan', 'melee1 special1');
});
