import { parseHTML } from 'linkedom';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import ticTacToeRules from '../../../tests/games/tic-tac-toe.js';
import { defineGame } from '../../engine/index.ts';
import { writeSheet } from '../../engine/sheet.ts';
import { sweepCsv } from '../reports/csv.ts';
import { eloRatings } from '../statistics/elo.ts';
import { ladder, makePlan, simulate, sweep, tune } from '../index.ts';
import { compare } from './compare.ts';
import { reportHtml } from '../reports/report-html.ts';
import { runReport } from '../reports/run-report.ts';
import { ladderReport } from '../reports/study-reports.ts';
import { sweepReport } from '../reports/sweep-report.ts';
import { parseAxis } from './sweep.ts';
import { parseTarget } from './tune.ts';
import { parseDimension } from './tune-space.ts';

const ticTacToe = defineGame(ticTacToeRules);

/** The first seat wins `odds + bonus` times in a hundred, so every true value is known. */
const lottery = defineGame({
  id: 'lottery',
  options: z.strictObject({
    odds: z.int().min(0).max(100).default(50),
    bonus: z.number().default(0),
    prize: z.string().default('won'),
  }),
  rules: ({ odds, bonus, prize }) => ({
    seats: 2,
    setup: (rng) => ({ ticket: rng.float() * 100, drawn: false }),
    actors: () => [0],
    moves: (_state, _seat, out) => out.push('draw'),
    apply: (state) => (state.drawn = true),
    outcome({ ticket, drawn }) {
      if (!drawn) return undefined;
      return ticket < odds + bonus
        ? { scores: [1, 0], reason: prize }
        : { scores: [0, 1], reason: 'lost' };
    },
  }),
});
const planOf = (settings, game = lottery) =>
  makePlan(game, { bots: ['random'], seed: 'test', games: 1000, ...settings });

describe('sweep', () => {
  test('covers a grid of two keys, with typed values', async () => {
    const result = await sweep(lottery, planOf(), ['odds=0,60', 'bonus=0,40'].map(parseAxis));
    expect(result.cells.map(({ options }) => Object.values(options))).toEqual([
      [0, 0],
      [0, 40],
      [60, 0],
      [60, 40],
    ]);
    result.cells.forEach(({ options, result: cell }) =>
      expect(cell.seats[0].score).toBeCloseTo((options.odds + options.bonus) / 100, 1),
    );
    const { findings, blocks } = sweepReport(lottery, planOf(), result, ['won', 'length']);
    expect(findings[0]).toMatch(
      /^Ends by won: from 0.*at odds=0, bonus=0 to 100.*at odds=60, bonus=40/,
    );
    expect(findings[1]).toBe('Length in moves: 1 ± 0 in every cell.');
    expect(blocks[0].kind).toBe('heatMap');
    expect(sweepCsv(lottery, planOf(), result)).toContain('0,0,reasons.won,1000,0,0,');
  });

  test.each([
    [['odds=1,500'], 'odds: Too big'],
    [['ods=1'], 'Valid ones: odds, bonus, prize'],
    [['odds=1', 'odds=2'], 'varied twice'],
    [['odds.0=1', 'odds=2'], 'odds.0 is part of odds, which would override it'],
    [['odds=0..100', 'bonus=1..9'], 'the limit is 400'],
    [['bots.1.iterations=1'], 'bots count from 0'],
  ])('refuses %j before it plays', async (axes, cause) => {
    await expect(sweep(lottery, planOf(), axes.map(parseAxis), { pool: {} })).rejects.toThrow(
      cause,
    );
  });
});

describe('tune', () => {
  const search = (vary, target, plan = planOf({ games: 30_000 }), game = lottery) =>
    tune(game, plan, [parseDimension(vary)], parseTarget(target));

  test('finds a value between its first grid points, on a budget spent mostly near it', async () => {
    const tuning = await search('odds=0..100', 'seat0=31%');
    expect(Math.abs(tuning.options.odds - 31)).toBeLessThanOrEqual(3);
    const games = tuning.candidates.map((candidate) => candidate.games);
    expect(Math.max(...games)).toBeGreaterThan(8 * Math.min(...games));
    expect(games.reduce((sum, count) => sum + count, tuning.games)).toBe(30_000);
  });

  test('reports the winner as measured on fresh seeds', async () => {
    const tuning = await search('bonus=-20..20', 'reasons.won=0.6');
    const fresh = await simulate(
      lottery,
      planOf({ options: tuning.options, seed: 'test/confirm', games: tuning.games }),
    );
    expect([tuning.confirmed, tuning.value]).toEqual([true, fresh.result.seats[0].score]);
    expect(Math.abs(tuning.options.bonus - 10)).toBeLessThan(3);
  });

  test('says so when the target is out of reach', async () => {
    expect(await search('odds=0..20', 'seats.0.score=0.9')).toMatchObject({
      options: { odds: 20 },
      met: false,
    });
  });

  test("tunes a bot's setting", async () => {
    const plan = planOf({ games: 1500, bots: ['mcts:1', 'random'] }, ticTacToe);
    const tuning = await search('bots.0.iterations=1..200', 'bots.0.score=0.75', plan, ticTacToe);
    expect(Math.abs(tuning.value - 0.75)).toBeLessThan(0.1);
    expect(tuning.options['bots.0.iterations']).toBeGreaterThan(2);
  });

  test('refuses an unknown metric with the valid ones', async () => {
    await expect(search('odds=0..100', 'fun=1')).rejects.toThrow(
      /Unknown metric "fun".*reasons.won.*seats.0.score/,
    );
    await expect(search('odds=0..100', 'seat0=50')).rejects.toThrow('lies from 0 to 1');
  });
});

