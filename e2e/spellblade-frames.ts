// Steps Spellblade by hand, so that no test depends on a frame rate.
import type { Page } from '@playwright/test';

/** Holds back the frames of the game's clock. The rest of the page gets its own as usual. */
export async function holdFrames(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const request = requestAnimationFrame.bind(window);
    const cancel = cancelAnimationFrame.bind(window);
    const waiting = new Map();
    let now = 0;
    let last = 0;
    window.requestAnimationFrame = (callback) => {
      if (document.querySelector('.sb-book') === null) return request(callback);
      waiting.set(--last, callback);
      return last;
    };
    window.cancelAnimationFrame = (id) => void (waiting.delete(id) || cancel(id));
    Object.assign(window, {
      realFrame: request,
      frame(milliseconds: number) {
        now += milliseconds;
        const due = [...waiting.values()];
        waiting.clear();
        for (const callback of due) callback(now);
      },
    });
  });
}

/** Each frame is a tenth of a second, which is six ticks. Only the last reaches the slow GPU. */
export async function frames(page: Page, count: number): Promise<void> {
  await page.evaluate((left) => {
    const { prototype } = WebGL2RenderingContext;
    const { drawElements } = prototype;
    prototype.drawElements = () => undefined;
    // The clock's very first frame only tells it the time.
    window.frame(0);
    for (let frame = 1; frame < left; frame++) window.frame(100);
    prototype.drawElements = drawElements;
    window.frame(100);
  }, count);
}

/** The game reads its gamepads once a tick, so a pad can play a recording exactly. */
export async function padPlays(page: Page, moves: readonly number[]): Promise<void> {
  await page.evaluate(
    (left) => {
      const BUTTON_OF_BIT = [14, 15, 13, 0, 2, 7, 3, 5, 4];
      navigator.getGamepads = () => {
        const move = left.shift() ?? 0;
        const held = BUTTON_OF_BIT.filter((_, bit) => move & (1 << bit));
        return [
          {
            axes: [0, 0],
            buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: held.includes(at) })),
          },
        ];
      };
    },
    [...moves],
  );
  await frames(page, Math.ceil(moves.length / 6) + 1);
}
