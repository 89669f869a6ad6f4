// The second half of a double tap lands on nothing that the first half brought up.
import { expect, type Locator, type Page } from '@playwright/test';
import { button, heading, test } from './arcade.ts';
import { holdPad, PAD } from './gamepad.ts';
import { afterFight, openDeal } from './tokou-table.ts';
import { hearAll, open, reason, talk } from './zulzo-climber.ts';

/**
 * Taps a control, lets `between` wait for what that brings up, and taps there again. The taps say
 * that they are 150 ms apart, however slow the machine is.
 */
async function doubleTap(page: Page, first: Locator, between: () => Promise<Locator | void>) {
  await first.hover();
  const middleOf = async (control: Locator) => {
    const { x, y, width, height } = await control.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const browser = await page.context().newCDPSession(page);
  const [point, start] = [await middleOf(first), Date.now() / 1000];
  const tap = async (timestamp: number) => {
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      await browser.send('Input.dispatchMouseEvent', {
        type,
        ...point,
        button: 'left',
        clickCount: 1,
        timestamp,
      });
    }
  };
  await tap(start);
  const danger = await between();
  // A test whose second tap would miss anyway proves nothing.
  if (danger) {
    const { x, y, width, height } = await danger.boundingBox();
    expect([point.x > x, point.x < x + width, point.y > y, point.y < y + height]).not.toContain(
      false,
    );
  }
  await tap(start + 0.15);
}

test("Tokou Fight's Skip doesn't end the next turn", async ({ page }) => {
  await openDeal(page, 80);
  await button(page, 'End Turn').click();
  await doubleTap(page, button(page, 'Skip'), async () => {
    await expect(button(page, 'End Turn')).toBeVisible();
    return button(page, 'End Turn');
  });
  await expect(button(page, 'End Turn')).toHaveAttribute('aria-disabled', 'false');
  await button(page, 'End Turn').click();
  expect(await afterFight(page, 2)).toBe(false);
});

test("Smuggler's Fly neither flies back nor undoes a defeat", async ({ page }) => {
  const landings = page.getByRole('navigation', { name: 'Itinerary' }).getByRole('button');
  const fly = page.getByRole('button', { name: /^Fly to/ });
  await page.goto('./#/play/smuggler');
  await doubleTap(page, fly, async () => {
    await expect(button(page, 'Rewind one flight')).toBeVisible();
  });
  await button(page, 'Rewind one flight').click();
  await page.getByRole('button', { name: /^Hen,/ }).click();
  await doubleTap(page, fly, async () => {
    await expect(fly).toContainText('Home');
    return fly;
  });
  await expect(landings).toHaveCount(2);
  await fly.click();
  await expect(landings).toHaveCount(3);
});

test("Zulzo's door doesn't skip the result", async ({ page }) => {
  await open(page, 'Two Wrongs');
  await hearAll(page);
  const { safe } = await reason(page);
  const door = page
    .getByRole('region', { name: 'Rooms' })
    .getByRole('button', { name: `Door ${safe},` });
  await door.focus();
  await door.click();
  await doubleTap(page, button(page, `Open door ${safe}`), async () => {
    await expect(button(page, 'Climb on')).toBeVisible();
  });
  await expect(talk(page)).toContainText(`Door ${safe} it is`);
});

test('a dialog stays open, and a stepper counts both taps', async ({ page }) => {
  await page.goto('./#/setup/tokou');
  const health = page.getByRole('textbox', { name: 'Health' });
  await doubleTap(page, button(page, 'Raise Health'), () => expect(health).toHaveValue('81'));
  await expect(health).toHaveValue('82');
  await page.goto('./');
  await doubleTap(page, button(page, 'Settings'), () =>
    expect(heading(page, 'Settings')).toBeVisible(),
  );
  await expect(heading(page, 'Settings')).toBeVisible();
});

/** Each gives the function that presses once. To the page, all presses come at the same moment. */
const PRESSERS = {
  Enter: (page: Page) => keyPresser(page, 'Enter', 13, '\r'),
  Space: (page: Page) => keyPresser(page, ' ', 32, ' '),
  async 'gamepad’s A'(page: Page) {
    await page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
    });
    return () => holdPad(page, PAD.a, -1);
  },
};

async function keyPresser(page: Page, key: string, windowsVirtualKeyCode: number, text: string) {
  const browser = await page.context().newCDPSession(page);
  const event = { key, windowsVirtualKeyCode, timestamp: Date.now() / 1000 };
  return async () => {
    await browser.send('Input.dispatchKeyEvent', { ...event, type: 'keyDown', text });
    await browser.send('Input.dispatchKeyEvent', { ...event, type: 'keyUp' });
  };
}

for (const [name, presser] of Object.entries(PRESSERS)) {
  test(`a second ${name} counts on a stepper, but not on a new button`, async ({ page }) => {
    await page.goto('./#/setup/tokou');
    await button(page, 'Raise Health').focus();
    const press = await presser(page);
    await press();
    await press();
    await expect(page.getByRole('textbox', { name: 'Health' })).toHaveValue('82');

    await page.goto('./#/play/smuggler');
    await page.getByRole('button', { name: /^Hen,/ }).click();
    await button(page, 'Menu').focus();
    await press();
    await expect(button(page, 'Resume')).toBeFocused();
    await press();
    await expect(button(page, 'Resume')).toBeFocused();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowUp');
    await press();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });
}

test("Smuggler's key for Fly doesn't fly back until a moment has passed", async ({ page }) => {
  const landings = page.getByRole('navigation', { name: 'Itinerary' }).getByRole('button');
  await page.goto('./#/play/smuggler');
  await page.getByRole('button', { name: /^Hen,/ }).click();
  const press = await keyPresser(page, 'f', 70, 'f');
  await press();
  await expect(page.getByRole('button', { name: /^Fly to/ })).toContainText('Home');
  await press();
  await expect(landings).toHaveCount(2);
  await page.waitForTimeout(500);
  await page.keyboard.press('f');
  await expect(landings).toHaveCount(3);
});
