import type { Page } from '@playwright/test';

export const PAD = { a: 0, b: 1, x: 2, y: 3, rb: 5, up: 12, down: 13, left: 14, right: 15 };

/** Holds each button of a simulated pad for a frame, in which the arcade reads it. */
export async function pressPad(page: Page, ...buttons: number[]): Promise<void> {
  await page.evaluate(async (presses) => {
    for (const held of presses.flatMap((press) => [press, -1])) {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === held }));
      Object.assign(navigator, { getGamepads: () => [{ buttons, axes: [0, 0] }] });
      dispatchEvent(new Event('gamepadconnected'));
      await new Promise(requestAnimationFrame);
    }
  }, buttons);
}
