import { expect, type Page } from '@playwright/test';
import { button, expectAccessible, heading, PHONE, pressAnew, saved, test } from './arcade.ts';
import { PAD, pressPad } from './gamepad.ts';

const tile = (page: Page, name: string) =>
  page.getByRole('button', { name: new RegExp(`^${name},`) });
const says = (page: Page) => page.locator('.smuggler-comms');
const panel = (page: Page) => page.getByRole('region', { name: 'Zone panel' });
const landings = (page: Page) =>
  page.getByRole('navigation', { name: 'Itinerary' }).getByRole('button');
const cargoAt = (page: Page, zone: string) =>
  page
    .locator(`[data-zone=${zone}] [data-cargo]`)
    .evaluateAll((all) => all.map(({ dataset }) => dataset.cargo));

async function open(page: Page, name: string): Promise<void> {
  await page.goto('./#/game/smuggler/campaign');
  await page.locator('ol').getByRole('button', { name }).click();
  await expect(heading(page, name)).toBeVisible();
}

/** The classic riddle, by directions and Confirm alone. After a landing the first cargo has the focus. */
const RIDDLE = [
  'right confirm down confirm',
  'down confirm',
  'confirm down confirm',
  'right confirm down confirm',
  'right confirm down confirm',
  'down confirm',
  'confirm down confirm',
];

async function loseRewindAndWin(
  page: Page,
  press: (actions: string) => Promise<void>,
  goOn = () => press('confirm'),
) {
  await page.goto('./#/play/smuggler');
  await expect(tile(page, 'Fox')).toBeFocused();
  await press('confirm fly');
  await expect(says(page)).toHaveText('At Home, the hen ate the grain.');
  await expect(button(page, 'Rewind one flight')).toBeFocused();
  await press('confirm');
  await expect(landings(page)).toHaveCount(1);
  for (const [flight, actions] of RIDDLE.entries()) {
    await press(actions);
    await expect(landings(page)).toHaveCount(flight + 2);
  }
  await expect(button(page, 'Lift off')).toBeFocused();
  await expect(page.locator('[data-verdict]')).toHaveText(/^Lift off now/);
  await press('confirm');
  await expect(heading(page, 'Delivered!')).toBeVisible();
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await goOn();
  await expect(heading(page, 'Room for two')).toBeVisible();
}

test('the keyboard finishes a level after a defeat and a rewind, and the stars are kept', async ({
  page,
}) => {
  const keys = { right: 'ArrowRight', down: 'ArrowDown', confirm: 'Enter', fly: 'f' };
  await loseRewindAndWin(
    page,
    async (actions) => {
      for (const action of actions.split(' ')) await pressAnew(page, keys[action]);
    },
    async () => {
      await button(page, 'See the final position').focus();
      await pressAnew(page, 'Enter');
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await button(page, 'Next: Room for two').focus();
      await pressAnew(page, 'Enter');
    },
  );
  await expect(button(page, 'Fly to Market').locator('kbd')).toHaveText('F');
  await page.goto('./#/game/smuggler/campaign');
  await expect(page.getByText('3 of 84 stars')).toBeVisible();
  await expect(button(page, 'Play 1-2: Room for two')).toBeVisible();
  await expectAccessible(page);
});

test('a gamepad finishes a level after a defeat and a rewind', async ({ page }) => {
  const buttons = { ...PAD, confirm: PAD.a, fly: PAD.x };
  await loseRewindAndWin(page, (actions) =>
    pressPad(page, ...actions.split(' ').map((action) => buttons[action])),
  );
  await expect(button(page, 'Fly to Market').locator('kbd')).toHaveText('X');
  await pressPad(page, PAD.rb);
  await expect(panel(page).getByRole('button', { pressed: true })).toHaveText('Market');
  await pressPad(page, PAD.a);
  await expect(tile(page, 'Fox')).toHaveAccessibleName('Fox, 1 of 1 aboard');
  await pressPad(page, PAD.b);
  await expect(tile(page, 'Fox')).toHaveAccessibleName('Fox, 0 of 1 aboard');
});

test('the zone panel foresees, hints know a lost position, and the itinerary rewinds', async ({
  page,
}) => {
  await open(page, 'No returns');
  await page.locator('[data-zone=forge] [data-cargo=hen]').last().click();
  await expect(panel(page)).toContainText('At Forge, the hen would eat the gem.');
  await expect(panel(page)).toContainText('A beam scans the hold from Market to Forge.');
  await page.locator('[data-zone=market] text').first().click();
  await expect(panel(page)).toContainText('Nothing would go wrong at Market');
  await expectAccessible(page);
  await button(page, 'Zone panel: detailed').click();
  await expect(panel(page)).not.toContainText('A beam scans');
  await button(page, 'Zone panel: compact').click();
  await expect(panel(page)).not.toContainText('go wrong');

  await tile(page, 'Gem').click();
  await page.locator('[data-zone=forge] [data-cargo=gem]').click();
  await button(page, 'Fly to Market').click();
  await button(page, 'Hint').click();
  await expect(says(page)).toContainText('This can no longer be won');
  await saved(page);
  await page.reload();
  await expect(button(page, 'Zone panel: off')).toBeVisible();
  expect(await cargoAt(page, 'market')).toEqual(['gem', 'gem']);
  await button(page, 'Start: Forge').click();
  await expect(landings(page)).toHaveCount(1);
  expect(await cargoAt(page, 'forge')).toEqual(['gem', 'gem', 'hen', 'hen']);
  await button(page, 'Hint').click();
  await expect(says(page)).toHaveText('Fly to Market with 2 hens. 5 flights to go.');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, isMobile: true });

  test('the busiest level is in sight, and plays by touch', async ({ page }) => {
    await open(page, 'The dragnet');
    await tile(page, 'Egg').tap();
    await expect(page.locator('.smuggler-menu kbd')).toHaveCount(0);
    await button(page, 'Fly to Buoy').tap();
    await expect(says(page)).toContainText('the beam caught the egg: 2 cover needed, 0 there');
    for (const part of await page.locator('.smuggler-voyage > :not(svg)').all()) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await expectAccessible(page);
  });
});
