// How many iterations a search makes in a second of the wall clock, on two cores beside one.
import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { z } from 'zod';
import { withArcade } from './parts/browser.ts';
import { BIN } from './parts/command.ts';
import { median, verdict } from './parts/measure.ts';
import { withConnectFour } from './parts/tutorial.ts';

/** The machine's speed drifts, so the two take turns. */
async function compare(
  label: string,
  pairs: number,
  rate: (cores: number) => number | Promise<number>,
) {
  const ratios: number[] = [];
  for (let pair = 0; pair < pairs; pair++) ratios.push((await rate(2)) / (await rate(1)));
  const ratio = median(ratios);
  verdict(`${label}, two cores beside one`, `${ratio.toFixed(2)} times`, '1.7', ratio >= 1.7);
}

function think(title: string, game: string, seconds: number): Promise<void> {
  return compare(`${title}, think for ${seconds} s`, 7, (cores) => {
    const bot = `mcts:${1000 * seconds}ms`;
    const args = [BIN, 'think', game, '--bot', bot, '--workers', `${cores}`, '--json'];
    const printed = execFileSync(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'] });
    return z.object({ iterations: z.number() }).parse(JSON.parse(printed.toString())).iterations;
  });
}

/** Gives the page so many cores, and times its workers from the first question to the last answer. */
const watchWorkers = (cores: number) => `{
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: ${cores} });
  window.rates = [];
  let [asked, iterations, started] = [0, 0, 0];
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener('message', ({ data }) => {
        iterations += data.value.iterations;
        if (--asked === 0) rates.push(iterations / (performance.now() - started));
      });
    }
    postMessage(...given) {
      if (asked++ === 0) [iterations, started] = [0, performance.now()];
      super.postMessage(...given);
    }
  };
}`;

async function rateOfHint(page: Page): Promise<number> {
  await page.evaluate('rates.length = 0');
  // A click, or asking the page whether it is done, would take a core from the search.
  await page.keyboard.press('h');
  await setTimeout(1000);
  await page.waitForFunction('rates.length > 0', undefined, { polling: 500 });
  return page.evaluate<number>('rates.pop()');
}

await think('XANDO', 'xando', 2);
await think('XANDO', 'xando', 6);
await withConnectFour((folder) => think('Connect Four', folder, 2));
await withArcade(async (open) => {
  for (const [title, id] of [
    ['XANDO', 'xando'],
    ['Tokou Fight', 'tokou'],
  ]) {
    const pages: Page[] = [];
    for (const cores of [1, 2]) {
      const page = await open(watchWorkers(cores), `#/setup/${id}`);
      await page.getByRole('button', { name: 'Start the match' }).click();
      await page.getByRole('button', { name: 'Hint', exact: true, disabled: false }).waitFor();
      // A bot that plans at the same time would take a core, and count as a hint.
      await setTimeout(3000);
      pages.push(page);
    }
    const rate = (cores: number) => rateOfHint(pages[cores - 1]);
    await compare(`${title}, hints in Chromium`, 15, rate);
    // With no GPU, drawing the page takes one of the two cores for a while.
    for (const page of pages) await page.evaluate('document.body.style.display = "none"');
    await compare(`${title}, hints with the page undrawn`, 15, rate);
    for (const page of pages) await page.close();
  }
});
