// What Tokou Fight's browser tests share.
import { expect, type Locator, type Page } from '@playwright/test';
import { button, upload } from './arcade.ts';

export const cardsIn = (page: Page, zone: string) => page.locator(`.tokou-held[data-zone=${zone}]`);
export const cardAt = (page: Page, zone: string, place: number) =>
  page.locator(`.tokou-held[data-zone=${zone}][data-place="${place}"]`);
export const card = (page: Page, zone: string, slot: string) =>
  page.locator(`.tokou-held[data-zone=${zone}][data-slot=${slot}]`).first();
export const energy = (page: Page) => page.getByRole('meter', { name: 'Energy' });

/** The kinds of a row's cards, from left to right as they are drawn. */
export function row(page: Page, zone: string): Promise<string> {
  return cardsIn(page, zone).evaluateAll((cards) =>
    cards
      .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
      .map((one) => one.dataset.slot)
      .join(' '),
  );
}

export const expectRow = (page: Page, zone: string, slots: string) =>
  expect.poll(() => row(page, zone)).toBe(slots);

/** A point near a card's left edge, which no neighbour covers. */
export async function pointOn(target: Locator) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width * 0.3, y: y + height * 0.6 };
}

export async function drag(
  page: Page,
  from: Locator,
  to: { x: number; y: number },
  midway = async () => {},
) {
  const start = await pointOn(from);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await midway();
  await page.mouse.up();
}

/** Opens a known deal: Melee 1, Range 1, Range 2, Special 1 and two of Special 2, with 3 energy. */
export async function openDeal(page: Page, health: number) {
  const { Match, toMatchFile } = await import('playbench');
  const { tokou } = await import('playbench/games/tokou');
  const file = toMatchFile(new Match(tokou, { options: { health }, seed: 'lesson' }), [
    'You',
    'Easy bot',
  ]);
  await page.goto('./');
  await upload(page, 'Import match', 'deal.json', JSON.stringify(file));
  await expect(cardsIn(page, 'hand')).toHaveCount(6);
}

/** Plays all that can be paid for, and ends the turn. */
export async function playTurn(page: Page) {
  await expect(button(page, 'End Turn')).toBeEnabled();
  const affordable = page.locator('.tokou-held[data-zone=hand][data-affordable=true]');
  while ((await affordable.count()) > 0) await affordable.first().press('Enter');
  await button(page, 'End Turn').click();
}

/** Skips the fight, if it is still on. Returns whether the match is over. */
export async function afterFight(page: Page, turn: number): Promise<boolean> {
  const over = page.locator('.tokou-arena[data-over=true]');
  await expect(
    over.or(page.getByRole('log', { name: 'Announcements' }).getByText(`Turn ${turn}:`)).first(),
  ).toBeAttached();
  await page.evaluate(() =>
    document.querySelector<HTMLElement>('.tokou-queue + * button')?.click(),
  );
  return (await over.count()) > 0;
}
