import { expect, type Locator, type Page } from '@playwright/test';
import {
  button,
  cell,
  downloaded,
  expectAccessible,
  heading,
  pressAnew,
  test,
  upload,
} from './arcade.ts';

const port = (page: Page, name: string) => page.locator(`[data-port="${name}"]`);
const module = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Modules' }).getByRole('button', { name });
const ticks = (page: Page) => page.locator('.sl-home').getAttribute('data-ticks');

async function drag(from: Locator, to: Locator): Promise<void> {
  await from.dragTo(to, { force: true });
}

/** Stops the page's timers, so that the test alone moves the world. */
async function stopClock(page: Page): Promise<void> {
  await page.clock.pauseAt(Date.now() + 600_000);
}

/** Each of a tutorial's timers starts only once the stage before it has been drawn. */
async function runUntilShown(page: Page, target: Locator): Promise<void> {
  for (let second = 0; second < 10 && !(await target.isVisible()); second++)
    await page.clock.runFor(1000);
  await expect(target).toBeVisible();
}

async function openQuests(page: Page, start: string): Promise<void> {
  await page.clock.install();
  await page.goto('./#/game/syslogic/quests');
  await expect(heading(page, '0 of 15 jobs done')).toBeVisible();
  await stopClock(page);
  await page.getByRole('button', { name: new RegExp(`^${start}`) }).click();
  await expect(heading(page, start)).toBeVisible();
}

test('the first quest is failed, finished by dragging, and leads on in German', async ({
  page,
}) => {
  await openQuests(page, 'First light');
  const advice = page.getByText('Tap the circled machine');
  await expect(page.locator('.sl-coach')).toBeAttached();
  await expect(advice).toBeHidden();
  await runUntilShown(page, advice);
  await expect(page.locator('.sl-highlight')).toHaveCount(0);
  await runUntilShown(page, page.locator('.sl-highlight'));
  await button(page, 'Look inside Lumi').click();
  await expect(advice).toBeHidden();

  await button(page, 'Fast-forward').click();
  await button(page, 'Try it').click();
  await page.clock.runFor(1600);
  await expect(page.locator('.sl-verdict')).toHaveText(
    'Not yet: time ran out. Brightness: reached 0 %, needed 90 % for 2 s.',
  );

  await drag(module(page, 'Constant'), cell(page, 'c3'));
  await drag(port(page, 'c3.out'), port(page, 'g3.in'));
  await button(page, 'Try it').click();
  await page.clock.runFor(700);
  await expect(heading(page, 'Lumi can do it!')).toBeVisible();
  await button(page, 'Deutsch').click();
  await button(page, 'Weiter: Ein Licht für die Katze').click();
  // The last quest has this button too.
  await expect(heading(page, 'Ein Licht für die Katze')).toBeVisible();
  await button(page, 'In Lumi hineinschauen').click();
  await expect(cell(page, 'a5')).toHaveAccessibleName('a5: Abstand');
  await expect(cell(page, 'e3')).toHaveAccessibleName('e3: Kabel');
});

for (const [width, height] of [
  [390, 664],
  [375, 553],
  [360, 640],
  [844, 340],
]) {
  test(`at ${width}×${height}, the grid, the fullest tray and a refusal are all in sight`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    if (width === 360) {
      await page.goto('./');
      await button(page, 'Settings').click();
      await page.getByRole('group', { name: 'Text size' }).getByRole('button').last().click();
      await page.keyboard.press('Escape');
    }
    await openQuests(page, 'Sandbox');
    await button(page, 'Dusty').click();
    await module(page, 'Receiver').click();
    await cell(page, 'h3').click();
    const needed = [
      page.locator('.sl-window'),
      page.locator('.sl-grid'),
      page.locator('.sl-tray'),
      page.getByText('That place is taken.'),
    ];
    for (const part of needed) await expect(part).toBeInViewport({ ratio: 0.98 });
  });
}

async function lightTheLamp(page: Page): Promise<void> {
  await drag(module(page, 'Constant'), cell(page, 'c3'));
  await drag(port(page, 'c3.out'), port(page, 'g3.in'));
  await button(page, 'Try it').click();
  await runUntilShown(page, heading(page, 'Lumi can do it!'));
}

