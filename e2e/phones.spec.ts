// Every game is played by touch on four phones, and nothing is covered, cut off or out of sight.
import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import endless from '../src/games/endless/rules/index.ts';
import exitGate from '../src/games/exit-gate/rules/index.ts';
import nyqist from '../src/games/nyqist/rules/index.ts';
import smuggler from '../src/games/smuggler/rules/index.ts';
import spellblade from '../src/games/spellblade/rules/index.ts';
import { parseTicks } from '../src/games/spellblade/rules/input.ts';
import tokou from '../src/games/tokou/rules/index.ts';
import xando from '../src/games/xando/rules/index.ts';
import zulzo from '../src/games/zulzo/rules/index.ts';
import { button, cell, heading, openCells, stranger, test } from './arcade.ts';
import { auditLayout } from './layout-audit.ts';
import { expectEndingFits, expectFits, matchOf, openMatch, playUntil } from './phone.ts';
import { frames, holdFrames, padPlays } from './spellblade-frames.ts';
import { afterFight, cardsIn, pointOn } from './tokou-table.ts';
import { hearAll, openDoor, reason, talk } from './zulzo-climber.ts';

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

const named = (page: Page, start: string) =>
  page.getByRole('button', { name: new RegExp(`^${start}`) });
const linkOf = (page: Page) => page.getByLabel('Link to this match').inputValue();

test('the audit finds a planted fault of each kind', async ({ page }) => {
  const key = (style: string, text = 'Go') =>
    `<button style="position: absolute; width: 60px; height: 40px; ${style}">${text}</button>`;
  const planted = {
    '"Stop" overlaps "Go"': key('left: 0') + key('left: 40px', 'Stop'),
    '"Go" is covered by "lid"': `${key('')}<div class="lid" style="position: fixed; inset: 0; background: red"></div>`,
    '"Go" is cut off': key('left: -30px'),
    '"Go" is too small to press': key('height: 14px'),
    '"A long word" is cut off': '<p style="width: 30px; overflow: hidden"><nobr>A long word</nobr>',
    '"Two" overlaps "One"': '<p style="height: 0; margin: 0">One</p><p style="margin: 0">Two</p>',
    '"Tiny" is too small to read': '<p style="font-size: 7px">Tiny</p>',
    'The page scrolls sideways': '<div style="width: 541px; height: 9px"></div>',
    '"Wide" scrolls sideways': '<div style="overflow: auto"><p style="width: 541px">Wide</p></div>',
    '"Maze" has only 105 px': '<mark style="display: block; height: 105px">Maze</mark>',
    '"Hint" is out of sight': '<mark style="position: absolute; top: 900px">Hint</mark>',
  };
  for (const [fault, html] of Object.entries(planted)) {
    await page.setContent(`<!doctype html>${html}`);
    expect(
      await auditLayout(page, { least: html.includes('<mark') ? { mark: 200 } : {} }),
    ).toContain(fault);
  }
  await page.setContent(`<!doctype html>${key('left: 0')}${key('left: 70px', 'Stop')}`);
  expect(await auditLayout(page)).toEqual([]);
});

test('XANDO', async ({ page }) => {
  const needed = ['.status p', '[data-cell]', '.health', '.hand .card'];
  await openMatch(page, matchOf(xando));
  await cell(page, 'f4').tap();
  await expect(page.getByText('Preview:')).toBeVisible();
  await expectFits(page, 'xando start', { needed });
  await openMatch(page, playUntil(matchOf(xando), 'random'));
  await page.locator('.hand[data-near=true] .card').first().tap({ force: true });
  await expectFits(page, 'xando late', { needed });
  const over = page.getByRole('banner').getByRole('button', { name: 'Play again' });
  while (!(await over.isVisible())) {
    await openCells(page).first().tap();
    await expect(openCells(page).first().or(over)).toBeVisible();
  }
  await expectEndingFits(page, 'xando');
});

