import { expect, type Page } from '@playwright/test';
import { Match } from '../src/engine/index.ts';
import { sureWayHome } from '../src/games/exit-gate/rules/errands.ts';
import exitGate from '../src/games/exit-gate/rules/index.ts';
import { kitOf } from '../src/games/exit-gate/rules/maze.ts';
import { button, choose, downloaded, expectAccessible, heading } from './arcade.ts';
import { PHONE, saved, stranger, test } from './arcade.ts';

const PIECES = [...'ABCD'];
const arrow = (direction: string) => `Arrow${direction[0].toUpperCase()}${direction.slice(1)}`;
const radio = (page: Page) => page.getByRole('region', { name: 'Radio' });

/** What a sharp player at Board would work out: each piece's way, as straight legs. */
function waysAt(seed: string) {
  const match = new Match(exitGate, { seed, options: { width: 2, height: 2 } });
  const [gate] = match.copyState().gates;
  return PIECES.map((_, piece) => {
    const steps = sureWayHome(kitOf(match.options), gate, piece, gate.starts[piece]).join(' ');
    const legs = [...steps.matchAll(/(\w+)(?: \1)*/g)];
    return legs.map(([leg, direction]) => `${direction} ${leg.split(' ').length}`);
  });
}

async function callGoals(solution: Page) {
  for (const piece of PIECES) {
    await solution.getByRole('button', { name: `${piece} goes` }).click();
    await expect(radio(solution)).toContainText(`${piece} goes`);
  }
}

async function callWay(board: Page, piece: string, legs: string[]) {
  await button(board, `Call ${piece}`).click();
  await expect(button(board, `Call ${piece}`)).toHaveAttribute('aria-pressed', 'true');
  for (const leg of legs) {
    await board.locator(`[data-call="${leg}"]`).click();
    await expect(radio(board).getByRole('listitem').first()).toContainText(leg);
  }
}

/** Follows what the Controls screen says was called, and nothing else. */
async function drive(controls: Page, piece: string, legs: number) {
  const called = controls.getByRole('list', { name: 'Directions to follow' });
  await expect(called.getByRole('img', { name: piece })).toBeVisible();
  if (piece !== 'A') await button(controls, 'Next piece').click();
  await expect(controls.getByLabel('Driving').getByRole('img', { name: piece })).toBeVisible();
  const odometer = controls.locator('.eg-odometer b');
  let presses = Number(await odometer.textContent());
  for (let leg = 0; leg < legs; leg++) {
    const next = await called.locator('li[aria-label]').first().getAttribute('aria-label');
    const [direction, cells] = next.split(' ');
    for (let cell = 0; cell < Number(cells); cell++) {
      if (cell === 0) await button(controls, `Press ${direction}`).click();
      else await controls.keyboard.press(arrow(direction));
      const counted = odometer.filter({ hasText: String(++presses).padStart(4, '0') });
      await expect(counted.or(button(controls, 'Leave by the gate'))).toBeVisible();
    }
  }
}

async function host(page: Page, seed: string, players: number) {
  await page.goto('./#/game/exit-gate/gates');
  await button(page, 'With friends: Practice').click();
  await page.getByRole('textbox', { name: 'Players' }).fill(String(players));
  await page.getByLabel('Seed (optional)').fill(seed);
  await button(page, 'Create the match').click();
  return page.getByLabel('Link to this match').inputValue();
}

async function leaveTogether(first: Page, ...others: Page[]) {
  await button(first, 'Leave by the gate').click();
  for (const page of [first, ...others]) {
    await expect(heading(page, 'Everyone is out!')).toBeVisible();
    await expect(page.getByRole('dialog')).toContainText('not one wasted');
  }
}

test('three browsers open a gate, each seeing one station', async ({ page: board, browser }) => {
  const link = await host(board, 'gate58', 3);
  const controls = await stranger(browser, link, PHONE);
  await button(controls, 'Sit here, as Controls').click();
  const solution = await stranger(browser, link);
  await button(solution, 'Sit here, as Solution').click();
  await callGoals(solution);
  for (const page of [board, controls, solution]) {
    await expect(page.getByRole('img', { name: 'The maze' })).toHaveCount(page === board ? 1 : 0);
    await expectAccessible(page);
  }
  for (const [piece, legs] of waysAt('gate58').entries()) {
    await callWay(board, PIECES[piece], legs);
    await drive(controls, PIECES[piece], legs.length);
  }
  await leaveTogether(solution, board, controls);
});

