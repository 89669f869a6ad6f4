// Games on the tabletop kit, with no view of their own, and the same parts in a view that is written by hand.
import { execFile } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, type Locator, type Page } from '@playwright/test';
import { button, choose, expectAccessible, pressAnew, saved } from './arcade.ts';
import { PAD, pressPad } from './gamepad.ts';
import { expectFits } from './phone.ts';
import { BIN, test } from './workshop.ts';

const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const lit = (within: Locator) => within.locator('[data-lit=true]');
const bar = (page: Page) => page.getByRole('region', { name: 'Your move' });
const log = (page: Page) => page.getByRole('region', { name: 'Log' });
const heard = (page: Page) => page.getByRole('log', { name: 'Announcements' });

function copy(folder: string, template: string) {
  cpSync(`templates/${template}`, join(folder, template), { recursive: true });
  return template;
}

/** The words of those elements that the enlarged card covers, in whole or in part. */
const underLoupe = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((elements) => {
    const loupe = document.querySelector('.table-loupe').getBoundingClientRect();
    const isUnder = ({ left, right, top, bottom }: DOMRect) =>
      left < loupe.right && right > loupe.left && top < loupe.bottom && bottom > loupe.top;
    return elements
      .filter((one) => isUnder(one.getBoundingClientRect()))
      .map((one) => one.textContent);
  });

async function drag(page: Page, from: Locator, to: Locator) {
  await from.hover();
  await page.mouse.down();
  const { x, y, width, height } = await to.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  await page.mouse.up();
}

test('an action is put together, taken back, dragged, and still told after a reload', async ({
  page,
  launch,
  folder,
}) => {
  const url = await launch('serve', copy(folder, 'hexes'), '--no-learning');
  await page.goto(url);
  await expect(page.getByText('2–4 players')).toBeVisible();
  await page.goto(`${url}#/setup/my-game`);
  await choose(page, 'Who plays Player 2', 'Person');
  await button(page, 'Start the match').click();
  await button(page, 'Ready').click();
  const [offer, island] = [group(page, 'Offer'), group(page, 'Island')];
  await lit(offer).first().click();
  await expect(lit(island)).toHaveCount(6);
  await button(page, 'a7').click({ force: true });
  await expect(bar(page)).toContainText('It must touch the island.');
  await page.keyboard.press('Escape');
  await expect(bar(page)).toContainText('Lay a tile.');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();

  await drag(page, lit(offer).last(), button(page, 'd3'));
  await expect(log(page)).toContainText(/Player 1 lays .* at d3/);
  await expect(heard(page)).toContainText(/To Island d3: /);
  await saved(page);
  await page.reload();
  await button(page, 'Ready').click();
  await expect(log(page)).toContainText(/Player 1 lays .* at d3/);
  await expectAccessible(page);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 664 } });

  test('a first tap shows a card, a refusal says why, and the table fits each phone', async ({
    page,
    launch,
    folder,
  }) => {
    await page.goto(
      await launch(
        'serve',
        copy(folder, 'deckbuilder'),
        '--no-learning',
        '--set',
        'players=4',
        '--seed',
        'a',
      ),
    );
    const hand = group(page, 'Hand (You)');
    await group(page, 'Market').getByRole('button').first().tap({ force: true });
    await expect(bar(page)).toContainText('You need more coins.');
    await expect(page.locator('.table-loupe')).toBeVisible();
    expect(await underLoupe(page, '.table-middle .table-counter, .table-bar')).toEqual([]);
    await hand.getByRole('button').last().tap({ force: true });
    await expect(page.locator('.table-loupe')).toContainText('Ballast');
    expect(await underLoupe(page, '.table-middle .table-counter, .table-bar')).toEqual([]);
    await lit(hand).first().tap();
    await expect(button(page, 'Play')).toBeVisible();
    await expect(hand.getByRole('button')).toHaveCount(4);
    await lit(hand).first().tap();
    await expect(hand.getByRole('button')).toHaveCount(3);
    await expect(heard(page)).toContainText('Coins: 1.');
    await expectFits(page, 'table', {
      needed: ['.table-bar', '[data-kind=hand] .table-piece'],
      fanned: '.table-zone',
      panned: '.table-name, small',
      spare: '.table-piece[inert], .table-cover',
    });
    await button(page, 'Deck (You): 6').tap();
    await expect(page.getByRole('dialog')).toContainText('Face down: 6');
  });
});

