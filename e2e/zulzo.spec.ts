import { expect, type Page } from '@playwright/test';
import {
  button,
  choose,
  expectAccessible,
  heading,
  PHONE,
  saved,
  pressAnew,
  test,
} from './arcade.ts';
import { PAD, pressPad } from './gamepad.ts';
import { finishLevel, hearAll, lives, log, open, openDoor, reason, talk } from './zulzo-climber.ts';

async function mute(page: Page): Promise<void> {
  await page.keyboard.press('m');
  await button(page, 'Settings').click();
  for (const name of ['Game sounds', 'Menu sounds'])
    await page.getByRole('slider', { name }).fill('0');
  await page.keyboard.press('Escape');
  // From here on, any sound is an error.
  await page.evaluate(() => Object.assign(window, { GainNode: undefined }));
}

const DEVICES = {
  keyboard: (page: Page, action: string) =>
    pressAnew(
      page,
      { confirm: 'Enter', up: 'ArrowUp', right: 'ArrowRight', left: 'ArrowLeft', chalk: 'x' }[
        action
      ],
    ),
  gamepad: (page: Page, action: string) =>
    pressPad(page, { ...PAD, confirm: PAD.a, chalk: PAD.x }[action]),
};

for (const [device, press] of Object.entries(DEVICES)) {
  test(`the opening and the first floor, by ${device}`, async ({ page }) => {
    await page.goto('./#/play/zulzo');
    for (const beat of [1, 2, 3, 4]) {
      await expect(page.getByText(`${beat} of 4`)).toBeVisible();
      await press(page, 'confirm');
    }
    await expect(page.locator('[data-place=source-0]')).toBeFocused();
    await press(page, 'confirm');
    await expect(talk(page).locator('.zulzo-line')).toBeVisible();
    const { safe, traps } = await reason(page);
    const trapIsLeft =
      (await page.locator('[data-place=door-0] text').textContent()) === `${traps[0]}`;
    const [toTrap, toSafe] = trapIsLeft ? ['left', 'right'] : ['right', 'left'];

    await press(page, 'up');
    if (await page.locator(`[data-place=door-${trapIsLeft ? 1 : 0}]:focus`).count())
      await press(page, toTrap);
    for (const action of ['chalk', toSafe, 'confirm']) await press(page, action);
    await expect(log(page).getByRole('button', { name: 'crossed out' })).toContainText(
      `${traps[0]}`,
    );
    await expect(button(page, `Open door ${safe}`)).toBeFocused();
    await press(page, 'confirm');
    await expect(button(page, 'Climb on')).toBeFocused();
    await press(page, 'confirm');
    await expect(page.getByText('Floor 2 of 3')).toBeVisible();
  });
}

for (const [kind, title] of [
  ['speech', 'Two Wrongs'],
  ['sound', 'The Middle Bell'],
]) {
  test(`a ${kind} level is finished muted, from what is shown`, async ({ page }) => {
    await open(page, title);
    await mute(page);
    await finishLevel(page);
    await expect(heading(page, 'Not fooled once!')).toBeVisible();
    await page.getByRole('dialog').getByText('Levels').click();
    await expect(page.locator('ol').getByRole('button', { name: title })).toContainText(
      'No life lost',
    );
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a colour level is finished muted, from the tags', async ({ page }) => {
    await open(page, 'Red Is Cyan');
    await mute(page);
    await button(page, 'Colour wheel').tap();
    await expect(page.getByRole('img', { name: 'red is opposite cyan' })).toContainText('magenta');
    await button(page, 'Back to the doors').tap();
    await finishLevel(page, 'tap');
    await expect(heading(page, 'Not fooled once!')).toBeVisible();
  });
});

test('both lives are lost, Angelo explains, and the level is new', async ({ page }) => {
  await open(page, 'Wet Paint');
  await hearAll(page);
  await expectAccessible(page);
  const clues = await log(page).locator('ul').innerText();
  const { safe, traps } = await reason(page);
  await openDoor(page, traps[0]);
  await expect(talk(page)).toContainText('Caught you!');
  await expect(button(page, 'Undo')).toBeDisabled();
  await saved(page);
  await page.reload();
  await expect(lives(page, 1)).toBeVisible();
  await expect(log(page).locator('ul')).toHaveText(clues, { useInnerText: true });
  await openDoor(page, traps[1]);
  await expect(lives(page, 0)).toBeVisible();
  await button(page, 'Explain it, Angelo').click();
  await expect(page.getByRole('dialog')).toContainText('That rules out');
  await page.keyboard.press('r');
  await expect(heading(page, 'How to play')).toBeVisible();
  await page.keyboard.press('r');
  while (await button(page, 'Next step').isVisible()) await button(page, 'Next step').click();
  await expect(page.getByRole('dialog')).toContainText(`Only door ${safe} is left.`);
  await button(page, 'I see').click();
  await button(page, 'Begin again').click();
  await expect(lives(page, 2)).toBeVisible();
  await hearAll(page);
  await expect(log(page).locator('ul')).not.toHaveText(clues, { useInnerText: true });
});

test('options change in mid-puzzle and are kept, and the log clears', async ({ page }) => {
  await open(page, 'The Grand Exhibition');
  await log(page)
    .getByRole('button', { name: /^The .* pad$/ })
    .click();
  const aids = [
    page.locator('.zulzo-spray .zulzo-lie'),
    page.locator('.zulzo-tag'),
    page.locator('.zulzo-thing .zulzo-staff'),
  ];
  await expect(aids[0].first()).toHaveCSS('font-style', 'italic');
  for (const aid of aids) await expect(aid).not.toHaveCount(0);
  await page.keyboard.press('o');
  for (const aid of ['Colour tags', 'Sound indicators', 'Lie highlighting'])
    await choose(page, aid, 'Off');
  await saved(page);
  await page.reload();
  await log(page).getByRole('button', { name: 'Replay' }).click();
  for (const aid of aids) await expect(aid).toHaveCount(0);
  await log(page).getByRole('button', { name: 'Tick off' }).first().click();
  await expect(log(page).getByRole('button', { pressed: true })).toHaveCount(1);
  await page.keyboard.press('h');
  await expect(talk(page)).toContainText('You have not heard');
  await page.keyboard.press('l');
  await expect(log(page).getByText('Cleared.')).toHaveCount(2);
});
