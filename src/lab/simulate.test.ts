import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import nimRules from '../../tests/games/nim.js';
import pigRules from '../../tests/games/pig.js';
import ticTacToeRules from '../../tests/games/tic-tac-toe.js';
import { createBot } from '../ai/index.ts';
import { defineGame, fromMatchFile, Match, Rng, RulesError } from '../engine/index.ts';
import xando from '../games/xando/rules/index.ts';
import { makePlan, simulate } from './index.ts';
import { playGames } from './play-games.ts';
import { inlinePool } from './pool.ts';
import { openGame, parseRun } from './run.ts';
import { Tally } from './statistics/tally.ts';

const [nim, pig, ticTacToe] = [nimRules, pigRules, ticTacToeRules].map(defineGame);
const run = (game, settings, control) =>
  simulate(game, makePlan(game, { bots: ['random'], seed: 'test', ...settings }), control);
const variant = (game, changes) => ({
  ...game,
  rules: (options) => ({ ...game.rules(options), ...changes }),
});

function quickResult(game, settings) {
  const plan = makePlan(game, { bots: ['random'], ...settings });
  const tally = new Tally(game, plan);
  playGames(game, { plan, from: 0, to: plan.games, movesBelow: 0 }).records.forEach((record) =>
    tally.add(record),
  );
  return tally.result();
}

describe('random tic-tac-toe', () => {
  const X_WINS = 737 / 1260;
  const O_WINS = 121 / 420;

  test('gives the exact values, within error', async () => {
    const { result } = await run(ticTacToe, { games: 40_000 });
    const error = 3 * Math.sqrt(0.25 / 40_000);
    expect(Math.abs(result.seats[0].wins / 40_000 - X_WINS)).toBeLessThan(error);
    expect(Math.abs(result.seats[1].wins / 40_000 - O_WINS)).toBeLessThan(error);
    expect(result.seats[0].wins + result.seats[1].wins + result.draws).toBe(40_000);
    expect(result.reasons).toEqual({ full: result.draws, line: 40_000 - result.draws });
    expect(result.findings[0]).toMatch(
      /^The first seat has an advantage: it scores 6[45]\.\d% ± 0\.4\.$/,
    );
  });

  test('has 95% intervals that cover the truth about 95% of the time', () => {
    const truths = {
      'seats.0.wins': X_WINS,
      'seats.1.wins': O_WINS,
      'seats.0.score': (1 + X_WINS - O_WINS) / 2,
      length: 3203 / 420,
    };
    const results = Array.from({ length: 1000 }, (_, seed) =>
      quickResult(ticTacToe, { games: 100, seed: `${seed}` }),
    );
    for (const [key, truth] of Object.entries(truths)) {
      const covering = results.filter(
        ({ metrics }) => metrics[key].low <= truth && truth <= metrics[key].high,
      );
      expect(covering.length, key).toBeGreaterThan(925);
      expect(covering.length, key).toBeLessThan(975);
    }
  });
});

test('bots rotate seats, and options stay with seats', async () => {
  const { result } = await run(nim, {
    games: 40,
    bots: ['random', 'mcts:2000'],
    options: { heaps: [2, 3, 4] },
  });
  expect(result.bots.map(({ bot }) => bot)).toEqual(['random', 'mcts:2000']);
  expect(result.bots[1].score).toBeGreaterThan(0.9);
  expect(result.seats[0].score).toBeCloseTo(0.5, 0);
  expect(result.findings[0]).toMatch(/^mcts:2000 beats random \d+% \(\d+% to \d+%\)\.$/);
  const lopsided = await run(pig, {
    games: 40,
    bots: ['random', 'random'],
    options: { goal: 100, headStart: 99 },
  });
  expect([lopsided.result.seats[1].wins, lopsided.result.bots[0].wins]).toEqual([40, 20]);
});

test("matchups play every pairing equally, and the game's statistics are counted", async () => {
  const { result } = await run(xando, { games: 120, matchups: true });
  const matchups = Object.entries(result.metrics).filter(([key]) => key.startsWith('matchups.'));
  expect(matchups.map(([, { count }]) => count)).toEqual(Array(12).fill(20));
  expect(result.metrics['used.power.ward'].count).toBe(60);
  expect(result.metrics['statistics.health'].count).toBe(240);
  expect(result.histograms.length.reduce((sum, [, count]) => sum + count, 0)).toBe(120);
});