test('Endless', async ({ page }) => {
  const needed = ['.en-counter', '.en-camera'];
  await openMatch(page, matchOf(endless, { target: 0 }));
  const middle = page.locator('[data-resting-on="0,0"]');
  await expect(middle).toBeAttached();
  await expectFits(page, 'endless start', { needed: [...needed, '.en-caption'] });
  await middle.tap({ force: true });
  await expect(page.getByRole('log')).toContainText('X marks');
  const late = matchOf(endless, { target: 0, assist: true });
  await openMatch(
    page,
    playUntil(late, 'random', () => late.length > 30),
  );
  // The cursor is a control, so the audit sees what lies over its tile.
  await page.locator('.en-cursor').focus();
  for (const key of ['Up', 'Left'].flatMap((way) => Array(4).fill(`Arrow${way}`)))
    await page.keyboard.press(key);
  await expectFits(page, 'endless late', { needed });
  await button(page, 'Call it a day').tap();
  await expectEndingFits(page, 'endless');
});

test('Smuggler', async ({ page }) => {
  const needed = ['[data-zone] text', '.smuggler-menu button', '.smuggler-comms'];
  const ids = ['home', 'pebble', 'buoy', 'cinder', 'meadow', 'forge', 'market'];
  const { level: first } = matchOf(smuggler).options;
  const level = {
    ...first,
    goal: 'meadow',
    zones: ids.map((id, at) => ({ id, cargo: at === 0 ? first.zones[0].cargo : {} })),
    routes: ids.map((from, at) => ({ from, to: ids[(at + 1) % ids.length] })),
  };
  await openMatch(page, matchOf(smuggler, { level }));
  await expectFits(page, 'smuggler seven zones', { needed });
  await openMatch(page, matchOf(smuggler, {}, 'the-dragnet'));
  await named(page, 'Egg,').tap();
  await button(page, 'Fly to Buoy').tap();
  await expect(button(page, 'Rewind one flight')).toBeVisible();
  await expectFits(page, 'smuggler defeat', { needed });
  await openMatch(page, playUntil(matchOf(smuggler, {}, 'last-run'), 'hard'));
  await button(page, 'Lift off').tap();
  await expectEndingFits(page, 'smuggler');
});

test('Tokou Fight', async ({ page }) => {
  const allowances = {
    needed: ['.tokou-health', '.tokou-energy', '.tokou-go'],
    least: { '.tokou-held': 50 },
    fanned: '.tokou-held, .tokou-swap',
  };
  await openMatch(page, matchOf(tokou, { health: 1, openingHand: 10 }), ['You', 'Easy bot']);
  await expect(cardsIn(page, 'hand')).toHaveCount(10);
  await expect(page.getByText('Hold a card to read it')).toBeVisible();
  await expectFits(page, 'tokou ten cards', allowances);
  const { x, y } = await pointOn(
    cardsIn(page, 'hand').and(page.locator('[data-affordable=true]')).first(),
  );
  await page.touchscreen.tap(x, y);
  await expect(cardsIn(page, 'plan')).toHaveCount(1);
  await expectFits(page, 'tokou plan', allowances);
  await page.keyboard.press('Shift');
  await cardsIn(page, 'hand')
    .filter({ has: page.locator('.tokou-tips') })
    .last()
    .focus();
  await expectFits(page, 'tokou keywords', { needed: ['.tokou-tips'], fanned: '.tokou-duel' });
  await button(page, 'End Turn').tap();
  for (let turn = 1; !(await afterFight(page, turn)); turn++) await button(page, 'End Turn').tap();
  await expectEndingFits(page, 'tokou');
});

test('Tower of Zulzo', async ({ page }) => {
  const allowances = {
    needed: ['.zulzo-hud', '.zulzo-talk > :first-child > :first-child'],
    panned: '.zulzo-world',
  };
  await openMatch(page, matchOf(zulzo, {}, '4-4'));
  await button(page, 'Skip').tap();
  await button(page, 'Hint').tap();
  await expect(talk(page)).toContainText('You have not heard');
  await expectFits(page, 'zulzo hint', allowances);
  await button(page, 'Log').tap();
  await hearAll(page, 'tap');
  await expectFits(page, 'zulzo log', { needed: ['.zulzo-hud'] });
  const { traps } = await reason(page);
  await button(page, 'Rooms').tap();
  await openDoor(page, traps[0], 'tap');
  await openDoor(page, traps[1], 'tap');
  await expectFits(page, 'zulzo fall', { ...allowances, needed: ['.zulzo-talk button'] });
  const climb = playUntil(matchOf(zulzo, {}, '1-1'), 'hard');
  const { floor, safe } = climb.copyState().puzzle;
  await openMatch(page, climb);
  await openDoor(page, floor.doors[safe].number, 'tap');
  await expectEndingFits(page, 'zulzo');
});