describe('compare', () => {
  const runOf = (settings) => simulate(lottery, planOf(settings));

  test('sees a change that only pairing by seed can tell from noise', async () => {
    const [before, after] = [await runOf(), await runOf({ options: { odds: 53 } })];
    expect(after.result.seats[0].low).toBeLessThan(before.result.seats[0].high);
    const comparison = await compare(lottery, before, after);
    expect(comparison).toMatchObject({ changes: ['odds: 50 → 53'], paired: true, replayed: false });
    expect(comparison.findings).toContainEqual(
      expect.stringMatching(/^Seat 0 score rose from .* more than noise/),
    );
  });

  test('plays the second run again if its seed differs', async () => {
    const comparison = await compare(
      lottery,
      await runOf(),
      await runOf({ seed: 'other', games: 10 }),
    );
    expect(comparison).toMatchObject({ replayed: true, games: [1000, 1000], changes: [] });
    expect(comparison.findings).toEqual(['Both runs played the very same games.']);
  });
});

describe('ladder', () => {
  test('Elo differences match the scores, and the bounds match the binomial error', () => {
    const [strong, weak] = eloRatings(2, [{ first: 0, second: 1, games: 10_000, score: 0.76 }]);
    expect(strong.elo - weak.elo).toBeCloseTo(400 * Math.log10(0.76 / 0.24), 0);
    expect(strong.elo + weak.elo).toBeCloseTo(3000);
    expect(strong.high - strong.elo).toBeCloseTo(
      (1.96 * 173.7) / Math.sqrt(10_000 * 0.76 * 0.24) / 2,
      1,
    );
  });

  test('clean sweeps give finite ratings in order', () => {
    const sweeps = [
      [0, 1],
      [0, 2],
      [1, 2],
    ].map(([first, second]) => ({ first, second, games: 5000, score: 1 }));
    const ratings = eloRatings(3, sweeps);
    expect(ratings[0].elo).toBeGreaterThan(ratings[1].high);
    expect(ratings[1].elo).toBeCloseTo(1500);
    expect(ratings[2].low).toBeGreaterThan(-5000);
  });

  test('more search ranks higher', async () => {
    const plan = planOf({ games: 100, bots: ['mcts:10', 'random', 'mcts:300'] }, ticTacToe);
    const result = await ladder(ticTacToe, plan);
    const [middle, bottom, top] = result.bots;
    expect(top.low).toBeGreaterThan(middle.high);
    expect(middle.low).toBeGreaterThan(bottom.high);
    expect(ladderReport(ticTacToe, plan, result).findings[0]).toMatch(/^mcts:300 beats mcts:10/);
  });
});

describe('exports', () => {
  test('the HTML report needs no other file, and names stay text', async () => {
    const prize = '</title><img src=x onerror=alert(1)>';
    const { plan, result } = await simulate(lottery, planOf({ options: { prize } }));
    const html = reportHtml(
      runReport({ ...lottery, title: prize }, plan, result),
      parseHTML('<html></html>').document,
    );
    const { document } = parseHTML(html);
    expect(document.querySelectorAll('img, script, link, [src], [href]')).toHaveLength(0);
    expect(document.querySelector('h1').textContent).toContain(prize);
    expect(document.querySelectorAll('svg').length).toBeGreaterThan(2);
  });

  test("CSV cells can't run as formulas, and numbers stay numbers", () => {
    const [cells] = Papa.parse(writeSheet([['=1+1', ' @SUM(A1)', '-x\ny', 'a,"b"', -3]])).data;
    expect(cells).toEqual(["'=1+1", "' @SUM(A1)", "'-x\ny", 'a,"b"', '-3']);
  });
});
