// Turns one page into each phone in turn, and audits what it shows there.
import { expect, type Page } from '@playwright/test';
import { createBot } from '../src/ai/index.ts';
import { Match, resolveOptions, Rng, toMatchFile } from '../src/engine/index.ts';
import type { AnyGame, Changes } from '../src/engine/index.ts';
import { button } from './arcade.ts';
import { auditLayout, type Allowances } from './layout-audit.ts';

/** What is left under the browser's bars, and the text size in percent. */
const PHONES = [
  { width: 390, height: 664, text: 100 },
  { width: 375, height: 553, text: 100 },
  { width: 360, height: 640, text: 150 },
  { width: 844, height: 340, text: 100 },
];

/** A folder. With it, each screen is photographed and its faults are printed, and none fails. */
const { PHONE_SHOTS } = process.env;

async function become(page: Page, { width, height, text }: (typeof PHONES)[number]) {
  await page.setViewportSize({ width, height });
  await page.evaluate(async (percent) => {
    document.documentElement.style.fontSize = `${percent}%`;
    // One frame measures, and the next draws what was measured.
    const frame = () => new Promise(window.realFrame ?? requestAnimationFrame);
    await frame().then(frame);
  }, text);
}

const holding = new WeakMap<Page, number>();

/**
 * Fails if the screen has a fault on any phone. It leaves the page as another phone each time, so
 * that a test's input is given at every size. `act` is done anew on each phone.
 */
export async function expectFits(
  page: Page,
  screen: string,
  allowances: Allowances = {},
  act?: () => Promise<void>,
) {
  const first = holding.get(page) ?? 0;
  for (let turn = 0; turn < PHONES.length; turn++) {
    const at = (first + turn) % PHONES.length;
    const label = `${screen} at ${PHONES[at].width}`;
    await become(page, PHONES[at]);
    holding.set(page, at);
    await act?.();
    const faults = () => auditLayout(page, allowances);
    if (PHONE_SHOTS) {
      await page.screenshot({ path: `${PHONE_SHOTS}/${label}.png` });
      for (const fault of await faults()) console.log(`${label}: ${fault}`);
    } else await expect.poll(faults, label).toEqual([]);
  }
}

export async function expectEndingFits(page: Page, game: string) {
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectFits(page, `${game} ending`, {
    needed: ['dialog h2', 'dialog .menu > :first-child'],
  });
}

/** A match from a fixed seed, so that every run lays out the same words. */
export const matchOf = (game: AnyGame, changes: Changes = {}, level?: string) =>
  new Match(game, { options: resolveOptions(game, changes, level), seed: 'phones' });

/** Lets a bot play every seat until `isDue`, or else up to the last move. */
export function playUntil(match: Match, bot: string, isDue = () => false): Match {
  const [player, rng] = [createBot(match.game, match.options, bot), new Rng(match.seed)];
  while (!match.outcome && !isDue()) {
    const seat = match.nextActor;
    match.play(seat, player.decide(match.observe(seat), rng).move);
  }
  if (match.outcome) match.jump(match.length - 1);
  return match;
}

export async function openMatch(page: Page, match: Match, names?: string[]) {
  await page.goto('./#/');
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Import match').tap();
  const buffer = Buffer.from(JSON.stringify(toMatchFile(match, names)));
  await (await chooser).setFiles({ name: 'match.json', mimeType: 'application/json', buffer });
  await expect(page.locator('.stage > *').first()).toBeVisible();
}
