// A study plays what was asked, says so where it can't, and names what it played.
import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { coin, coinPlan, pool } from '../../../evidence/parts/coin.ts';
import { changeBot, parseBot } from '../../ai/bots.ts';
import { loadBuiltIn } from '../../catalogue/games.ts';
import { defineGame, resolveOptions } from '../../engine/index.ts';
import nyqist from '../../games/nyqist/rules/index.ts';
import xando from '../../games/xando/rules/index.ts';
import { conditionsOf } from '../conditions.ts';
import { ladder, makePlan, simulate, sweep, train, tune } from '../index.ts';
import { trainingReport } from '../learning/training-report.ts';
import { gamesCsv, reportCsv, sweepCsv } from '../reports/csv.ts';
import { reportHtml } from '../reports/report-html.ts';
import { runReport } from '../reports/run-report.ts';
import { compareReport, ladderReport, tuneReport } from '../reports/study-reports.ts';
import { sweepReport } from '../reports/sweep-report.ts';
import { compare } from './compare.ts';
import { parseAxis } from './sweep.ts';

/** Each seat says a number up to `top`, and the higher wins, unless a die says otherwise. */
const calls = defineGame({
  id: 'calls',
  options: z.strictObject({
    top: z.int().default(3),
    colour: z.int().default(0),
    fixed: z
      .int()
      .overwrite(() => 1)
      .default(1),
  }),
  levels: [
    { id: 'low', title: 'Low', options: { top: 1 } },
    { id: 'high', title: 'High', options: { top: 4 } },
  ],
  rules: ({ top }) => ({
    seats: 2,
    setup: (rng) => ({ said: [], die: rng.int(6) }),
    actors: ({ said }) => [said.length],
    moves: (_state, _seat, out) => out.push(...[0, 1, 2, 3, 4].filter((call) => call <= top)),
    apply: (state, _seat, move) => void state.said.push(move),
    outcome({ said, die }) {
      const first = Number(die === 0 || said[0] > said[1]);
      return said.length < 2 ? undefined : { scores: [first, 1 - first], reason: 'called' };
    },
  }),
});

const planOf = (game, settings) =>
  makePlan(game, { bots: ['random'], seed: 'a', games: 24, ...settings });

async function swept(game, settings, ...axes) {
  const plan = planOf(game, settings);
  const found = await sweep(game, plan, axes.map(parseAxis));
  return { ...found, findings: sweepReport(game, plan, found).findings };
}

describe('with all matchups on', () => {
  test('a sweep of a deck plays that deck', async () => {
    const { cells, findings, conditions } = await swept(
      xando,
      { matchups: true },
      'decks.0=board,defence',
    );
    expect(cells.map(({ result }) => result.sides.map(({ side }) => side))).toEqual([
      ['board', 'tempo'],
      ['defence', 'tempo'],
    ]);
    expect(findings[0]).toMatch(/^Playing all matchups would override decks\.0/);
    expect(conditions.rules).toBe('standard');
  });

  test('so does a search', async () => {
    const plan = planOf(xando, { matchups: true, games: 60 });
    const found = await tune(xando, plan, [parseAxis('decks.0=board,defence')], {
      metric: 'seat0',
      value: 0.5,
    });
    expect([found.idle, found.cautions]).toEqual([[], [expect.stringContaining('would override')]]);
  });

  test('a mode without sides is played without matchups', async () => {
    const { cells, findings } = await swept(xando, { matchups: true }, 'mode=powers,classic');
    expect(cells.map(({ result }) => result.conditions.rules)).toEqual([
      'all matchups',
      'mode=classic',
    ]);
    expect(findings[0]).toContain('have no sides');
  });

  test('cells that could not all have them are all played without', async () => {
    const { cells } = await sweep(coin, coinPlan({ decks: 3 }, 6, 'a'), [parseAxis('seats=2,3')], {
      pool,
    });
    expect(cells.map(({ result }) => result.conditions.rules)).toEqual([
      'decks=3',
      'seats=3; decks=3',
    ]);
  });
});

