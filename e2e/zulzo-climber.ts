// A player who has only the screen to go by: the tags on doors, the log, and the drawn notes.
import { expect, type Page } from '@playwright/test';
import { worldsOf } from '../tests/zulzo/checker.ts';
import { button, heading } from './arcade.ts';

export const log = (page: Page) => page.getByRole('region', { name: 'Log', exact: true });
export const talk = (page: Page) => page.getByRole('region', { name: 'Dialogue' });
export const lives = (page: Page, count: number) =>
  page.getByRole('img', { name: `Lives: ${count} of 2` });

export async function open(page: Page, title: string): Promise<void> {
  await page.goto('./#/game/zulzo/tower');
  await page.locator('ol').getByRole('button', { name: title }).click();
  await button(page, 'Skip').click();
  await expect(heading(page, title)).toBeVisible();
}

/** How far down the screen each drawn note is. */
const depths = (notes) =>
  notes.map((note) => note.getBoundingClientRect().y + note.getBoundingClientRect().height / 2);

async function answerPad(page: Page): Promise<void> {
  const bells = page.getByRole('group', { name: 'Sound buttons' });
  const tune = await talk(page)
    .locator('.zulzo-staff')
    .first()
    .locator('circle')
    .evaluateAll(depths);
  const buttons = await bells.locator('circle').evaluateAll(depths);
  const fromHighest = [...buttons.keys()].sort((a, b) => buttons[a] - buttons[b]);
  const [top, bottom] = [Math.min(...tune), Math.max(...tune)];
  for (const depth of tune) {
    const mirrored = Math.round(((bottom - depth) / (bottom - top)) * (buttons.length - 1));
    await bells.getByRole('button').nth(fromHighest[mirrored]).click();
  }
  await button(page, 'Ring it').click();
}

export async function hearAll(page: Page, how: 'click' | 'tap' = 'click'): Promise<void> {
  for (const name of await log(page).locator('h3 button').all()) {
    await name[how]();
    if ((await name.innerText()).endsWith(' pad')) await answerPad(page);
  }
}

/** The numbers of the safe door and of the traps. */
export async function reason(page: Page) {
  const seen = await log(page).evaluate((root) => {
    const text = (within, selector) => within.querySelector(selector)?.textContent ?? null;
    const doors = [...root.querySelectorAll('.zulzo-plan button')].map((door) => ({
      number: Number(text(door, 'svg text')),
      kind: text(door, '.zulzo-label > span'),
      colour: text(door, '.zulzo-tag'),
      room: text(door.closest('[role=group]'), 'small'),
    }));
    const sources = [...root.querySelectorAll('li')].map((entry) => ({
      name: text(entry, 'h3 button'),
      room: text(entry, '.zulzo-whereabouts'),
      look: text(entry, '.zulzo-badge'),
      lines: [...entry.querySelectorAll('p')].map((line) => line.textContent),
    }));
    return { doors, sources };
  });
  const worlds = worldsOf(seen);
  expect(worlds).toHaveLength(1);
  const safe = worlds[0].safe.number;
  return {
    safe,
    traps: seen.doors.map(({ number }) => number).filter((number) => number !== safe),
  };
}

export async function openDoor(page: Page, number: number, how: 'click' | 'tap' = 'click') {
  const door = page
    .getByRole('region', { name: 'Rooms' })
    .getByRole('button', { name: `Door ${number},` });
  // Focus walks to a door that is in another room.
  await door.focus();
  await door[how]();
  await button(page, `Open door ${number}`)[how]();
}

export async function finishLevel(page: Page, how: 'click' | 'tap' = 'click'): Promise<void> {
  for (const floor of [1, 2, 3]) {
    await expect(page.getByText(`Floor ${floor} of 3`)).toBeVisible();
    await hearAll(page, how);
    await openDoor(page, (await reason(page)).safe, how);
    if (floor < 3) await button(page, 'Climb on')[how]();
  }
}