test('the result is the same however batches are cut and in whatever order they return', async () => {
  let calls = 0;
  const erratic = {
    size: 3,
    async run(job) {
      await new Promise((resolve) => setTimeout(resolve, (calls++ * 7) % 5));
      return { ...playGames(pig, job), milliseconds: (calls % 4) * 60 };
    },
  };
  const settings = { games: 150, bots: ['mcts:5', 'random'] };
  expect(JSON.stringify(await run(pig, settings, { pool: erratic }))).toBe(
    JSON.stringify(await run(pig, settings)),
  );
});

test('a cancelled run keeps its games so far', async () => {
  const stop = new AbortController();
  const { result, records } = await run(
    pig,
    { games: 1e6 },
    { signal: stop.signal, progress: (done) => done >= 20 && stop.abort() },
  );
  expect(result.complete).toBe(false);
  expect(result.games).toBeGreaterThanOrEqual(20);
  expect(records).toHaveLength(result.games);
});

test('any game of a saved run opens as a match, kept or not', async () => {
  const saved = parseRun(JSON.stringify(await run(pig, { games: 10, moves: ['roll'] })), 'run');
  const kept = await openGame(pig, saved, 7, inlinePool(pig));
  expect(fromMatchFile(pig, kept).outcome.scores).toEqual(saved.records[7].scores);
  expect(await openGame(pig, { ...saved, records: [] }, 7, inlinePool(pig))).toEqual(kept);
});

test('a bot that looks ahead on the state that it is given plays as it does in a match', async () => {
  const looking = {
    ...ticTacToe,
    bots: {
      settings: z.unknown(),
      presets: { looks: {} },
      create: (_settings, rules) => ({
        decide({ state, seat, moves }, rng) {
          rules.apply(state, seat, moves[0], rng);
          return { move: moves.reverse()[0] };
        },
      }),
    },
  };
  const match = new Match(looking);
  const bot = createBot(looking, match.options, 'looks');
  for (let seat = 0; seat !== undefined; seat = match.nextActor) {
    match.play(seat, bot.decide(match.observe(seat), new Rng('a')).move);
  }
  const { records } = await run(looking, { games: 1, bots: ['looks'] });
  expect(records[0].moves).toBe(match.turns.join(' '));
});

test.each([
  ['a solo player', { seats: 1, actors: () => [0] }, 0, 'lost'],
  ['a team', { cooperative: true }, 0, 'lost'],
  ['one of two rivals', {}, 1 / 2, 'drawn'],
  ['one of four', { seats: 4 }, 1 / 4, 'drawn'],
])(
  'an unfinished game scores for %s what is due, and the report opens with it',
  async (_who, changes, score, word) => {
    const { result } = await run(
      variant(pig, { outcome: () => undefined, moveLimit: 9, ...changes }),
      { games: 30 },
    );
    expect(result.seats[0].score).toBe(score);
    expect(result.findings[0]).toMatch(
      new RegExp(`left 100%.* unfinished at the limit of 9 moves. Those count as ${word}`),
    );
    expect(result.findings.join()).not.toMatch(/seats are even|scores 0%/);
  },
);

describe('faulty rules', () => {
  test('a throw is reported with a seed and moves that reproduce it', async () => {
    const apply = (state, seat, move, rng) => {
      pig.rules({ goal: 30 }).apply(state, seat, move, rng);
      if (state.pot === 13) throw new Error('unlucky');
    };
    const broken = variant(pig, { apply });
    const error = await run(broken, { games: 100 }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(RulesError);
    expect(error.problem).toBe('apply threw: unlucky');
    expect(() => new Match(broken, { seed: error.seed }).playTurns(error.moves)).toThrow(
      error.message,
    );
  });

  test('an endless game is a fault, unless it declares a limit', async () => {
    const outcome = () => undefined;
    await expect(run(variant(pig, { outcome }), { games: 2 })).rejects.toThrow(
      /not finished after 10000 moves.*seed test\/0, moves "roll/,
    );
    const { result } = await run(variant(pig, { outcome, moveLimit: 30 }), { games: 2 });
    expect([result.reasons, result.draws, result.metrics.length.mean]).toEqual([
      { limit: 2 },
      2,
      30,
    ]);
  });
});
