import { expect, type Page } from '@playwright/test';
import {
  button,
  choose,
  downloaded,
  expectAccessible,
  heading,
  PHONE,
  pressAnew,
  saved,
  stranger,
  test,
  upload,
} from './arcade.ts';
import { PAD, pressPad } from './gamepad.ts';

const menu = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const item = (page: Page, group: string, name: string) =>
  menu(page, group).getByRole('button', { name });
const roster = (page: Page, name: string) => page.getByRole('list', { name });

/** Waits for a turn, and gives `false` if the battle ends instead. */
async function nextTurn(page: Page): Promise<boolean> {
  const verdict = page.locator('.ny-banner');
  // Clicked within the page, since the animation may end between a look and a click.
  await page.waitForFunction(() => {
    document.querySelector<HTMLElement>('.ny-idle .ny-item')?.click();
    return document.querySelector('[aria-label=Actions], .ny-banner');
  });
  return !(await verdict.isVisible());
}

async function attackToTheEnd(page: Page) {
  while (await nextTurn(page)) {
    await expect(item(page, 'Actions', 'Attack')).toBeFocused();
    await pressAnew(page, 'Enter');
    await expect(menu(page, 'Targets').getByRole('button').first()).toBeFocused();
    await pressAnew(page, 'Enter');
  }
}

test('the first battle is won by keys and pad, and its loot can be equipped', async ({ page }) => {
  await page.goto('./#/play/nyqist');
  await button(page, 'Next').click();
  await button(page, 'Skip the story').click();
  await expect(item(page, 'Actions', 'Attack')).toBeFocused();
  await pressPad(page, PAD.a, PAD.up);
  await expect(item(page, 'Targets', 'Cograt B')).toBeFocused();
  await pressPad(page, PAD.a);
  await nextTurn(page);
  const before = await roster(page, 'Party').textContent();
  await saved(page);
  await page.reload();
  await expect(roster(page, 'Party')).toHaveText(before);
  await attackToTheEnd(page);
  await expect(roster(page, 'Spoils')).toContainText('Level 2');
  const loot = roster(page, 'Spoils')
    .getByRole('listitem')
    .filter({ has: page.locator('svg') });
  await expect(loot).toHaveCount(2);
  await page.getByRole('dialog').getByRole('button', { name: 'Play again' }).click();
  await button(page, 'Skip the story').click();
  await attackToTheEnd(page);
  await expect(roster(page, 'Spoils')).toContainText('experience');
  await expect(loot).toHaveCount(0);
  await page.getByRole('link', { name: 'Change equipment' }).click();
  await expect(heading(page, 'Gutter Choir')).toBeVisible();
  await button(page, 'Wren, slot 2: Second Hand').click();
  await item(page, 'Armoury', 'Dial Shield').focus();
  await expect(menu(page, 'Preview')).toContainText('Accuracy25 ▼ 10');
  await pressAnew(page, 'Enter');
  await expect(button(page, 'Oskar, slot 2: Second Hand')).toBeVisible();
  await expectAccessible(page);
});

test('an enemy is built, simulated, and beaten with the weapon menu', async ({ page }) => {
  await page.goto('./#/game/nyqist/enemies');
  await page.getByLabel('Name').fill('<b>Grub');
  await page.getByLabel('Health').fill('200');
  await choose(page, 'Body', 'Golem');
  await button(page, 'Add a weapon').click();
  await menu(page, 'Weapon 2').getByLabel('Called').fill('Doom Lamp');
  await menu(page, 'Weapon 2').getByLabel('Beats to fill').fill('300');
  await button(page, 'Add a rule').click();
  await menu(page, 'Rule 2').getByLabel('With').selectOption('Doom Lamp');
  await menu(page, 'Rule 2').getByLabel('Action').selectOption('Toll');
  const sheet = await downloaded(page, 'Export the sheet');
  expect(JSON.parse(sheet).enemy).toMatchObject({
    look: { body: 'golem' },
    behaviour: [{}, { weapon: 2, action: 'toll' }],
  });
  await upload(page, 'Import a sheet', 'bad.json', sheet.replace('"toll"', '"troll"'));
  await expect(page.getByRole('alert').filter({ hasText: 'bad.json' })).toContainText(
    'behaviour.1.action',
  );
  await upload(page, 'Import a sheet', 'good.json', sheet.replace('200', '150'));
  await expect(page.getByLabel('Health')).toHaveValue('150');
  await button(page, 'Simulate').click();
  await expect(page.getByRole('row', { name: 'Win rate' })).toContainText(/100%.*100%/);
  await button(page, 'Fight it').click();

  await expect(roster(page, 'Enemies')).toContainText('<b>Grub');
  while ((await nextTurn(page)) && !(await item(page, 'Actions', 'Slow').isVisible())) {
    await item(page, 'Actions', 'Guard').click();
  }
  await item(page, 'Actions', 'Slow').click();
  await expect(menu(page, 'Weapons').getByRole('button')).toHaveCount(2);
  await expectAccessible(page);
  await item(page, 'Weapons', 'Doom Lamp').click();
  while ((await nextTurn(page)) && !(await roster(page, 'Enemies').getByText('Slow').isVisible())) {
    await item(page, 'Actions', 'Guard').click();
  }
  await expect(roster(page, 'Enemies')).toContainText('Doom Lamp Slow');
  await attackToTheEnd(page);
  await expect(page.getByRole('dialog', { name: 'Victory!' })).toBeVisible();
  await expect(page.getByRole('log', { name: 'Announcements' })).toContainText('<b>Grub falls');
});

