import { describe, expect, test } from 'vitest';
import lamps from '../../../templates/puzzle/rules.ts';
import pigRules from '../../../tests/games/pig.js';
import ticTacToeRules from '../../../tests/games/tic-tac-toe.js';
import { solveGame } from '../../ai/index.ts';
import { defineGame, Match, Rng } from '../../engine/index.ts';
import { reviewMatch } from './review-match.ts';
import { Reviewer } from './reviewer.ts';

const [pig, ticTacToe] = [pigRules, ticTacToeRules].map(defineGame);

function colleague(match) {
  const reviewer = new Reviewer();
  const later = (step) => (given) =>
    new Promise((resolve) => setImmediate(() => resolve(reviewer[step](given))));
  const steps = ['puzzleStep', 'look', 'suspects', 'test'].map((step) => [step, later(step)]);
  return { ...Object.fromEntries(steps), open: (settings) => reviewer.open(match, settings) };
}

async function reviewed(match, iterations = 1500, solvingSeconds = 0, workers = 2) {
  const steps = [];
  const crew = Array.from({ length: workers }, () => colleague(match));
  await reviewMatch(crew, { budget: { iterations }, solvingSeconds }, (step) => steps.push(step));
  expect(steps.map(({ done }) => done)).toEqual(
    steps.map(({ done }) => done).sort((a, b) => a - b),
  );
  return steps.at(-1);
}

const played = (game, moves, settings = {}) => {
  const match = new Match(game, { seed: 'a', ...settings });
  match.playTurns(moves.split(' '));
  return match;
};

const ofKind = ({ marks }, kind) => marks.filter((mark) => mark.kind === kind);

/** For each move of a match, what the solver says that it cost. */
function exactCosts(match) {
  return match.log.map(({ text }, position) => {
    match.jump(position);
    const { candidates } = solveGame(match);
    return candidates[0].value - candidates.find(({ move }) => move === text).value;
  });
}

describe('tic-tac-toe', () => {
  test.each(['a', 'b', 'c', 'd', 'e'])(
    'random game %s has just the mistakes that the solver finds, at their cost',
    async (seed) => {
      const [match, rng] = [new Match(ticTacToe), new Rng(seed)];
      while (!match.outcome) match.play(match.nextActor, rng.pick(match.moves(match.nextActor)));
      const exact = exactCosts(match).flatMap((cost, position) =>
        cost > 0 ? [[position, -cost, 'proven']] : [],
      );
      const { marks } = await reviewed(match, 20_000);
      expect(
        marks.map(({ position, change, certainty }) => [position, change.mean, certainty]),
      ).toEqual(exact);
    },
  );

  test('best play gets no mark, and level chances throughout', async () => {
    const { marks, chances, isBlind } = await reviewed(
      played(ticTacToe, '4 0 8 2 1 7 3 5 6'),
      20_000,
    );
    expect([marks, isBlind]).toEqual([[], false]);
    expect(chances.map(({ scores }) => scores)).toEqual(Array(10).fill([0.5, 0.5]));
  });
});

test('in Pig, a planted blunder is marked at its exact cost, and a one that is rolled is luck and no mistake', async () => {
  // Both seats play best, except that seat 0 once holds a pot that is far too small.
  const match = new Match(pig, { options: { goal: 16 }, seed: 'c' });
  let planted;
  while (!match.outcome) {
    const { candidates } = solveGame(match);
    const isDue =
      planted === undefined &&
      candidates.length > 1 &&
      candidates[0].value - candidates[1].value > 0.15;
    if (isDue) planted = match.position;
    match.playText(match.nextActor, candidates[isDue ? 1 : 0].move);
  }
  const cost = exactCosts(match)[planted];
  const review = await reviewed(match, 100, Infinity);
  expect(ofKind(review, 'mistake')).toMatchObject([
    { position: planted, certainty: 'proven', change: { mean: expect.closeTo(-cost, 3) } },
  ]);
  // Search alone finds the same move, though not its cost.
  expect(ofKind(await reviewed(match), 'mistake')).toMatchObject([
    { position: planted, certainty: 'likely' },
  ]);
  expect(ofKind(review, 'luck').length).toBeGreaterThan(0);
  for (const { position, seat, change } of ofKind(review, 'luck')) {
    match.jump(position);
    const before = solveGame(match).candidates.find(({ move }) => move === 'roll').value;
    match.jump(position + 1);
    const after = match.outcome?.scores ?? solveGame(match).values;
    expect(change.mean).toBeCloseTo(after[seat] - before, 3);
  }
});