async function expectCircuitKept(page: Page): Promise<void> {
  await page.goto('./#/game/syslogic/quests');
  await expect(heading(page, '1 of 15 jobs done')).toBeVisible();
  await page.getByRole('button', { name: /^A light for the cat/ }).click();
  await button(page, 'Look inside Lumi').click();
  await expect(cell(page, 'e3')).toHaveAccessibleName('e3: Wire');
}

test('neither a match that was left nor a playtest erases a winning circuit', async ({ page }) => {
  await openQuests(page, 'First light');
  await button(page, 'Look inside Lumi').click();
  const left = page.url();
  await page.getByRole('link', { name: 'Quests' }).click();
  await page.getByRole('button', { name: /^First light/ }).click();
  await button(page, 'Look inside Lumi').click();
  await lightTheLamp(page);
  await button(page, 'Back to the arcade').click();
  // React shows a part that was loaded late only after a timer.
  const resume = page.getByRole('link', { name: 'Resume' });
  await expect.poll(() => page.clock.runFor(500).then(() => resume.isVisible())).toBe(true);
  await expect(page.getByRole('link', { name: 'Play sys:logic' })).toBeVisible();

  await page.goto(left);
  await drag(module(page, 'Constant'), cell(page, 'c2'));
  await expect(page.getByText('You have rebuilt this machine')).toBeVisible();
  await button(page, 'Dismiss').click();
  await page.goto('./#/game/syslogic/editor');
  await button(page, 'Play this quest').click();
  await button(page, 'Look inside Lumi').click();
  await drag(module(page, 'Constant'), cell(page, 'c2'));
  await expect(cell(page, 'c2')).toHaveAccessibleName(/Constant/);
  await expectCircuitKept(page);
});

test('a playtest of a built-in quest earns nothing, and leaves no circuit', async ({ page }) => {
  await page.clock.install();
  await page.goto('./#/game/syslogic/editor');
  await button(page, 'Play this quest').click();
  await button(page, 'Look inside Lumi').click();
  await lightTheLamp(page);
  await page.goto('./#/game/syslogic/quests');
  await expect(heading(page, '0 of 15 jobs done')).toBeVisible();
  await page.getByRole('button', { name: /^First light/ }).click();
  await button(page, 'Look inside Lumi').click();
  await expect(cell(page, 'e3')).toHaveAccessibleName('e3: Free square');
});

test('the sandbox takes the keyboard, pauses under the menu, and loses nothing', async ({
  page,
}) => {
  await openQuests(page, 'Sandbox');
  await button(page, 'Dusty').press('Enter');
  await expect(page.locator('.sl-bench header [aria-pressed=true]')).toBeFocused();
  for (const control of [module(page, 'Constant'), cell(page, 'e3')]) {
    await control.focus();
    await pressAnew(page, 'Enter');
  }
  const press = async (keys: string) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await press('Tab');
  await expect(port(page, 'e3.out')).toBeFocused();
  await press('ArrowLeft ArrowRight Enter ArrowRight ArrowRight ArrowRight');
  await expect(port(page, 'h3.amount')).toBeFocused();
  await press('Enter ArrowRight Enter');
  await expect(cell(page, 'f3')).toHaveAccessibleName('f3: Wire');
  await expect(page.getByText('this input has no wire')).toBeVisible();
  await page.keyboard.press('n');
  await button(page, 'Play').click();
  await button(page, 'Menu').click();
  await page.clock.runFor(500);
  expect(await ticks(page)).toBe('1');
  await button(page, 'Resume').click();

  const file = await downloaded(page, 'Export circuits');
  await button(page, 'Clear the grid').click();
  await upload(page, 'Import circuits', 'bad.json', file.replace('"at": "e3"', '"at": "h3"'));
  await expect(page.getByText('bad.json: vacuum: put/constant/h3')).toBeVisible();
  await upload(page, 'Import circuits', 'good.json', file);
  await expect(cell(page, 'h3')).toHaveAccessibleName('h3: Rotation motor, broken');
  // No autosave has been due yet.
  await page.reload();
  await expect(cell(page, 'h3')).toHaveAccessibleName('h3: Rotation motor, broken');
  expect(await ticks(page)).toBe('1');
  await button(page, 'Pause').click();
  await page.clock.resume();
  await expectAccessible(page);
});

