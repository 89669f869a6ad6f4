import { expect, type Page } from '@playwright/test';
import { button, downloaded, expectAccessible, mark, marks, saved } from './arcade.ts';
import { test, upload } from './arcade.ts';

const games = (page: Page) => page.getByRole('region', { name: 'Games' }).getByRole('listitem');
const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const openLog = (page: Page) => page.goto('./#/lab/xando/playtests');

/** A match between two people, in which one board knocks a player out. */
async function startShortMatch(page: Page): Promise<void> {
  await page.goto('./#/setup/xando');
  await page.getByRole('group', { name: 'Who plays O' }).getByText('Person').click();
  await field(page, 'Health').fill('1');
  await button(page, 'Start the match').click();
}

test('finished and abandoned games are logged, with hints, rewinds and notes', async ({ page }) => {
  await openLog(page);
  await field(page, 'Tester on this device').fill('Tester 1');
  await startShortMatch(page);
  await mark(page, 'd4 a1');
  await button(page, 'Undo').click();
  await button(page, 'Hint').click();
  await expect(page.locator('.hint-ring')).toBeVisible();
  await mark(page, 'b2 e4 e2 f4');
  await field(page, 'Note for the playtest log').fill('=Over <i>too</i> soon');
  await page.getByRole('dialog').getByRole('button', { name: 'Play again' }).click();
  await expect(marks(page)).toHaveCount(0);
  await mark(page, 'a1');
  await saved(page);

  await openLog(page);
  await page.reload();
  await expect(games(page)).toHaveCount(2);
  await expect(games(page).first()).toContainText(/not finished.*Tester 1 · health=1 · 1 move/);
  await expect(games(page).last()).toContainText(/Player 1 won by tko.*1 hint · 1 rewind/);
  await expect(games(page).last()).toContainText('=Over <i>too</i> soon');
  await games(page).first().getByRole('button', { name: 'Edit the note' }).click();
  await field(page, 'Note').fill('Had to go');
  await button(page, 'Done').click();
  await expect(games(page).first()).toContainText('Had to go');
  await expectAccessible(page);

  expect(await downloaded(page, 'Export CSV')).toContain(
    `"'=Over <i>too</i> soon",rewind@2 hint@1`,
  );
  const log = await downloaded(page, 'Export JSON');
  const [left, finished] = JSON.parse(log).playtests;
  expect(left.moments).toEqual([{ kind: 'quit', move: 1 }]);
  expect(finished.seats[0]).toMatchObject({ score: 1, statistics: { boards: 1, health: 1 } });

  const theirs = { ...finished, id: 'theirs', tester: 'Tester 2' };
  const merged = JSON.stringify({ ...JSON.parse(log), playtests: [finished, theirs] });
  await upload(page, 'Import logs or sheets', 'log.json', merged);
  await expect(page.getByText('log.json: 1 game added, 1 here already.')).toBeVisible();
  await field(page, 'Tester').selectOption('Tester 2');
  await expect(games(page)).toHaveCount(1);
  await games(page).getByRole('link', { name: 'Watch the replay' }).click();
  await button(page, 'Last move').click();
  await expect(marks(page)).toHaveCount(finished.length);
  await button(page, 'Back').click();
  await expect(games(page)).toHaveCount(1);
});

test('changing a rule with Replay is no quit, and the log names the rule', async ({ page }) => {
  await startShortMatch(page);
  await mark(page, 'd4 a1');
  await button(page, 'Tune').click();
  await page.getByRole('group', { name: 'Tuning' }).getByText('Rules').click();
  await field(page, 'Board damage').fill('2');
  await page.keyboard.press('Enter');
  await button(page, 'Replay the moves').click();
  await expect(page.getByText('All 2 moves were replayed')).toBeVisible();
  await button(page, 'Close tuning').click();
  await mark(page, 'b2');
  await saved(page);

  await openLog(page);
  await expect(games(page).last()).toContainText('cut short by a change of rules');
  const { playtests } = JSON.parse(await downloaded(page, 'Export JSON'));
  expect(playtests[1]).toMatchObject({ reason: 'superseded', moments: [], rules: 'health=1' });
  expect(await downloaded(page, 'Export CSV')).toContain('health=1; boardDamage=2');
});

test('games on paper are typed in or imported, and charted beside a bot run', async ({ page }) => {
  await page.goto('./#/lab/xando');
  await field(page, 'Bot 0').selectOption('random');
  await button(page, 'Run the simulation').click();
  await expect(button(page, 'Export CSV')).toBeVisible();
  await page.getByRole('link', { name: 'Playtests' }).click();

  await button(page, 'Type in a paper game').click();
  await button(page, 'Add to the log').click();
  await expect(page.getByText('Say how the game came out.')).toBeVisible();
  await field(page, 'Result').selectOption('O won');
  const second = page.getByRole('group', { name: 'O', exact: true });
  await second.getByLabel('Side').selectOption('tempo');
  await second.getByLabel('Encore uses').fill('0');
  await expectAccessible(page);
  // Both presses land before the form has closed, as a quick double click does.
  await button(page, 'Add to the log').evaluate((add: HTMLElement) => [add.click(), add.click()]);
  await expect(games(page)).toContainText('X v O (tempo): O won');
  await expect(page.getByText('they have finished 1, and it takes at least 5')).toBeVisible();

  const heading = 'Club night\r\nWinner;Seat0.side;Seat0.power.encore;Snacks\r\n';
  await upload(page, 'Import logs or sheets', 'club.csv', `${heading}first;tempo;often;\r\n`);
  await expect(page.getByText(/club.csv.*row 3.*"often" is not a number/)).toBeVisible();
  await upload(
    page,
    'Import logs or sheets',
    'club.csv',
    heading + 'first;tempo;0;\r\n'.repeat(11),
  );
  await expect(
    page.getByText('11 games added. These columns were not read: Snacks.'),
  ).toBeVisible();
  const findings = page.getByRole('region', { name: 'Findings' });
  await expect(findings).toContainText('12 games by people, beside 240 bot games');
  await expect(findings).toContainText('People avoid Encore');
  await expect(page.getByRole('img', { name: /each was used/ })).toContainText('Encore: bots');
});