test('Nyqist, and its table', async ({ page, browser }) => {
  const needed = ['.ny-command button', '.ny-hud li'];
  const first = (group: string) =>
    page.getByRole('group', { name: group }).getByRole('button').first();
  await openMatch(page, matchOf(nyqist, {}, 'loft'));
  await expectFits(page, 'nyqist story', { needed: ['.ny-prologue button'] });
  await button(page, 'Skip the story').tap();
  await expect(first('Actions')).toBeVisible();
  await expectFits(page, 'nyqist menu', { needed });
  await first('Actions').tap();
  await expectFits(page, 'nyqist targets', { needed });
  await openMatch(page, playUntil(matchOf(nyqist, {}, 'square'), 'hard'));
  for (;;) {
    // Clicked within the page, since the animation may end between a look and a tap.
    await page.waitForFunction(() => {
      document.querySelector<HTMLElement>('.ny-idle .ny-item')?.click();
      return document.querySelector('[aria-label=Actions], .ny-banner');
    });
    if (await page.locator('.ny-banner').isVisible()) break;
    await first('Actions').tap();
    await first('Targets').tap();
  }
  await expectEndingFits(page, 'nyqist');

  await page.goto('./#/game/nyqist/table');
  await button(page, 'Host it online').tap();
  await button(page, 'Create the match').tap();
  const player = await stranger(browser, await linkOf(page), { hasTouch: true });
  await button(player, 'Sit here, as Party').tap();
  await expect(button(player, 'Ready')).toBeVisible();
  await expectFits(player, 'table muster', { needed: ['.ny-spread button'] });
  await button(player, 'Ready').tap();
  await button(page, 'Begin the battle').tap();
  await expect(player.getByRole('group', { name: 'Actions' })).toBeVisible();
  await expectFits(player, 'table player', { needed: ['.ny-command button'] });
  await expectFits(page, 'table master', { needed: ['.ny-desk button'] });
});

test('Exit Gate, alone and online', async ({ page, browser }) => {
  const allowances = {
    needed: ['.eg-station button', '.eg-station header p', '.eg-gauges'],
    panned: '.eg-maze',
  };
  await openMatch(page, matchOf(exitGate, { players: 1, hazards: 8, ordered: true }));
  await button(page, 'Walk to Solution').tap();
  for (const piece of 'ABC') await named(page, `.*${piece} goes`).tap();
  await expectFits(page, 'gate solution', allowances);
  await button(page, 'Walk to Board').tap();
  await button(page, 'Call A').tap();
  await page.locator('[data-call]').first().tap();
  await expectFits(page, 'gate board', allowances);
  await button(page, 'Walk to Controls').tap();
  await button(page, 'Press up').tap();
  await expectFits(page, 'gate controls', allowances);
  await button(page, 'Call out').tap();
  await expectFits(page, 'gate call out', { needed: ['dialog button'] });
  await button(page, 'Scrap that').tap();
  await openMatch(
    page,
    playUntil(matchOf(exitGate, { players: 1, width: 2, height: 2 }), 'normal'),
  );
  await expectFits(page, 'gate open', allowances);
  await button(page, 'Leave by the gate').tap();
  await expectEndingFits(page, 'gate');

  await page.goto('./#/game/exit-gate/gates');
  await button(page, 'With friends: One gate').tap();
  await page.getByRole('textbox', { name: 'Players' }).fill('2');
  await page.getByLabel('Seed (optional)').fill('phones');
  await button(page, 'Create the match').tap();
  const friend = await stranger(browser, await linkOf(page));
  await button(friend, 'Sit here, as Controls').click();
  await button(page, 'Call A').tap();
  await expectFits(page, 'gate online', { ...allowances, least: { '.eg-monitor': 190 } });
  await page.setViewportSize({ width: 1440, height: 900 });
  const cellPixels = () =>
    page
      .locator('[data-call]')
      .first()
      .evaluate((dot: SVGGraphicsElement) => dot.parentElement.getScreenCTM().a);
  await expect.poll(cellPixels).toBeGreaterThanOrEqual(18);
  expect(await auditLayout(page, allowances)).toEqual([]);
});

