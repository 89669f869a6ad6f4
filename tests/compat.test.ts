// The files in compat/ were written by earlier versions. Add to them, but never regenerate one.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseStrategy } from '../src/ai/learn/strategy.ts';
import { loadBuiltIn } from '../src/catalogue/games.ts';
import { fromMatchFile, Match, parseMatchFile } from '../src/engine/index.ts';
import xando from '../src/games/xando/rules/index.ts';
import { makePlan, simulate } from '../src/lab/index.ts';
import { parsePlaytests } from '../src/lab/playtests/playtest.ts';
import { readPlaytests } from '../src/lab/playtests/playtest-sheet.ts';
import { parseReview } from '../src/lab/review/format.ts';
import { matchFileMaker, parseRun } from '../src/lab/run.ts';
import { openPreset, parsePreset } from '../src/web/tuning/presets.ts';
import nightMarket from './games/night-market/rules.ts';

const read = (name) => readFileSync(`tests/compat/${name}`, 'utf8');

function ending(name) {
  const match = fromMatchFile(xando, parseMatchFile(read(name)));
  const health = match.view(0).players.map((player) => player.health);
  return `${match.length} moves, ${match.outcome.reason} ${match.outcome.scores}, health ${health}`;
}

test('version 1 matches end as they did', () => {
  expect(ending('match-1-xando-damage-defence.json')).toMatchInlineSnapshot(
    `"67 moves, tko 1,0, health 8,0"`,
  );
  expect(ending('match-1-xando-board-tempo.json')).toMatchInlineSnapshot(
    `"64 moves, tko 0,1, health 0,12"`,
  );
});

test('a version 2 match of XANDO, in which O plays one power three times, ends as it did', () => {
  expect(ending('match-2-xando.json')).toBe('50 moves, tko 0,1, health 0,1');
});

test('a version 2 match of Endless, which is won on a last call, ends as it did', async () => {
  const file = parseMatchFile(read('match-2-endless.json'));
  const match = fromMatchFile(await loadBuiltIn('endless'), file);
  const points = match.view(0).players.map(({ claimed }) => claimed.length);
  expect([match.length, match.outcome.scores, points]).toEqual([58, [1, 0], [10, 9]]);
});

test.each([
  ['exit-gate', 299, [1, 1, 1], 'escaped'],
  ['tokou', 67, [0, 1], 'ko'],
  ['smuggler', 12, [1], 'delivered'],
  ['endless', 71, [1, 0], 'target'],
  ['zulzo', 13, [1], 'climbed'],
])('a version 1 match of %s ends as it did', async (id, length, scores, reason) => {
  const match = fromMatchFile(await loadBuiltIn(id), parseMatchFile(read(`match-1-${id}.json`)));
  expect([match.length, match.outcome]).toEqual([length, { scores, reason }]);
});

test('a version 1 Smuggler level opens, and its solution still wins', async () => {
  const game = await loadBuiltIn('smuggler');
  const level = game.files.level.read(read('smuggler-level-1.json'), 'level');
  const match = new Match(game, { options: { level } });
  match.playTurns('port:hen home port:fox home:hen port:grain home port:hen lift-off'.split(' '));
  expect(match.outcome.scores).toEqual([1]);
});

test('a version 1 run opens, and each of its games replays to its recorded result', () => {
  const { plan, records } = parseRun(read('run-1.json'), 'run');
  const outcomes = records
    .map(matchFileMaker(xando, plan))
    .map((file) => [file.verdict, fromMatchFile(xando, file).outcome]);
  expect(records).toHaveLength(12);
  expect(outcomes).toEqual(records.map(({ scores, reason }) => [undefined, { scores, reason }]));
});

test('a version 1 review opens whole, and its replays play', () => {
  const text = read('review-1.json');
  const review = parseReview(text, 'review');
  const replays = review.details.flatMap(({ replay }) => replay ?? []);
  expect(review).toEqual(JSON.parse(text));
  expect(replays.length).toBeGreaterThan(5);
  for (const { match } of replays) expect(fromMatchFile(xando, match).outcome).toBeDefined();
});

test('a version 1 strategy opens, and still plays as well', async () => {
  const strategy = read('strategy-1.json');
  expect(parseStrategy(strategy, 'strategy')).toMatchObject({ game: 'market', complete: true });
  const learned = { name: 'learned', kind: 'learned', settings: {}, strategy };
  const plan = makePlan(nightMarket, { bots: [learned, 'value'], games: 400, seed: 'a' });
  expect((await simulate(nightMarket, plan)).result.bots[0].score).toBeGreaterThan(0.7);
});

test('a version 1 playtest log opens whole', () => {
  const text = read('playtests-1.json');
  expect(parsePlaytests(text, 'log')).toEqual(JSON.parse(text).playtests);
});

test('a version 1 preset, playtest sheet and card table open', async () => {
  const { bots } = openPreset(xando, parsePreset(read('preset-1.json'), 'preset'), 'preset');
  expect(bots).toMatchObject([null, { settings: { ramp: { first: 77 } } }]);

  const { playtests, ignored } = readPlaytests(xando, read('playtests-1.csv'), 'sheet');
  expect([playtests.map(({ source }) => source).sort(), ignored]).toEqual([
    ['paper', 'screen'],
    [],
  ]);

  const { cards } = (await loadBuiltIn('tokou')).files;
  expect(cards.read(read('tokou-cards-1.csv'), 'cards').goro.super).toMatchObject({ damage: 23 });
});

test.each([
  ['night-market', 'night-market/tabletop.ts', 323, [0, 1]],
  ['drafting', 'drafting/rules.ts', 75, [0, 1, 0]],
  ['bluffs', 'bluffs/rules.ts', 37, [1, 0, 0]],
])('a match of %s on the tabletop kit ends as it did', async (name, path, length, scores) => {
  const { default: game } = await import(/* @vite-ignore */ `./games/${path}`);
  const match = fromMatchFile(game, parseMatchFile(read(`tabletop-match-1-${name}.json`)));
  expect([match.length, match.outcome.scores]).toEqual([length, scores]);
});
