// A playtest round, from the designer's form through testers' phones and back.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import express from 'express';
import { button, choose, downloaded, expectAccessible, heading, stranger } from './arcade.ts';
import { BIN, test } from './workshop.ts';

const KEY = 'a-key-for-these-tests';
const SMALL = { viewport: { width: 375, height: 553 }, hasTouch: true };
const NOTE = '=cmd() <script>alert(1)</script>';

const RULES = `import { z } from 'zod';
export default {
  id: 'race',
  title: 'Race',
  options: z.strictObject({ goal: z.int().default(4) }),
  rules: ({ goal }) => ({
    seats: 2,
    setup: () => ({ steps: 0 }),
    actors: ({ steps }) => [steps % 2],
    moves: ({ steps }, seat, out) => out.push('step', ...(steps === 0 && goal > 5 ? ['trip'] : [])),
    apply(state, seat, move) {
      if (move === 'trip') throw new Error('a loose lace');
      state.steps++;
    },
    outcome: ({ steps }) => (steps < goal ? undefined : { scores: [1, 0], reason: 'home' }),
  }),
};`;

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const history = (page: Page) => page.getByRole('region', { name: 'History' }).getByRole('listitem');
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function step(page: Page, total: number) {
  await button(page, 'step').click();
  await expect(history(page)).toHaveCount(total);
}

async function expectFinding(designer: Page, text: string) {
  await expect(async () => {
    await button(designer, 'Refresh').click();
    await expect(region(designer, 'Findings')).toContainText(text, { timeout: 500 });
  }).toPass({ timeout: 30_000 });
}

test('a round gathers what testers agree to send, and keeps it through a change of rules', async ({
  page,
  browser,
  folder,
  launch,
}) => {
  process.env.PLAYBENCH_DESIGNER_KEY = KEY;
  const rules = join(folder, 'race.js');
  writeFileSync(rules, RULES);
  const url = await launch('serve', 'race.js', '--no-learning');
  const signIn = async (server: string, path: string) => {
    await page.goto(`${server}#/${path}`);
    await page.getByLabel("The designer's key").fill(KEY);
    await button(page, 'Open the rounds').click();
  };
  await signIn(url, 'rounds');
  await button(page, 'Add a variant').click();
  await page.getByLabel('Changed options').last().fill('goal=8');
  await expectAccessible(page);
  await button(page, 'Start the round').click();
  const invitation = await page.getByRole('textbox', { name: 'Link for testers' }).inputValue();

  // Ann declines and plays, then agrees, and finishes a match while offline.
  const ann = await stranger(browser, invitation, SMALL);
  const sent: string[] = [];
  ann.on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));
  await expect(heading(ann, 'Will you help')).toBeVisible();
  await expectAccessible(ann);
  await link(ann, 'Play without sending anything').click();
  await step(ann, 2);
  await ann.goto(invitation);
  await expect(heading(ann, 'Will you help')).toBeVisible();
  expect(sent).toEqual([]);
  await button(ann, 'Agree and take part').click();
  await button(ann, 'Start a match').click();
  await step(ann, 2);
  await ann.context().setOffline(true);
  await button(ann, 'Flag this moment').click();
  await choose(ann, 'This moment is', 'Confusing');
  await ann.getByLabel('What happened?').fill(NOTE);
  await button(ann, 'Send the flag').click();
  await step(ann, 4);
  await ann.getByRole('dialog').getByRole('button', { name: 'On to the questions' }).click();
  await choose(ann, 'How much fun was it?', '4');
  await ann.getByLabel('What would you change?').fill(NOTE);
  await button(ann, 'Send the answers').click();
  await expect(ann.getByText('Waiting in this browser: 1.')).toBeVisible();
  const phone = ann.context();
  await ann.close();
  await phone.setOffline(false);
  const again = await phone.newPage();
  await again.goto(url);
  await expectFinding(page, '1 match from 1 tester: 1 finished');
  await expect(region(page, 'Matches')).toContainText('The tester won · 4 moves');
  await expect(page.getByRole('main')).not.toContainText(/level/i);
  await expect(region(page, 'What would you change?')).toContainText(NOTE);

  // Bob comes by a build on another origin, gets the other variant, and finds its fault.
  execFileSync(
    process.execPath,
    [BIN, 'build', 'race.js', '--no-learning', '--playtest', invitation],
    { cwd: folder, stdio: 'ignore' },
  );
  const site = express()
    .use(express.static(join(folder, 'dist')))
    .listen(0, '127.0.0.1');
  await once(site, 'listening');
  const address = site.address();
  const bob = await stranger(
    browser,
    `http://127.0.0.1:${typeof address === 'object' && address?.port}/`,
    SMALL,
  );
  await button(bob, 'Agree and take part').click();
  await button(bob, 'Start a match').click();
  await button(bob, 'trip').click();
  await button(bob, 'Back').click();
  await button(bob, 'Skip them').click();
  await expectFinding(page, 'a loose lace');
  await expect(region(page, 'Errors')).toContainText('It happened again on the server.');
  await expectAccessible(page);
  expect(await downloaded(page, 'Export CSV')).toContain(`"'${NOTE}"`);
  await button(bob, 'Withdraw what I sent').click();
  await button(bob, 'Withdraw').click();
  await expect(heading(bob, 'Will you help')).toBeVisible();
  await expectFinding(page, '1 match from 1 tester');
  site.close();

  // Ann hosts an online table, and her friend is asked first.
  await again.goto(invitation);
  await button(again, 'Play online with others').click();
  const friend = await stranger(browser, await again.getByLabel('Link to this match').inputValue());
  await button(friend, 'Agree and take part').click();
  await friend.getByRole('button', { name: /^(Sit|Take)/ }).click();
  for (const [turn, player] of [again, friend, again, friend].entries())
    await step(player, turn + 1);
  await expectFinding(page, '2 matches from 2 testers: 2 finished');

  // The flag still opens on the old rules, in which its moves are legal.
  writeFileSync(rules, readFileSync(rules, 'utf8').replace("push('step'", "push('leap'"));
  await signIn(
    await launch('serve', 'race.js', '--no-learning'),
    `rounds/${invitation.slice(-16)}`,
  );
  await region(page, 'Flags').getByRole('link', { name: 'See move 2' }).click();
  await expect(page.locator('.replay-note')).toContainText(`Confusing: ${NOTE}`);
  await expect(history(page)).toHaveText([/step/, /step/]);
});
