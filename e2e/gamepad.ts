import type { Page } from '@playwright/test';

export const PAD = { a: 0, b: 1, x: 2, y: 3, rb: 5, up: 12, down: 13, left: 14, right: 15 };

/** It means nothing. Between two presses it stands for a pause, after which the second is no slip. */
const SPARE = 16;

/** Holds each button of a simulated pad for a frame, in which the arcade reads it. -1 holds none. */
export async function holdPad(page: Page, ...frames: number[]): Promise<void> {
  await page.evaluate(async (frames) => {
    for (const held of frames) {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === held }));
      Object.assign(navigator, { getGamepads: () => [{ buttons, axes: [0, 0] }] });
      dispatchEvent(new Event('gamepadconnected'));
      await new Promise(requestAnimationFrame);
    }
  }, frames);
}

export const pressPad = (page: Page, ...buttons: number[]) =>
  holdPad(page, ...buttons.flatMap((press) => [press, SPARE]));
