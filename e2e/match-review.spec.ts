// The review of a finished match, on an author's plain rules.
import { resolve } from 'node:path';
import { expect } from '@playwright/test';
import { button, choose, expectAccessible } from './arcade.ts';
import { test } from './workshop.ts';

test('a review marks the losing move, shows the better one, and lets the player try again', async ({
  page,
  launch,
}) => {
  const url = await launch('serve', resolve('tests/games/tic-tac-toe.js'), '--no-learning');
  await page.goto(`${url}#/setup/tic-tac-toe`);
  await choose(page, 'Who plays Seat 1', 'Person');
  await button(page, 'Start the match').click();
  const moves = page.getByRole('region', { name: 'Legal moves' });
  const history = page.getByRole('region', { name: 'History' }).getByRole('listitem');
  // An edge is no answer to the centre. All that follows is forced, or lost already.
  for (const [made, cell] of ['4', '1', '0', '8', '6', '2'].entries()) {
    await moves.getByRole('button', { name: cell }).press('Enter');
    await page.keyboard.press('Shift');
    await expect(history).toHaveCount(made + 1);
  }
  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(page.getByRole('link', { name: 'Watch the replay' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Review' })).toHaveCount(0);
  await page.keyboard.press('Escape');
  await moves.getByRole('button', { name: '3' }).click();
  await page.getByRole('link', { name: 'Review' }).click();

  const marks = page.getByRole('region', { name: 'Moves that cost most' });
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(marks.getByRole('button')).toHaveText([
    /^2\. 1 Player 2.*gave away 50 points of chances\. That is proven\. Better: [0268]\.$/,
  ]);
  await marks.getByRole('button').click();
  await expect(moves.getByRole('button', { name: /^[0268] ?hint$/ })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Try again from here').click();
  await expect(page.getByRole('heading', { name: 'Seat 1 (you) to move' })).toBeVisible();
  await moves.getByRole('button', { name: '0' }).click();
  await expect(history).toHaveCount(3);
});