describe('with a secret', () => {
  // A coin is hidden under one of four cups. Naming three cups wins three times in four, and naming one only once.
  const cups = defineGame({
    id: 'cups',
    rules: () => ({
      seats: 1,
      setup: (rng) => ({ coin: rng.int(4), bet: null }),
      actors: () => [0],
      moves: (_state, _seat, out) => out.push(1, 3),
      apply: (state, _seat, bet) => void (state.bet = bet),
      outcome: ({ coin, bet }) =>
        bet === null
          ? undefined
          : { scores: [Number(bet === 1 ? coin === 0 : coin > 0)], reason: 'lifted' },
      view: ({ bet }) => ({ bet }),
      hidden: {
        audience: () => 'all',
        sample: ({ bet }, _seat, rng) => ({ coin: rng.int(4), bet }),
      },
    }),
  });
  const seedWith = (isFirst) =>
    [...'abcdefghijklmnop'].find(
      (seed) => (new Match(cups, { seed }).copyState().coin === 0) === isFirst,
    );

  test('a bad bet that won is a mistake, and its win was luck', async () => {
    const review = await reviewed(played(cups, '1', { seed: seedWith(true) }));
    expect(review.chances.at(-1).scores).toEqual([1]);
    expect(ofKind(review, 'mistake')).toMatchObject([
      { position: 0, better: '3', certainty: 'likely' },
    ]);
    const [{ low, high }, luck] = ['mistake', 'luck'].map((kind) => ofKind(review, kind)[0].change);
    expect([low < -0.5, high > -0.5]).toEqual([true, true]);
    expect(luck.mean).toBeCloseTo(0.75, 1);
  });

  test('a good bet that lost is no mistake', async () => {
    const review = await reviewed(played(cups, '3', { seed: seedWith(true) }));
    expect(review.marks).toMatchObject([
      { kind: 'luck', change: { mean: expect.closeTo(-0.75, 1) } },
    ]);
  });
});

describe('a puzzle', () => {
  const cross = (moves, presses) => played(lamps, moves, { options: { presses } });

  test('has the move marked that lost it, and the one that first made it longer', async () => {
    expect((await reviewed(cross('0 1 4', 3))).marks).toMatchObject([
      { kind: 'detour', position: 0, better: '4', certainty: 'proven' },
      { kind: 'lost', position: 1, certainty: 'proven' },
    ]);
    expect((await reviewed(cross('0 1 4', 3))).chances.map(({ scores }) => scores[0])).toEqual([
      1, 1, 0, 0,
    ]);
  });

  test('that was won the long way has a detour, and the shortest way has nothing', async () => {
    expect((await reviewed(cross('0 4 0', 3))).marks).toMatchObject([
      { kind: 'detour', position: 0 },
    ]);
    expect((await reviewed(cross('4', 3))).marks).toEqual([]);
  });
});

test('with a count of iterations, any number of workers give the same review', async () => {
  const [match, rng] = [new Match(pig, { seed: 'crew' }), new Rng('crew')];
  while (!match.outcome) match.play(match.nextActor, rng.pick(match.moves(match.nextActor)));
  const alone = await reviewed(match, 300, 0, 1);
  expect(alone.marks.length).toBeGreaterThan(0);
  expect(await reviewed(match, 300, 0, 3)).toEqual(alone);
});