describe('an option that changes no game', () => {
  test('is named, in place of a finding of no difference', async () => {
    expect((await swept(nyqist, { games: 4 }, 'pace=4,14')).findings).toEqual([
      expect.stringMatching(/^pace changed no game: its values played the same 4 games/),
    ]);
  });

  test('is told from the other key, and from values beyond a cap', async () => {
    const { idle, cautions } = await swept(calls, {}, 'top=2,4,9', 'colour=0,1');
    expect(idle).toEqual(['colour']);
    expect(cautions[1]).toBe('Some values of top played the very same games: 4 and 9.');
  });

  test('is noticed though each cell learns for itself', async () => {
    expect((await swept(calls, { bots: ['learned'] }, 'colour=0,1')).idle).toEqual(['colour']);
  });

  test('is noticed by a search and by a comparison', async () => {
    const plan = planOf(calls, { games: 200 });
    const found = await tune(calls, plan, [{ key: 'colour', low: 0, high: 3 }], {
      metric: 'seat0',
      value: 0.5,
    });
    expect(tuneReport(calls, plan, found).findings.join()).toMatch(
      /^colour changed no game.*No setting is better/,
    );
    const other = await simulate(calls, { ...plan, options: resolveOptions(calls, { colour: 1 }) });
    expect((await compare(calls, await simulate(calls, plan), other)).findings).toEqual([
      'Both runs played the very same games, so the change did nothing in them.',
    ]);
  });
});

test('an option that the schema or a level overrides is named', async () => {
  expect((await swept(calls, {}, 'fixed=2,3')).findings[0]).toMatch(/^fixed is overridden/);
  const { findings } = await swept(calls, { options: { top: 2 } }, 'level=low,high');
  expect(findings[0]).toBe("A level's own options override top=2.");
});

test('every result, report and sheet names the changed rules and the tuned bot', async () => {
  const bot = changeBot(calls, parseBot(calls, 'mcts:5'), { exploration: 2, megabytes: 9 });
  const plan = planOf(calls, {
    options: { colour: 7 },
    bots: [{ ...bot, name: 'mcts:5 (tuned)' }, 'random'],
  });
  const axes = [parseAxis('top=1,2')];
  const run = await simulate(calls, plan);
  const grid = await sweep(calls, plan, axes);
  const tuning = await tune(calls, plan, axes, { metric: 'seat0', value: 0.5 });
  const ratings = await ladder(calls, plan);
  const comparison = await compare(calls, run, run);
  const studies = [
    tuneReport(calls, plan, tuning),
    ladderReport(calls, plan, ratings),
    compareReport(calls, comparison),
  ];
  const stored = { ...run.result, conditions: undefined };
  const reports = [runReport(calls, plan, stored), sweepReport(calls, plan, grid), ...studies];
  for (const text of [
    ...[run.result, grid, tuning, ratings, comparison].map((found) => JSON.stringify(found)),
    ...reports.map((report) => reportHtml(report, parseHTML('<html></html>').document)),
    ...studies.map(reportCsv),
    sweepCsv(calls, plan, grid),
    gamesCsv(calls, plan).rows(run.records),
  ]) {
    expect(text).toContain('colour=7');
    expect(text).toContain('mcts:5 (exploration=2, megabytes=9)');
  }
  const training = await train(calls, { options: { colour: 7 }, games: 50 });
  expect(trainingReport('Calls', training).method).toContain('Rules: colour=7.');
});

test('rules are named by their level, and long content by a mark that tells it apart', async () => {
  const smuggler = await loadBuiltIn('smuggler');
  const { id } = smuggler.levels[3];
  const rulesOf = (game, options) => conditionsOf(game, planOf(game, { options })).rules;
  expect(rulesOf(smuggler, resolveOptions(smuggler, {}, id))).toBe(`level=${id}`);
  const [one, other] = ['1', '2'].map((end) =>
    rulesOf(nyqist, resolveOptions(nyqist, { 'formulas.damage': `${'1 + '.repeat(20)}${end}` })),
  );
  expect(one).toMatch(/^formulas\.damage=1 \+ .*… #\w{8}$/);
  expect(other).not.toBe(one);
});

describe('bots that cannot play', () => {
  test.each([
    ['spellblade', /its solution takes [\d,]+ moves where a bot gets 300/],
    ['syslogic', /its solution needs moves that bots are not offered/],
  ])('%s is refused', async (id, cause) => {
    const game = await loadBuiltIn(id);
    await expect(simulate(game, planOf(game, { bots: ['mcts:100'] }))).rejects.toThrow(cause);
  });

  test('a real-time puzzle within their reach is played', async () => {
    const dash = defineGame({
      id: 'dash',
      rules: () => ({
        seats: 1,
        tickRate: 10,
        setup: () => ({ at: 0 }),
        actors: () => [0],
        moves: (_state, _seat, out) => out.push(0, 1),
        apply: (state, _seat, move) => void (state.at += move),
        outcome: ({ at }) => (at > 0 ? { scores: [1], reason: 'home' } : undefined),
        puzzle: {
          solve: () => ({
            solvable: true,
            optimal: true,
            length: 1,
            moves: [{ seat: 0, move: 1 }],
          }),
        },
      }),
    });
    expect((await simulate(dash, planOf(dash))).result.seats[0].score).toBe(1);
  });
});
