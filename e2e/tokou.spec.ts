import { expect } from '@playwright/test';
import { workbook } from '../tests/workbook.ts';
import { button, choose, downloaded, expectAccessible, heading } from './arcade.ts';
import { saved, stranger, test, upload } from './arcade.ts';
import { afterFight, card, cardAt, cardsIn, drag, energy, expectRow } from './tokou-table.ts';
import { openDeal, playTurn, pointOn } from './tokou-table.ts';

const CENTRE = { x: 900, y: 400 };
const MARKUP = '<img src=x onerror=go()>';

test('a player drags, reorders, takes back, reloads and finishes a match', async ({ page }) => {
  await openDeal(page, 14);
  await drag(page, card(page, 'hand', 'melee1'), CENTRE);
  await drag(page, card(page, 'hand', 'range1'), CENTRE);
  await expectRow(page, 'plan', 'melee1 range1');
  await expect(energy(page)).toHaveText('1');

  await drag(page, card(page, 'hand', 'range2'), CENTRE);
  await expect(page.getByText('Lantern Comet costs 3 energy, and you have 1 left.')).toBeVisible();
  await expectRow(page, 'hand', 'range2 special1 special2 special2');

  await drag(page, card(page, 'hand', 'special1'), { x: 450, y: 400 }, async () => {
    await expect(card(page, 'plan', 'melee1')).toHaveAttribute('data-place', '1');
  });
  await expectRow(page, 'plan', 'special1 melee1 range1');
  await drag(page, card(page, 'plan', 'special1'), CENTRE);
  await expectRow(page, 'plan', 'melee1 range1 special1');
  await expect(page.getByRole('list', { name: 'Combos in your plan' })).toContainText(
    'Three Paths',
  );
  await expectAccessible(page);

  await drag(page, card(page, 'plan', 'special1'), { x: 300, y: 780 });
  await expect(energy(page)).toHaveText('1');
  await drag(page, card(page, 'hand', 'range2'), { x: 1100, y: 780 });
  await expectRow(page, 'hand', 'special1 special2 special2 range2');

  await saved(page);
  await page.reload();
  await expectRow(page, 'plan', 'melee1 range1');
  await button(page, 'End Turn').click();
  await expect(page.getByRole('list', { name: 'Attack queue' })).toContainText('Foxfire');
  for (let turn = 1; !(await afterFight(page, turn)); turn++) await playTurn(page);
  await expect(page.getByRole('dialog')).toContainText(/in turn \d+\. \w+ had \d+ health left/);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Watch the replay' }).click();
  await expect(cardsIn(page, 'hand')).toHaveCount(6);
});

test('keys do all that dragging does, and open the combo book', async ({ page }) => {
  await openDeal(page, 80);
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await press('ArrowRight');
  await expect(cardAt(page, 'hand', 0)).toBeFocused();
  await press('Enter ArrowDown Enter q');
  await expectRow(page, 'plan', 'range1 melee1');
  await press('Enter q');
  await expectRow(page, 'hand', 'range2 special1 special2 range1 special2');
  await button(page, 'Hint').click();
  await expect(page.locator('.tokou-desk [data-pointed=true]')).toHaveCount(1);
  await press('c');
  await expect(page.getByRole('dialog')).toContainText('One-Two');
  await expectAccessible(page);
  await press('c f');
  await expect(page.getByRole('list', { name: 'Attack queue' })).toContainText('Ember Jab');
});

test('on one device, the fight shows no hand, and the handover follows it', async ({ page }) => {
  await page.goto('./#/setup/tokou');
  await choose(page, 'Who plays Right', 'Person');
  await button(page, 'Start the match').click();
  for (let seat = 0; seat < 2; seat++) {
    await expect(heading(page, `Pass the device to Player ${seat + 1}`)).toBeVisible();
    await button(page, 'Ready').click();
    await playTurn(page);
  }
  await expect(page.locator('.tokou-duel[data-fighting=true]')).toBeVisible();
  await expect(page.locator('.tokou-held')).toHaveCount(0);
  await expect(heading(page, 'Pass the device to Player 1')).toBeVisible();
});