test('the quest editor reports a cycle, and tests a stored circuit', async ({ page }) => {
  await page.goto('./#/game/syslogic/editor');
  await button(page, 'Test the stored circuit').click();
  await expect(page.getByText('The stored circuit completes')).toBeVisible();
  await page.getByLabel('For seconds').fill('9');
  await button(page, 'Test the stored circuit').click();
  await expect(page.getByText('The stored circuit fails')).toBeVisible();
  await page.getByRole('group', { name: 'Comes after' }).getByText('A light for the cat').click();
  await expect(page.getByText('in a cycle with: first-light, night-light')).toHaveCount(2);
  await expect(page.getByText('It can’t be reached')).toHaveCount(15);
  await button(page, 'Play this quest').click();
  await expect(page.getByText('Brightness: 90 % for 9 s')).toBeVisible();
});

test('the circuit that wins a playtest is stored in its quest, and an empty sandbox is not', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto('./#/game/syslogic/editor');
  await button(page, 'Store the sandbox’s circuit').click();
  await expect(page.getByText('so the stored one stays')).toBeVisible();
  await button(page, 'Test the stored circuit').click();
  await expect(page.getByText('The stored circuit completes')).toBeVisible();

  await button(page, 'New quest').click();
  await button(page, 'Test the stored circuit').click();
  await expect(page.getByText('This quest has no goal yet')).toBeVisible();
  await button(page, 'Add a condition').first().click();
  await expect(page.getByRole('option', { name: 'Bumps' })).toHaveCount(1);
  await expect(page.locator('option[value^="player."]')).toHaveCount(0);
  await page.getByLabel('Watches').selectOption('Brightness');
  await button(page, 'Play this quest').click();
  await button(page, 'Look inside Lumi').click();
  await lightTheLamp(page);
  await page.getByRole('link', { name: 'Back to the editor' }).last().click();
  await expect(page.getByLabel('Id', { exact: true })).toHaveValue('quest-16');
  await button(page, 'Store the circuit that won').click();
  await expect(page.getByText('The stored circuit completes')).toBeVisible();
  const { quests } = JSON.parse(await downloaded(page, 'Export quests'));
  expect(quests[15].solution.lamp.modules).toMatchObject([{ type: 'constant', at: 'c3' }]);
});

test('an exhibition runs in two windows, reads tags, and resets when idle', async ({ page }) => {
  await page.addInitScript(() => {
    window.NDEFReader = class {
      async scan() {
        window.touchTag = (serialNumber) => this.onreading({ serialNumber });
      }
    };
  });
  await page.clock.install();
  await page.goto('./#/game/syslogic/exhibition');
  await expect(heading(page, 'Two windows')).toBeVisible();
  await stopClock(page);
  await button(page, 'Assign a tag to Dusty').click();
  await page.keyboard.type('04a2ed1b\n');
  await expect(button(page, 'Forget the tag 04A2ED1B')).toBeVisible();
  await button(page, 'Use this device’s NFC').click();
  await button(page, 'Assign a tag to Lumi').click();
  await page.evaluate(() => window.touchTag('0a:0b:0c:0d'));
  await expect(button(page, 'Forget the tag 0A0B0C0D')).toBeVisible();

  await page.goto('./#/game/syslogic/world?idle=10');
  await expect(heading(page, 'Put a figure on the reader')).toBeVisible();
  const grid = await page.context().newPage();
  await grid.goto('./#/game/syslogic/grid');
  await expect(heading(grid, 'Put a figure on the reader')).toBeVisible();
  // A window that has only just opened may not be listening yet, so the tag is held to the reader again.
  await expect(async () => {
    await grid.keyboard.type('04:A2:ED:1B\n');
    await expect(heading(page, 'Dusty')).toBeVisible({ timeout: 3000 });
  }).toPass();
  await drag(module(grid, 'Constant'), cell(grid, 'f1'));
  await drag(port(grid, 'f1.out'), port(grid, 'h1.in'));
  await expect(cell(grid, 'g1')).toHaveAccessibleName('g1: Wire');
  await button(grid, 'Single step').click();
  await button(grid, 'Single step').click();
  await expect(page.locator('[data-machine=vacuum]')).toHaveCSS('translate', '113px 325px');

  await page.keyboard.type('0a0b0c0d\n');
  await expect(heading(grid, 'Lumi')).toBeVisible();
  await page.clock.fastForward(10_100);
  await expect(heading(grid, 'Put a figure on the reader')).toBeVisible();
  await button(grid, 'Dusty').click();
  await expect(cell(grid, 'f1')).toHaveAccessibleName('f1: Free square');
});