test('Spellblade', async ({ page }) => {
  await holdFrames(page);
  const least = { '.sb-plate': 320, '[data-key]': 30 };
  await page.goto('./#/play/spellblade');
  await expect(page.locator('.sb-canvas canvas')).toBeVisible();
  await expectFits(page, 'spellblade title');
  await button(page, 'Begin the story').tap();
  await page.locator('[data-key=right]').tap();
  await frames(page, 1);
  await expectFits(page, 'spellblade sign', { needed: ['.sb-narration p'], least });
  const recordings = readFileSync('src/games/spellblade/content/recordings.json', 'utf8');
  const moves = parseTicks(JSON.parse(recordings).finish);
  const match = matchOf(spellblade);
  for (const move of moves.slice(0, -12)) match.play(0, move);
  await openMatch(page, match);
  await expect(page.locator('.sb-canvas canvas')).toBeVisible();
  await button(page, 'Read on').tap();
  await expectFits(page, 'spellblade late', { least });
  await padPlays(page, moves.slice(-12));
  await expectEndingFits(page, 'spellblade');
});

test('sys:logic', async ({ page }) => {
  const allowances = {
    isLong: true,
    panned: '.sl-window',
    spare: '.sl-window *, [data-port]',
    fanned: '[data-port], [data-cell]',
  };
  const constant = page
    .getByRole('group', { name: 'Modules' })
    .getByRole('button', { name: 'Constant' });
  await page.goto('./#/game/syslogic/quests');
  await named(page, 'First light').tap();
  await expect(button(page, 'Lumi')).toBeVisible();
  await expectFits(page, 'syslogic start', {
    ...allowances,
    needed: ['.sl-window', '.sl-machines button'],
  });
  await button(page, 'Lumi').tap();
  const needed = ['.sl-window', '.sl-grid', '.sl-tray', '.sl-advice'];
  await expectFits(page, 'syslogic refusal', { ...allowances, needed }, async () => {
    await constant.tap();
    await cell(page, 'g3').tap();
    await expect(page.getByText('That place is taken.')).toBeVisible();
  });
  await constant.tap();
  await cell(page, 'c3').tap();
  for (const port of ['c3.out', 'g3.in']) await page.locator(`[data-port="${port}"]`).tap();
  await button(page, 'Fast-forward').tap();
  await button(page, 'Try it').tap();
  await expect(heading(page, 'Lumi can do it!')).toBeVisible();
  await expectFits(page, 'syslogic ending', {
    ...allowances,
    needed: ['.sl-triumph :is(h2, .primary)'],
  });
});

/** Each page, with something that is there only once it has been drawn whole. */
const PAGES = {
  'setup/xando': 'Start the match',
  'game/smuggler/editor': 'Solvable in',
  'game/smuggler/generator': 'Generate',
  'game/smuggler/pacing': 'Last run',
  'game/nyqist/campaign': 'Minute Hand',
  'game/nyqist/enemies': 'Fight it',
  'game/nyqist/formulas': 'Fight with these',
  'game/nyqist/table': 'Host it online',
  'game/nyqist/loadouts': 'Run the playtests',
  'game/spellblade/maps': 'Play a map',
  'game/zulzo/tower': 'Wet Paint',
  'game/exit-gate/gates': 'Open a gate',
  'game/syslogic/editor': 'Play this quest',
};

test('the games’ pages and editors', async ({ page }) => {
  // A road, a graph and the tables of figures scroll within frames of their own.
  const panned = '.ny-road, .ny-scroll, .smuggler-scroll, .sl-graph';
  for (const [path, words] of Object.entries(PAGES)) {
    await page.goto(`./#/${path}`);
    await expect(page.getByText(words).first()).toBeVisible();
    await expectFits(page, `page ${path.replaceAll('/', ' ')}`, { panned });
  }
});