test('online, a plan that is taken back can be changed, and a reload leaves it unsent', async ({
  page,
  browser,
  request,
  baseURL,
}) => {
  const clock = { moveSeconds: 600, penalty: 'random-move' };
  const data = { game: 'tokou', name: 'First', seed: 'lesson', clock };
  const { id, token } = await (await request.post('api/v1/matches', { data })).json();
  await page.goto(`./#/online/${id}?seat=${token}&game=tokou`);
  const friend = await stranger(browser, `${baseURL}/#/online/${id}`);
  await friend.getByLabel('Your name').fill('Second');
  await button(friend, 'Sit here, as Right').click();
  for (const slot of ['melee1', 'range1']) await card(page, 'hand', slot).press('Enter');
  await button(page, 'End Turn').click();
  await expect(page.getByText('Your plan is in')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await button(friend, 'Allow').click();
  await expect(page.getByText('A move was taken back')).toBeVisible();
  await saved(page);
  await page.reload();
  await expectRow(page, 'plan', 'melee1 range1');
  await card(page, 'plan', 'melee1').press('Enter');
  await expectRow(page, 'plan', 'range1');
  await expect(button(page, 'End Turn')).toBeEnabled();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('taps play, swap and take back, and a finger drags', async ({ page }) => {
    await openDeal(page, 80);
    const tap = async (target) => {
      const { x, y } = await pointOn(target);
      await page.touchscreen.tap(x, y);
    };
    await tap(cardAt(page, 'hand', 0));
    await expectRow(page, 'plan', 'melee1');
    const from = await pointOn(cardAt(page, 'hand', 0));
    const finger = await page.context().newCDPSession(page);
    for (const [type, ...touchPoints] of [
      ['touchStart', from],
      ['touchMove', { x: 200, y: 600 }],
      ['touchMove', { x: 330, y: 500 }],
      ['touchEnd'],
    ]) {
      await finger.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await expectRow(page, 'plan', 'melee1 range1');
    await button(page, 'Swap cards 1 and 2').tap();
    await expectRow(page, 'plan', 'range1 melee1');
    await tap(cardAt(page, 'plan', 0));
    await expectRow(page, 'plan', 'melee1');

    await expectRow(page, 'hand', 'range2 special1 special2 special2 range1');
    const timestamp = Date.now() / 1000;
    const touchPoints = [await pointOn(cardAt(page, 'hand', 0))];
    await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    const lifted = { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 1 };
    await finger.send('Input.dispatchTouchEvent', lifted);
    await button(page, 'Move hand card 1 right').tap();
    await expectRow(page, 'hand', 'special1 range2 special2 special2 range1');
  });
});

test('a designer saves the card table, is told of a fault, and plays with new cards', async ({
  page,
}) => {
  await page.goto('./#/setup/tokou');
  const table = await downloaded(page, 'Save the card table');
  await upload(
    page,
    'Load a card table',
    'mine.csv',
    table.replace('Ember Jab,1', 'Ember Jab,one'),
  );
  await expect(page.getByText('mine.csv: row 2, Cost: "one" is not a number.')).toBeVisible();
  await upload(
    page,
    'Load a card table',
    'mine.csv',
    table.replace(/^(Kaen,[^,]+),[^,]+/gm, `$1,${MARKUP}`).replaceAll(',', ';'),
  );
  await expect(page.getByText(MARKUP)).toHaveCount(7);
  await button(page, 'Start the match').click();
  await expect(cardAt(page, 'hand', 0)).toContainText(MARKUP);
});

test('a designer loads the cards from a workbook, and is asked which tab', async ({ page }) => {
  await page.goto('./#/setup/tokou');
  const table = await downloaded(page, 'Save the card table');
  const rowsOf = (text) =>
    text
      .trim()
      .split('\r\n')
      .map((line) => line.split(','));
  const tabs = {
    Ideas: [['More kicks']],
    Old: rowsOf(table),
    'Cards v2': rowsOf(table.replace('Ember Jab', 'Señor’s Jab')),
  };
  await upload(page, 'Load a card table', 'mine.xlsx', workbook(tabs));
  const question = page.getByRole('dialog', { name: 'Which tab of mine.xlsx?' });
  await expect(question.locator('.dialog-body').getByRole('button')).toHaveText([
    'Old',
    'Cards v2',
  ]);
  await page.keyboard.press('Escape');
  await expect(page.getByText('mine.xlsx was not read: no tab was chosen.')).toBeVisible();
  await upload(page, 'Load a card table', 'mine.xlsx', workbook(tabs));
  await button(page, 'Cards v2').click();
  await expect(page.getByText('mine.xlsx#Cards v2')).toBeVisible();
  await expect(page.getByText('Señor’s Jab')).toBeVisible();
});

test('the first lesson follows each card, and refuses a stray one', async ({ page }) => {
  await page.goto('./#/learn/tokou');
  await card(page, 'hand', 'special1').press('Enter');
  await expect(page.getByText('for now follow the pointer')).toBeVisible();
  for (const slot of ['melee1', 'range1']) await card(page, 'hand', slot).press('Enter');
  await expectRow(page, 'plan', 'melee1 range1');
  await button(page, 'End Turn').click();
  await button(page, 'Next lesson').click();
  await expect(heading(page, 'Order makes combos')).toBeVisible();
  await expect(cardsIn(page, 'hand')).toHaveCount(6);
});
