import { describe, expect, test } from 'vitest';
import lastStanding from '../../../tests/games/last-standing.js';
import { Match, resolveOptions } from '../../engine/index.ts';
import exitGate from '../../games/exit-gate/rules/index.ts';
import xando from '../../games/xando/rules/index.ts';
import { makePlan, simulate } from '../index.ts';
import { gamesCsv } from '../reports/csv.ts';
import { playtestOf } from './playtest.ts';
import { playtestReport } from './playtest-report.ts';
import { playtestsCsv, readPlaytests } from './playtest-sheet.ts';

const read = (game, text) => readPlaytests(game, text, 'games.csv');
const runOf = (game, changes = {}, more = {}) =>
  simulate(
    game,
    makePlan(game, {
      games: 40,
      bots: ['random'],
      seed: 'a',
      options: resolveOptions(game, changes),
      ...more,
    }),
  );
const scoresIn = (game, text) =>
  read(game, text).playtests.map(({ seats }) => seats.map(({ score }) => score));

describe('a sheet for a game of 2 to 6, and usually 4', () => {
  const TWO = `winner,seat0.player,seat1.player\n${'first,A,B\nsecond,A,B\n'.repeat(3)}`;

  test('with two players has two seats, at 50% each', () => {
    const { playtests, notes } = read(lastStanding, TWO);
    const { blocks, method } = playtestReport(lastStanding, playtests);
    expect(blocks[0].points.map(({ label, mean }) => [label, mean])).toEqual([
      ['Seat 0 score', 0.5],
      ['Seat 1 score', 0.5],
    ]);
    expect(method).toContain('Rules: players=2.');
    expect(notes).toEqual(['Read as games for 2, not the usual 4: 6 rows.']);
  });

  test('is compared with a run for two, and not with one for four', async () => {
    const { playtests } = read(lastStanding, TWO);
    const beside = async (players) =>
      playtestReport(lastStanding, playtests, await runOf(lastStanding, { players }));
    expect((await beside(2)).method).toContain('beside 40 bot games');
    const { findings, blocks } = await beside(4);
    expect(findings[1]).toMatch(/^People are not compared with bots/);
    expect(JSON.stringify(blocks)).not.toContain('bots');
  });

  test('counts each row for itself, shares a draw, and survives an export', () => {
    const heading = ['winner', ...[0, 1, 2, 3, 4].map((seat) => `seat${seat}.player`)].join();
    const sheet = `${heading}\nB,A,B,,,\ndraw,A,B,C,D,\nfifth,A,B,C,D,E\n`;
    const scores = [
      [0, 1],
      [0.25, 0.25, 0.25, 0.25],
      [0, 0, 0, 0, 1],
    ];
    expect(scoresIn(lastStanding, sheet)).toEqual(scores);
    const { playtests } = read(lastStanding, sheet);
    expect(scoresIn(lastStanding, playtestsCsv(lastStanding, playtests))).toEqual(scores);
    expect(playtestReport(lastStanding, playtests).findings[1]).toContain(
      'mix games under different rules',
    );
  });

  test('that does not show how many played takes it from the rules column, or says what it assumed', () => {
    expect(scoresIn(lastStanding, 'winner,rules\nsecond,players=3')).toEqual([[0, 1, 0]]);
    expect(read(lastStanding, 'winner\nfirst').notes).toEqual([
      expect.stringContaining('the usual 4'),
    ]);
    expect(read(xando, 'winner,seat0.player\nfirst,A')).toMatchObject({
      notes: [],
      playtests: [{ seats: [{}, {}] }],
    });
  });
});

test("a bot run's sheet is refused, and games without a person are left out", async () => {
  const { plan, records } = await runOf(xando);
  const table = gamesCsv(xando, plan);
  expect(() => read(xando, table.heading + table.rows(records))).toThrow('the games of a bot run');
  const { playtests } = read(xando, 'winner,seat0.human,seat1.human\nfirst,no,no\nfirst,yes,no');
  expect(playtestReport(xando, playtests).findings).toEqual([
    '1 game finished, and 0 abandoned or still open.',
    'Left out: 1 game with no person in any seat.',
  ]);
});

test("a team's win is every seat's", () => {
  expect(
    scoresIn(exitGate, 'winner,seat0.player,seat1.player\nA,A,B\neveryone,A,B\nnobody,A,B'),
  ).toEqual([
    [1, 1],
    [1, 1],
    [0, 0],
  ]);
});

describe('people and bots', () => {
  const sheet = (rules, games) =>
    read(xando, `winner;length;rules\n${`first;9;${rules}\n`.repeat(games)}`).playtests;

  test('are compared only in the games under the same rules, however those were typed', async () => {
    const log = [
      ...sheet('', 7),
      ...sheet('boardDamage = 3, health=4', 6),
      ...sheet('no centre', 2),
    ];
    const { findings } = playtestReport(
      xando,
      log,
      await runOf(xando, { health: 4, boardDamage: 3 }),
    );
    expect(findings[1]).toMatch(
      /^The figures are of the 6 games under the same rules.*the other 9\.$/,
    );
  });

  test('are not compared with other sides, unless the bots played all matchups', async () => {
    const { playtests } = read(xando, `winner,seat0.side\n${'first,board\n'.repeat(6)}`);
    expect(playtestReport(xando, playtests, await runOf(xando)).method).not.toContain('beside');
    expect(
      playtestReport(xando, playtests, await runOf(xando, {}, { matchups: true })).method,
    ).toContain('beside');
  });

  test('are not compared in one game', async () => {
    const { findings, blocks } = playtestReport(xando, sheet('', 1), await runOf(xando));
    expect(findings[1]).toBe(
      'Too few games to compare people with bots: they have finished 1, and it takes at least 5.',
    );
    expect(JSON.stringify(blocks)).not.toContain('bots');
    const short = await runOf(xando, {}, { games: 1 });
    expect(playtestReport(xando, sheet('', 9), short).findings[1]).toContain('the bot run has 1');
  });
});

test('the sheet names the rules and the tuning, also of a game that was logged without them', () => {
  const match = new Match(xando, { options: { health: 5 } });
  const players = [
    { human: true, name: 'A' },
    { human: false, name: 'Easy bot', tuning: 'easy (greed=0)' },
  ];
  const entry = { ...playtestOf(match, { id: 'a', players, moments: [] }), rules: undefined };
  expect(read(xando, playtestsCsv(xando, [entry])).playtests).toMatchObject([
    { rules: 'health=5', seats: [{}, { tuning: 'easy (greed=0)' }] },
  ]);
});

test('a report on thousands of different reasons shows the commonest', () => {
  const rows = Array.from({ length: 5000 }, (_, row) => `first,r${Math.max(row, 99)}`);
  const { playtests } = read(xando, `winner,reason\n${rows.join('\n')}`);
  const { note, points } = playtestReport(xando, playtests).blocks.find(
    ({ title }) => title === 'How games end',
  );
  expect([note, points[0].label, points[0].mean]).toEqual([
    'The commonest 40 of 4,901.',
    'Ends by r99',
    0.02,
  ]);
});
