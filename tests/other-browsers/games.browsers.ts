// Every game in Firefox and WebKit: it opens, takes a move, and replays a match as Node does.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { gameIds } from '../../src/catalogue/games.ts';
import { DRIVERS, type Driver } from './drivers.ts';
import { Player } from './player.ts';
import { replay } from './replay.ts';
import { serveArcade } from './site.ts';

/** How each game takes its first move. */
const OPENINGS: Record<string, (player: Player) => Promise<void>> = {
  async xando(player) {
    await player.click('[data-cell=f4]');
    // The bot answers from a worker.
    await player.expectMoves(/^f4 \w/);
  },
  async 'exit-gate'(player) {
    await player.button('Call B');
    await player.expectMoves(/\b0:say-\S*B/);
  },
  async tokou(player) {
    await player.click('.tokou-held[data-zone=hand][data-affordable=true]');
    await player.see('.tokou-held[data-zone=plan]');
    await player.button('End Turn');
    await player.expectMoves(/(0:|1:commit )add:/);
  },
  async smuggler(player) {
    await player.button('Hen,');
    await player.button('Fly to');
    await player.expectMoves(/^port:hen$/);
  },
  async endless(player) {
    await player.click('canvas');
    await player.expectMoves(/^0:-?\d+,-?\d+/);
  },
  async zulzo(player) {
    await player.button('Skip');
    await player.click('[data-place=source-0]');
    await player.expectMoves(/^ask:1$/);
  },
  async syslogic(player) {
    await player.button('Look inside Lumi');
    await player.button('Constant');
    await player.click('[data-cell=c3]');
    await player.expectMoves(/put\/constant\/c3/);
  },
  async spellblade(player) {
    await player.button('Begin the story');
    await player.see('.sb-canvas canvas');
    await player.press('ArrowRight', () => player.expectMoves(/\br\b/));
  },
  async nyqist(player) {
    await player.button('Skip the story');
    await player.click('[aria-label=Actions] button', 'Attack');
    await player.click('[aria-label=Targets] button');
    await player.expectMoves(/:attack:/);
  },
};

/** Keeps each write's transaction busy, as a slow disk would. Runs in the page. */
function stallSaves() {
  IDBObjectStore.prototype.put = new Proxy(IDBObjectStore.prototype.put, {
    apply(put, store, given) {
      const again = () => (store.count().onsuccess = again);
      window.isSaving = true;
      again();
      return put.apply(store, given);
    },
  });
}

const matches = readdirSync('tests/compat')
  .filter((name) => name.startsWith('match-'))
  .map((name) => resolve('tests/compat', name))
  .map((path) => ({ path, text: readFileSync(path, 'utf8') }));

const site = await serveArcade();
afterAll(site.close);

describe.each(Object.keys(DRIVERS))('%s', (name) => {
  let driver: Driver;
  beforeAll(async () => {
    driver = await DRIVERS[name]();
    return () => driver.quit();
  });
  afterEach(async ({ task }) => {
    if (task.result.state !== 'fail' && !process.env.SCREENSHOTS) return;
    mkdirSync('test-results', { recursive: true });
    writeFileSync(`test-results/${name} ${task.name}.png`, await driver.screenshot(), 'base64');
  });
  let visits = 0;
  /** The query makes it a new page. */
  const open = (route: string) => driver.visit(`${site.url}?${++visits}#${route}`);
  const expectNoErrors = async () => expect(await driver.run(() => window.errors)).toEqual([]);

  test.each(gameIds)('%s opens and takes a move', async (id) => {
    await open(`/play/${id}`);
    await OPENINGS[id](new Player(driver));
    await expectNoErrors();
  });

  test('a page that is left in the middle of a save holds up no other', async () => {
    const player = new Player(driver);
    await open('/play/smuggler');
    await player.button('Hen,');
    await driver.run(stallSaves);
    await player.button('Fly to');
    await expect.poll(() => driver.run(() => window.isSaving)).toBe(true);
    await open('/play/smuggler');
    await OPENINGS.smuggler(player);
  });

  test('a match of each game replays to the state that it reaches in Node', async () => {
    expect(new Set(matches.map(({ text }) => JSON.parse(text).game))).toEqual(new Set(gameIds));
    await driver.visit(`${site.url}replay`);
    for (const { path, text } of matches) {
      const here = await driver.run((file) => window.rules.replay(file), text);
      expect(JSON.parse(here), path).toEqual(JSON.parse(await replay(text)));
    }
  });

  test('the arcade imports a match file, and shows its result', async () => {
    const player = new Player(driver);
    await open('/');
    await player.see('button', 'Import match');
    await driver.pick(resolve('tests/compat/match-1-xando-board-tempo.json'));
    await player.button('Last move');
    await player.see('.scrubber-caption', 'wins');
    await expectNoErrors();
  });
});