test('keys and a gamepad pick dice, and play a game to its ending', async ({
  page,
  launch,
  folder,
}) => {
  await page.goto(
    await launch(
      'serve',
      copy(folder, 'dice'),
      '--no-learning',
      '--set',
      'players=1',
      '--set',
      'turns=1',
      '--seed',
      'a',
    ),
  );
  const dice = lit(group(page, 'Dice'));
  await dice.first().focus();
  await page.keyboard.press('Enter');
  await pressPad(page, PAD.right, PAD.a);
  await expect(group(page, 'Dice').getByRole('button', { pressed: true })).toHaveCount(2);
  await pressPad(page, PAD.down);
  await button(page, 'Reroll').focus();
  await pressAnew(page, 'Enter');
  await expect(log(page)).toContainText(/You reroll \w+ and \w+\./);
  await button(page, 'Done').click();
  await expect(page.getByRole('dialog')).toContainText('Points: 0. The goal was 15.');
  await expectAccessible(page);
});

test('under dev, two windows hold two seats, over an edit, and an author can look through any eyes', async ({
  page,
  launch,
  folder,
}) => {
  await page.goto(
    await launch('dev', copy(folder, 'tricks'), '--no-learning', '--no-open', '--set', 'players=2'),
  );
  await expect(
    group(page, 'Hand (Normal bot)').getByRole('button', { name: 'Face-down card' }),
  ).toHaveCount(6);
  await page.getByLabel('Whose eyes').selectOption('Player 2');
  await expect(
    group(page, 'Hand (Normal bot)').getByRole('button', { name: /^(Shell|Kelp|Coral|Storm)/ }),
  ).toHaveCount(6);

  await page.evaluate(() => (location.hash = '#/online/new/my-game'));
  await button(page, 'Create the match').click();
  const second = await page.context().newPage();
  await second.goto(await page.getByLabel('Link to this match').inputValue());
  await second.getByRole('button', { name: /^Sit here/ }).click();
  await button(page, '4').click();
  await expect(bar(page)).toContainText('Waiting for');
  await expect(
    second.getByRole('button', { name: 'Face-down card' }).and(second.locator(':not([inert])')),
  ).toHaveCount(6);
  await button(second, '1').click();
  await expect(bar(second)).toContainText('You bid 1.');

  const rules = join(folder, 'tricks/rules.ts');
  writeFileSync(
    rules,
    readFileSync(rules, 'utf8').replace(
      ".action('bid')",
      ".action('bid').says((me, n) => `Seat ${me} vows ${n}.`)",
    ),
  );
  await expect(bar(second)).toContainText('You vow 1.', { timeout: 30_000 });
  await second.close();
});

test('a build takes --set, and plays in a small frame that cannot scroll', async ({
  page,
  folder,
}) => {
  const words = ['build', copy(folder, 'tricks'), '--no-learning', '--set', 'handSize=2'];
  await promisify(execFile)(process.execPath, [BIN, ...words], { cwd: folder });
  await page.route('http://127.0.0.1:1/**', (route) => {
    const { pathname } = new URL(route.request().url());
    if (extname(pathname)) return route.fulfill({ path: join(folder, 'dist', pathname) });
    return route.fulfill({
      contentType: 'text/html',
      body: '<link rel="icon" href="icon.svg"><iframe src="index.html" width="640" height="360" scrolling="no"></iframe>',
    });
  });
  await page.goto('http://127.0.0.1:1/');
  const frame = page.frameLocator('iframe');
  const play = frame.getByRole('link', { name: 'Play My Game', exact: true });
  await expect(play).toBeInViewport({ ratio: 1 });
  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, 600);
  await expect(frame.getByRole('button', { name: 'Credits' })).toBeInViewport();
  await play.click();
  await expect(frame.getByRole('group', { name: 'Hand (You)' }).getByRole('button')).toHaveCount(2);
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('in a view of its own, a card travels to its new zone, and a double click plays only one', async ({
    page,
    launch,
  }) => {
    await page.goto(
      `${await launch('serve', join(process.cwd(), 'tests/games/parts'), '--no-learning')}#/play/parts`,
    );
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.flown = [];
      Element.prototype.animate = function (...given) {
        if (this.matches('.table-piece')) window.flown.push(this.ariaLabel);
        return animate.apply(this, given);
      };
    });
    await page.getByRole('button', { name: /^Card 2/ }).dblclick({ delay: 60 });
    await expect(group(page, 'Played').getByRole('button')).toHaveCount(1);
    await expect(heard(page)).toContainText(
      /To Played: Card 2\..*To Road 2: Pawn\.|To Road 2: Pawn\..*To Played: Card 2\./,
    );
    expect(await page.evaluate(() => window.flown.join())).toMatch(/Card 2/);
    await drag(page, page.getByRole('button', { name: /^Card 4/ }), group(page, 'Played'));
    await expect(group(page, 'Played').getByRole('button')).toHaveCount(2);
    await expectAccessible(page);
  });
});