test('a formula’s faults and moved pins show, and an Active battle on a phone runs it', async ({
  browser,
  baseURL,
}) => {
  const page = await stranger(browser, `${baseURL}/#/game/nyqist/formulas`, PHONE);
  await button(page, 'Pin damage at 46').tap();
  await page.getByLabel('Damage formula').fill('attack + powr');
  await expect(page.getByText('At column 10: unknown name "powr"')).toBeVisible();
  await page.getByLabel('Damage formula').fill('3 + attack / 0');
  await pressAnew(page, 'Enter');
  await expect(menu(page, 'Pin 1')).toContainText('Moved: now 3');
  await page.getByRole('link', { name: 'Campaign' }).tap();
  await choose(page, 'Time', 'Active');
  await page.getByRole('link', { name: 'Formula bench' }).tap();
  await button(page, 'Fight with these').tap();
  await button(page, 'Skip the story').tap();
  await item(page, 'Actions', 'Attack').tap();
  await expect(item(page, 'Targets', 'Cograt A')).toContainText('about 3 ');
  const beat = page.getByText(/^Beat \d+$/);
  await expect(beat).not.toHaveText(await beat.textContent());
  await expect(menu(page, 'Targets')).toBeVisible();
  await page.context().close();
});

test('a master runs a table for a player, who can’t use the master’s moves', async ({
  page,
  browser,
}) => {
  await page.goto('./#/game/nyqist/table');
  await button(page, 'Host it online').click();
  await button(page, 'Create the match').click();
  const link = await page.getByLabel('Link to this match').inputValue();
  const player = await stranger(browser, 'about:blank');
  let received = '';
  player.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => (received += payload.toString())),
  );
  // Stands in for a changed client: the player's Guard is sent as one of the master's moves.
  await player.addInitScript(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (data) {
      const text = String.fromCharCode(...new Uint8Array(data)).replace(
        /h\d[ab]:guard/,
        'rule:cure',
      );
      send.call(
        this,
        Uint8Array.from(text, (letter) => letter.charCodeAt(0)),
      );
    };
  });
  await player.goto(link);
  await button(player, 'Sit here, as Party').click();
  await item(player, 'Armoury', 'Sandglass').click();
  await expect(button(page, 'Wren, slot 1: Sandglass')).toBeVisible();
  await button(player, 'Ready').click();
  await expect(page.getByText('is ready.').first()).toBeVisible();
  await button(page, 'Begin the battle').click();

  await item(player, 'Actions', 'Guard').click();
  await expect(player.getByText('Only the game master may do that.').first()).toBeVisible();
  await expect(button(player, 'Rewind')).toHaveCount(0);
  await item(player, 'Actions', 'Attack').click();
  await item(player, 'Targets', 'Toll Crab').click();
  await expect(roster(page, 'Queue')).toContainText('Attack');
  await page.getByLabel('Points').fill('21500');
  await button(page, 'Apply').click();
  await expect(page.getByLabel('Points')).toBeFocused();
  await page.getByLabel('Points').fill('215');
  await button(page, 'Apply').click();
  await expect(roster(page, 'Enemies')).toContainText('215/430');
  await expect(roster(player, 'Enemies')).toContainText('≈50%');
  await button(page, 'Rewind').click();
  await expect(roster(player, 'Enemies')).not.toContainText('≈50%');
  await button(page, 'Advance').click();
  await button(page, 'Log').click();
  expect(await downloaded(page, 'Export as CSV')).toContain(
    'Game master,,Ruling,Toll Crab,damage,215',
  );
  await page.keyboard.press('Escape');
  await button(page, 'Reset').click();
  await button(page, 'Keep playing').click();
  await expect(roster(player, 'Enemies')).toBeVisible();
  await expect(button(player, 'Ready')).toHaveCount(0);
  await button(page, 'Reset').click();
  await button(page, 'Reset the table').click();
  await expect(button(player, 'Ready')).toBeVisible();
  expect(received).toContain('Toll Crab');
  expect(received).not.toContain('strongest');
});

test('the master’s equipment screen gives the true damage, and the players’ gives none', async ({
  page,
  browser,
}) => {
  await page.goto('./#/game/nyqist/table');
  await page.getByLabel('Start from').selectOption({ index: 3 });
  await button(page, 'Host it online').click();
  await button(page, 'Create the match').click();
  const player = await stranger(browser, await page.getByLabel('Link to this match').inputValue());
  await button(player, 'Sit here, as Party').click();
  await expect(heading(page, 'The Belfry Gate')).toBeVisible();
  await expect(menu(page, 'Preview')).toContainText('Damage in 100 beats105');
  await expect(menu(player, 'Preview')).toContainText('Only the game master knows');
  await expect(menu(player, 'Preview')).not.toContainText('Damage in');
});
