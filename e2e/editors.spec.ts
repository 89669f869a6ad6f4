// The built-in editors lose no work, and save nothing that is half typed.
import { readFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import { button, choose, downloaded, expectAccessible, heading, saved } from './arcade.ts';
import { stranger, test, upload } from './arcade.ts';

const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const list = (page: Page, name: string) => page.getByRole('combobox', { name, exact: true });

/** Key by key, as a person does. */
async function type(box: Locator, text: string, last = 'Enter'): Promise<void> {
  await box.clear();
  await box.pressSequentially(text);
  await box.press(last);
}

async function reload(page: Page): Promise<void> {
  await saved(page);
  await page.reload();
}

test('Smuggler: Esc stays in the editor, counters stay put, and faults are told in place', async ({
  page,
}) => {
  await page.goto('./#/game/smuggler/editor');
  await expect(heading(page, 'Solvable in 7 flights')).toBeVisible();
  await type(field(page, 'Level name'), 'Oops', 'Escape');
  await expect(field(page, 'Level name')).toHaveValue('My level');
  await page.keyboard.press('Escape');
  await expect(field(page, 'Level name')).not.toBeFocused();
  await type(field(page, 'Capacity'), '0');
  await expect(field(page, 'Capacity')).toHaveAccessibleDescription(
    'Capacity must be a whole number from 1 to 10000. It stays 1.',
  );
  await page.keyboard.press('Escape');

  await button(page, 'Guards').click();
  await expect(page.getByRole('group', { name: 'Home' }).getByRole('alert')).toHaveText(
    'Trouble before the first flight. At Home, the fox would eat the hen.',
  );
  await expect(page.getByRole('main')).not.toContainText(/Solvable|zones\.0/);
  await reload(page);
  await button(page, 'Undo').click();
  await expect(heading(page, 'Solvable in 7 flights')).toBeVisible();

  await button(page, 'Add cargo').click();
  await button(page, 'Add cargo').click();
  await button(page, 'Add zone').click();
  await button(page, 'Remove Home').click();
  const more = button(page, 'Raider at Pebble: more');
  await more.hover();
  const { x, y } = await more.boundingBox();
  for (let tap = 0; tap < 3; tap++) await page.mouse.click(x + 10, y + 10);
  await expect(field(page, 'Raider at Pebble')).toHaveValue('3');
});

test('Smuggler: an unsolvable level is shared only after a warning', async ({ page, browser }) => {
  await page.goto('./#/game/smuggler/editor');
  await button(page, 'Hen at Home: more').click();
  await expect(heading(page, 'Proven unsolvable')).toBeVisible();
  await button(page, 'Share link').click();
  await expect(page.getByRole('dialog')).toContainText('This level has no solution');
  await expect(field(page, 'Link')).toHaveCount(0);
  await button(page, 'Share it anyway').click();
  const friend = await stranger(browser, await field(page, 'Link').inputValue());
  await expect(friend.getByText('This level has no solution')).toBeVisible();
});

test('sys:logic: an Id can be typed afresh, and the built-in quests erase nothing', async ({
  page,
}) => {
  await page.goto('./#/game/syslogic/editor');
  const id = field(page, 'Id');
  await type(id, '');
  await expect(id).toHaveValue('');
  await expect(id).toHaveAccessibleDescription('Id can’t be empty. It stays first-light.');
  await type(id, 'night-light');
  await expect(id).toHaveAccessibleDescription(/^Another quest has this Id/);
  await type(id, 'night-light-2');
  await expect(page.getByText('every quest can be reached')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Back to the built-in quests').click();
  await expect(id).toHaveValue('first-light');
  await type(id, 'other');
  await button(page, 'Rename').click();
  await page.keyboard.type('Second try\n');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await reload(page);
  await expect(list(page, 'Quest set').locator(':checked')).toHaveText('Second try');
  await list(page, 'Quest set').selectOption('Quest set 1');
  await expect(id).toHaveValue('night-light-2');
  await button(page, 'Deutsch').click();
  await type(field(page, 'Zeitlimit (s)'), '601');
  await expect(page.getByText('Zeitlimit (s) muss eine Zahl sein, von 1 bis 600.')).toBeVisible();
});

test('Nyqist: Attack 250 is refused, and a fight leads back to its enemy', async ({ page }) => {
  await page.goto('./#/game/nyqist/enemies');
  await type(field(page, 'Name'), 'Elder');
  await type(field(page, 'Attack'), '250', 'Tab');
  await expect(field(page, 'Attack')).toHaveAccessibleDescription(
    'Attack must be a whole number from 0 to 200. It stays 12.',
  );
  await button(page, 'Fight it').click();
  await expect(field(page, 'Attack')).toBeFocused();
  await expectAccessible(page);
  await button(page, 'New').click();
  await expect(field(page, 'Name')).toHaveValue('New Horror');
  await type(field(page, 'Name'), 'Younger');
  await list(page, 'Enemy').selectOption('Elder');
  await expect(field(page, 'Name')).toHaveValue('Elder');
  await expect(field(page, 'Attack')).toHaveValue('12');

  await button(page, 'Fight it').click();
  await page.getByRole('button', { name: 'Menu' }).click();
  await page
    .getByRole('dialog')
    .getByRole('link', { name: /^Back to/ })
    .first()
    .click();
  await expect(field(page, 'Name')).toHaveValue('Elder');
  await button(page, 'Delete this enemy').click();
  await reload(page);
  await button(page, 'Bring it back').click();
  await expect(field(page, 'Name')).toHaveValue('Elder');
});

test('Nyqist: a typo saves no formula, an import keeps the pins, and Use is undone', async ({
  page,
}) => {
  await page.goto('./#/game/nyqist/formulas');
  const damage = field(page, 'Damage formula');
  await button(page, 'Pin damage at 46').click();
  await type(damage, 'attack * 2');
  await type(damage, 'attack + powr', 'Tab');
  await expect(damage).toHaveAccessibleDescription(/unknown name "powr"/);
  await reload(page);
  await expect(damage).toHaveValue('attack * 2');

  await page.getByRole('button', { name: /^Use / }).first().click();
  await expect(damage).not.toHaveValue('attack * 2');
  await page.getByRole('link', { name: 'Campaign' }).click();
  await page.getByRole('link', { name: 'Formula bench' }).click();
  await button(page, 'Undo').click();
  await expect(damage).toHaveValue('attack * 2');

  const file = JSON.parse(readFileSync('tests/compat/nyqist-formulas-1.json', 'utf8'));
  const formulas = { ...file.formulas, damage: '7' };
  await upload(page, 'Import', 'theirs.json', JSON.stringify({ ...file, formulas, pins: [] }));
  await expect(damage).toHaveValue('7');
  await expect(page.getByRole('group', { name: 'Pin 1' })).toContainText('Moved: now 7');
  await page.keyboard.press('Control+z');
  await expect(damage).toHaveValue('attack * 2');
});

test('Nyqist: a prepared encounter and the loadout lab’s results outlast a reload', async ({
  page,
}) => {
  await page.goto('./#/game/nyqist/table');
  await list(page, 'Add an enemy').selectOption('Cograt');
  await choose(page, 'Players', 'Three');
  await reload(page);
  await expect(button(page, 'Remove Cograt')).toBeVisible();
  await expect(button(page, 'Three')).toHaveAttribute('aria-pressed', 'true');

  await page.goto('./#/game/nyqist/loadouts');
  await list(page, 'Bot').selectOption('Only Attack');
  await list(page, 'Battles in a cell').selectOption('10');
  await button(page, 'Run the playtests').click();
  const first = page.getByRole('cell').first();
  await expect(first).toContainText('%');
  const figure = await first.textContent();
  await reload(page);
  await expect(first).toHaveText(figure);
  expect(await downloaded(page, 'Export as CSV')).toMatch(/^square,[^,]+,10,/m);
  await button(page, 'Undo').click();
  await expect(first).not.toContainText('%');
  await expect(list(page, 'Battles in a cell')).toHaveValue('10');
});
