import { expect, type Page } from '@playwright/test';
import { button, choose, expectAccessible, heading, test } from './arcade.ts';

const log = (page: Page) => page.getByRole('log');
const counter = (page: Page, letter: string) =>
  page.getByRole('region', { name: `${letter}’s counter` });

async function startTwoPlayers(page: Page, setUp = async () => {}) {
  await page.goto('./#/setup/endless');
  await choose(page, 'Who plays O', 'Person');
  await setUp();
  await button(page, 'Start the match').click();
  await expect(page.locator('[data-resting-on="0,0"]')).toBeAttached();
}

/** Walks the cursor to a tile with the arrows, and gives its place on screen. */
async function goTo(page: Page, tile: string) {
  const cursor = page.locator('[data-resting-on*=","]');
  await cursor.focus();
  const [fromX, fromY] = (await cursor.getAttribute('data-resting-on')).split(',').map(Number);
  const [x, y] = tile.split(',').map(Number);
  const steps = (count: number, key: string) => Array(Math.max(0, count)).fill(`Arrow${key}`);
  const across = [...steps(x - fromX, 'Right'), ...steps(fromX - x, 'Left')];
  for (const key of [...across, ...steps(y - fromY, 'Down'), ...steps(fromY - y, 'Up')]) {
    await page.keyboard.press(key);
  }
  const box = await page.locator(`[data-resting-on="${tile}"]`).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function pick(page: Page, tiles: string) {
  for (const tile of tiles.split(' ')) {
    await goTo(page, tile);
    await page.keyboard.press('Enter');
  }
}

/** `beyond` is how much further it goes, as a share of its length. */
async function drag(page: Page, from: string, to: string, beyond = 0) {
  const [start, last] = [await goTo(page, from), await goTo(page, to)];
  const end = { x: last.x + beyond * (last.x - start.x), y: last.y + beyond * (last.y - start.y) };
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

test.use({ viewport: { width: 900, height: 640 } });

test('the board fills and grows; one line is claimed, and a missed one is revealed', async ({
  page,
}) => {
  await startTwoPlayers(page, async () => {
    await page.getByRole('textbox', { name: 'Target' }).fill('0');
    await page.keyboard.press('Enter');
  });
  const middle = await goTo(page, '0,0');
  await page.mouse.click(middle.x, middle.y);
  await pick(page, '-1,-1 -1,0 0,-1 1,0');
  await expect(counter(page, 'X')).toContainText('0');
  await drag(page, '-1,0', '1,0', 0.4);
  await expect(counter(page, 'X').locator('b')).toHaveText('1');
  // O makes the top row, and marks again without claiming it.
  await pick(page, '1,-1 0,1 -1,1');
  await expect(log(page)).toContainText('The board grows to 5 by 5, and O opens the ring.');
  await expectAccessible(page);
  const usual = await goTo(page, '2,2');
  await button(page, 'Lower the camera').click();
  await expect.poll(() => goTo(page, '2,2')).not.toEqual(usual);
  await button(page, 'Centre the board').click();
  await expect.poll(() => goTo(page, '2,2')).toEqual(usual);
  await pick(page, '1,1');
  await expect(log(page)).toContainText('O marks 1 right 1 down.');
  await button(page, 'Call it a day').click();
  await expect(heading(page, 'Player 1 wins')).toBeVisible();
  await expect(page.getByRole('dialog')).toContainText('1 to 0, on a board of 5×5. O missed 1');
});

test('without WebGL the flat board plays, and a claim out of turn wins after a false one', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === '2d' ? getContext.call(this, kind, ...rest) : null;
    };
  });
  await startTwoPlayers(page, () => choose(page, 'Mode', 'Sudden'));
  await pick(page, '-1,0 -1,-1 0,0 0,-1 1,0');
  await pick(page, '1,-1 1,1');
  await drag(page, '1,1', '1,-1');
  await expect(counter(page, 'X')).toContainText('no claims');
  await pick(page, '-1,-1 1,-1');
  await expect(heading(page, 'Player 2 wins')).toBeVisible();
});

test('the clock marks a tile for a player who waits', async ({ page }) => {
  await page.goto('./#/setup/endless');
  await choose(page, 'Clock', 'On');
  await button(page, 'Start the match').click();
  await expect(heading(page, 'Your turn')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(log(page)).toContainText(/O marks.*X marks/);
});

test('whoever made a winning line first has a last call', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await startTwoPlayers(page, () => choose(page, 'Mode', 'Sudden'));
  await pick(page, '-1,0 -1,-1 0,0 0,-1 1,0 1,-1');
  await drag(page, '-1,-1', '1,-1');
  await expect(heading(page, 'X’s last call')).toBeVisible();
  await drag(page, '-1,0', '1,0');
  await expect(heading(page, 'Player 1 wins')).toBeVisible();
});