test('two browsers open a gate by changing stations', async ({ page: board, browser }) => {
  const walker = await stranger(browser, await host(board, 'gate191', 2));
  await button(walker, 'Sit here, as Controls').click();
  await button(walker, 'Walk to Solution').click();
  await expect(button(walker, 'Press up')).toHaveCount(0);
  await callGoals(walker);
  await expect(board.getByRole('list', { name: 'Players' }).locator('b')).toHaveText([
    'Board',
    'Solution',
  ]);
  await button(walker, 'Walk to Controls').click();
  for (const [piece, legs] of waysAt('gate191').entries()) {
    await callWay(board, PIECES[piece], legs);
    await drive(walker, PIECES[piece], legs.length);
  }
  await leaveTogether(board, walker);
});

test('a lone visitor talks two bots through a gate, and the result is kept', async ({ page }) => {
  await page.goto('./#/game/exit-gate/gates');
  await choose(page, 'Your station', 'Board');
  await expectAccessible(page);
  await button(page, 'Play: Practice').click();
  await expect(radio(page)).toContainText('D goes');
  await button(page, 'Menu').click();
  const { seed } = JSON.parse(await downloaded(page, 'Export match'));
  await page.reload();
  for (const [piece, legs] of waysAt(seed).entries()) {
    await callWay(page, PIECES[piece], []);
    for (const [direction, cells] of legs.map((leg) => leg.split(' '))) {
      for (let cell = 0; cell < Number(cells); cell++) await page.keyboard.press(arrow(direction));
    }
    await expect(page.getByText(/Pick a piece to call|not one wasted/).first()).toBeVisible();
  }
  await expect(heading(page, 'Everyone is out!')).toBeVisible();
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await expect(button(page, 'Next gate: 3×3')).toBeVisible();
  await page.getByRole('link', { name: 'Daily and runs' }).click();
  await expect(page.getByRole('region', { name: 'Best results' })).toContainText(
    /2×2 gate, team of 3(\d+) moves, par \1/,
  );
  await page.goto('./#/play/exit-gate');
  await expect(page.locator('.eg-gauges')).toContainText('3×3');
});

test('ways that are drawn ahead wait their turn, outlast a reload, and a lone player drives them all at once', async ({
  page,
}) => {
  await page.goto('./#/setup/exit-gate');
  for (const [name, value] of [
    ['Players', '1'],
    ['Width', '2'],
    ['Height', '2'],
  ]) {
    await page.getByRole('textbox', { name }).fill(value);
    await page.keyboard.press('Tab');
  }
  await button(page, 'Start the match').click();
  await expect(page.getByText('Nobody is at Solution. Walk there')).toBeVisible();
  await button(page, 'Menu').click();
  const ways = waysAt(JSON.parse(await downloaded(page, 'Export match')).seed);
  await page.keyboard.press('Escape');
  await button(page, 'Walk to Solution').click();
  await callGoals(page);
  await button(page, 'Walk to Board').click();
  for (const [piece, legs] of ways.entries()) {
    await button(page, `Call ${PIECES[piece]}`).click();
    for (const [direction, cells] of legs.map((leg) => leg.split(' '))) {
      for (let cell = 0; cell < Number(cells); cell++) await page.keyboard.press(arrow(direction));
    }
  }
  // The last run of taps joins the queue after a pause.
  await expect(page.locator('.eg-draft')).toHaveCount(0);
  await saved(page);
  await page.reload();
  await expect(page.getByText('Queued')).toHaveCount(3);
  await button(page, 'Walk to Controls').click();
  for (const [piece, legs] of ways.entries()) await drive(page, PIECES[piece], legs.length);
  await leaveTogether(page);
});

test('a reload keeps the time, and the next gate the station', async ({ page }) => {
  await page.goto('./#/game/exit-gate/gates');
  await choose(page, 'Your station', 'Solution');
  await button(page, 'Play: Practice').click();
  const gauges = page.locator('.eg-gauges');
  const seconds = async () => Number(/0:(\d\d)/.exec(await gauges.textContent())[1]);
  await page.getByRole('button', { name: 'A goes' }).click();
  await expect.poll(seconds).toBeGreaterThan(2);
  await page.reload();
  expect(await seconds()).toBeGreaterThan(2);
  await callGoals(page);
  await expect(heading(page, 'Everyone is out!')).toBeVisible({ timeout: 120_000 });
  await button(page, 'Next gate: 3×3').click();
  await expect(gauges).toContainText('3×3');
  await expect(button(page, 'Solution: you are here')).toBeVisible();
});
