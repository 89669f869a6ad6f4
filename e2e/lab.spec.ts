import { expect, type Page } from '@playwright/test';
import { button, downloaded, expectAccessible, heading, marks, test, upload } from './arcade.ts';

const findings = (page: Page) => page.getByRole('region', { name: 'Findings' });
const tab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Lab' }).getByRole('link', { name });
const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });

/** Random bots make every job quick. */
async function openLab(page: Page): Promise<void> {
  await page.goto('./');
  await page.getByRole('link', { name: 'Lab', exact: true }).click();
  await tab(page, 'Simulate').click();
  await field(page, 'Bot 0').selectOption('random');
}

async function simulate(page: Page, games: number, name: string): Promise<void> {
  await field(page, 'Games').fill(`${games}`);
  await button(page, 'Run the simulation').click();
  await expect(heading(page, name)).toBeVisible();
  await expect(button(page, 'Export CSV')).toBeVisible();
}

test('a run gives findings, exports and replays, and is compared after a change', async ({
  page,
}) => {
  await openLab(page);
  await simulate(page, 120, 'Run 1: standard rules, random');
  await expect(findings(page)).toContainText('120 games by random, seed 1');
  await expect(page.getByRole('img', { name: 'Chart: Matchups' })).toBeVisible();
  await expectAccessible(page);

  expect((await downloaded(page, 'Export CSV')).trim().split('\n')).toHaveLength(121);
  const html = await downloaded(page, 'Export HTML report');
  expect(html).toContain('<svg');
  expect(html).not.toMatch(/<script|<link|src=/);
  const file = await downloaded(page, 'Export JSON');
  const lengths: number[] = JSON.parse(file).records.map((record) => record.length);

  await field(page, 'Order').selectOption('Longest first');
  const longest = page.getByRole('link', {
    name: `Watch game ${lengths.indexOf(Math.max(...lengths))}`,
    exact: true,
  });
  await longest.click();
  await button(page, 'Last move').click();
  await expect(page.getByRole('slider', { name: 'Move' })).toHaveValue(`${Math.max(...lengths)}`);
  await button(page, 'Back').click();
  await expect(field(page, 'Order')).toHaveValue('longest');
  await expect(longest).toBeInViewport();

  await button(page, 'Change the rules').click();
  await field(page, 'Health').fill('4');
  await button(page, 'Close').click();
  await simulate(page, 120, 'Run 2: health=4, random');
  await button(page, 'Compare with the run before').click();
  await expect(findings(page)).toContainText('What changed: health: 16 → 4');
  await expect(findings(page)).toContainText(/Length in moves fell .* more than noise/);
  await expectAccessible(page);

  await page.reload();
  await button(page, 'Delete Run 1: standard rules, random').click();
  await button(page, 'Delete for good').click();
  await upload(page, 'Import run', 'broken.json', file.replace('"games":120', '"games":-1'));
  await expect(page.getByText('broken.json: plan.games:')).toBeVisible();
  await upload(page, 'Import run', 'before.json', file);
  await page.getByRole('link', { name: 'before', exact: true }).click();
  await expect(findings(page)).toContainText('120 games by random');
});

test('a run streams, stops with its workers, and opens a game that it did not keep', async ({
  page,
}) => {
  await openLab(page);
  await field(page, 'Games').fill('100,000,000');
  await button(page, 'Run the simulation').click();
  await expect(findings(page)).toContainText('So far.');
  await expect(field(page, 'Game number')).toBeVisible();
  expect(page.workers().length).toBeGreaterThan(0);
  await button(page, 'Stop').click();
  await expect(findings(page)).toContainText('Stopped early');
  await expect.poll(() => page.workers().length).toBe(0);

  await field(page, 'Game number').fill('5000');
  await button(page, 'Watch').click();
  await button(page, 'Next move').click();
  await expect(marks(page)).toHaveCount(1);
});

test('sweep, tune and ladder answer, and their results outlast a reload', async ({ page }) => {
  await openLab(page);
  await tab(page, 'Sweep').click();
  await field(page, 'Values of variable 1').fill('4, 400');
  await button(page, 'Run the sweep').click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('health: Too big');
  await field(page, 'Values of variable 1').fill('4, 40');
  await button(page, 'Run the sweep').click();
  await expect(findings(page)).toContainText(
    /Ends by tko: from 100.* at health=4 to 0.* at health=40/,
  );
  await field(page, 'Plot another metric').selectOption('Boards won');
  await expect(page.getByRole('img', { name: 'Chart: Boards won' })).toBeVisible();
  expect(await downloaded(page, 'Export CSV')).toContain('health,metric,count');
  await expectAccessible(page);

  await tab(page, 'Ladder').click();
  for (const bot of [3, 2]) await button(page, `Remove bot ${bot}`).click();
  await button(page, 'Run the ladder').click();
  await expect(findings(page)).toContainText('easy beats random');
  await expect(page.getByRole('img', { name: 'Chart: Elo rating' })).toBeVisible();

  await tab(page, 'Tune').click();
  await field(page, 'Target metric').selectOption('Ends by tko');
  await field(page, 'Target value').fill('100%');
  await field(page, 'Values of variable 1').fill('4, 40');
  await button(page, 'Run the search').click();
  await expect(findings(page)).toContainText('The best setting found is health=4.');
  await expect(findings(page)).toContainText('on fresh seeds');
  await expectAccessible(page);
  await button(page, 'Use this setting').click();
  await expect(page.getByRole('region', { name: 'Settings' })).toContainText('health=4');

  await tab(page, 'Ladder').click();
  await page.reload();
  await expect(findings(page)).toContainText('easy beats random');
});

test('a sweep studies what was asked, or says why not', async ({ page }) => {
  await openLab(page);
  await tab(page, 'Sweep').click();
  await field(page, 'Games a value').fill('12');
  await field(page, 'Variable 1').selectOption('decks.0');
  await button(page, 'Run the sweep').click();
  await expect(findings(page)).toContainText('Playing all matchups would override decks.0');
  await expect(button(page, 'Run the sweep')).toBeEnabled();
  await field(page, 'Variable 1').selectOption('mode');
  await button(page, 'Run the sweep').click();
  await expect(findings(page)).toContainText('have no sides, and were played without matchups');
  expect(await downloaded(page, 'Export CSV')).toContain(',mode=classic,random');

  await page.goto('./#/lab/spellblade');
  await expect(page.getByText("Bots can't play Spellblade")).toBeVisible();
  await expect(button(page, 'Run the simulation')).toBeDisabled();
});

test('bad input gets its cause, and a fault its seed and moves', async ({ page }) => {
  // The workers' random numbers fail some way into the first game.
  const sabotage = `{
    const { imul } = Math;
    let calls = 0;
    Math.imul = (a, b) => {
      if (++calls > 50000) throw new Error('out of dice');
      return imul(a, b);
    };
  }`;
  await page.route(/lab-worker.*\.js$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: sabotage + (await response.text()) });
  });
  await page.goto('./#/lab/xando');
  const alert = page.getByRole('main').getByRole('alert');
  await field(page, 'Games').fill('lots');
  await button(page, 'Run the simulation').click();
  await expect(alert).toHaveText('The number of games must be a whole number, not "lots".');
  await field(page, 'Games').fill('100');
  await button(page, 'Run the simulation').click();
  await expect(alert).toContainText(/threw: out of dice.*Seed1\/\d+Moves[a-i]\d/);
});
