import { expect, test } from 'vitest';
import { z } from 'zod';
import { defineGame } from '../../engine/index.ts';
import { makePlan, simulate } from '../index.ts';
import { work } from '../work.ts';
import { challenge } from './challenge.ts';
import { trustedLadder, trustedRun } from './jobs.ts';

/** Each seat says a number in turn. `scoresOf` says who wins, and a coin may be tossed. */
const calling = (scoresOf, { seats = 2, bots, ...more } = {}) =>
  defineGame({
    id: 'calling',
    rules: () => ({
      seats,
      setup: (rng) => ({ said: [], coin: rng.int(2) }),
      actors: ({ said }) => [said.length],
      moves: (_state, _seat, out) => out.push(0, 1, 2, 3, 4, 5),
      apply: (state, _seat, move) => void state.said.push(move),
      outcome: ({ said, coin }) =>
        said.length < seats ? undefined : { scores: scoresOf(said, coin), reason: 'end' },
      ...more,
    }),
    ...(bots && {
      bots: {
        settings: z.unknown(),
        presets: bots,
        create: (says) => ({ decide: () => ({ move: says }) }),
      },
    }),
  });

const highest = (said) =>
  said.map((one) =>
    one === Math.max(...said) ? 1 / said.filter((other) => other === one).length : 0,
  );
const toss = (_said, coin) => [coin, 1 - coin];

async function report(game, bots, care = {}, seed = 'a') {
  const order = {
    game,
    plan: makePlan(game, { bots, games: 40, seed }),
    care: { chooses: false, challenges: true, ...care },
  };
  return (await trustedRun(order, {}, (plan) => simulate(game, plan))).result;
}

test.each([
  ['two rivals', calling(highest, { bots: { bold: 5 } })],
  ['four rivals', calling(highest, { seats: 4, bots: { bold: 5 } })],
  ['a solo player', calling(([said]) => [said / 5], { seats: 1, bots: { bold: 5 } })],
  [
    'a team that the rules do not declare',
    calling(([a, b]) => [(a + b) / 10, (a + b) / 10], { bots: { bold: 5 } }),
  ],
])(
  "the first finding says that the game's own bot beats the one that played, for %s",
  async (_who, game) => {
    const { findings, trust, bots } = await report(game, ['random']);
    expect(findings[0]).toMatch(
      /^Don't rely on these figures: random is clearly beaten. The bot bold scores/,
    );
    expect([trust.beaten, bots[0].bot]).toEqual([true, 'random']);
  },
);

test('where the game has no better bot, a quickly learned strategy challenges', async () => {
  const { findings } = await report(calling(highest, { bots: { meek: 0, faulty: 9 } }), ['meek']);
  expect(findings[0]).toContain('A strategy learned in a few seconds scores 100%');
});

test('a script challenges wherever it is listed, also after one that fails', async () => {
  const game = calling(highest, { bots: { faulty: 9, bold: 5, meek: 0 } });
  expect((await report(game, ['meek'])).findings[0]).toContain('The bot bold scores 100%');
});

test('a bot that holds up is said to, last, with those that it met', async () => {
  const { findings, trust } = await report(calling(highest, { bots: { meek: 0, bold: 5 } }), [
    'meek',
    'bold',
  ]);
  expect(findings.at(-1)).toMatch(
    /^No challenger clearly beat bold: learned scored 50(\.0)?% ± [\d.]+ in \d+ games and mcts:1000/,
  );
  expect(trust.beaten).toBe(false);
});

test('in a game of pure luck, a challenger hardly ever wins', async () => {
  const game = calling(toss, { tickRate: 1, bots: { one: 1, two: 2 } });
  let alarms = 0;
  for (let seed = 0; seed < 60; seed++)
    alarms += Number((await report(game, ['random'], {}, `${seed}`)).trust.beaten);
  expect(alarms).toBeLessThanOrEqual(2);
});

test('a challenger that leads without proof is not passed off as level', async () => {
  const slow = calling(([a, b], coin) => (a === b || coin ? toss([], coin) : highest([a, b])), {
    tickRate: 1,
    cutoff: { moves: 1, evaluate: () => [0.5, 0.5] },
    bots: { meek: 0, bold: 5 },
  });
  // Every batch seems to take so long that a duel ends after its first look.
  const pool = {
    size: 1,
    run: async (job) => ({ ...work(slow, job), milliseconds: job.lesson ? 0 : 5000 }),
  };
  const plan = makePlan(slow, { bots: ['meek'], seed: 'a', games: 40 });
  const { trust } = await challenge(slow, plan, plan.bots[0], { pool });
  expect(trust).toMatchObject({ beaten: false, trials: [{ bot: 'bold', games: 12 }] });
  expect(trust.verdict).toMatch(/too few games to tell whether bold is better: about \d+ games/);
});

test('a report whose bot was not challenged says so', async () => {
  const { findings } = await report(calling(highest), ['random'], { challenges: false });
  expect(findings.at(-1)).toContain('random was not challenged');
});

test('a fault that only the challenge meets leaves the run whole', async () => {
  const touchy = (said) => (said.some((one) => one > 0) ? null : [0.5, 0.5]);
  const { games, findings } = await report(calling(touchy, { bots: { meek: 0 } }), ['meek']);
  expect([games, findings.at(-1)]).toEqual([
    40,
    expect.stringContaining('the rules failed under other play'),
  ]);
});

test('a ladder challenges its top bot', async () => {
  const game = calling(highest, { bots: { meek: 0, mild: 2, bold: 5 } });
  const plan = makePlan(game, { bots: ['meek', 'mild'], games: 10 });
  const { found } = await trustedLadder({ game, plan, care: { challenges: true } }, {});
  expect(found.trust).toMatchObject({
    bot: 'mild',
    beaten: true,
    trials: [{ bot: 'bold', score: 1 }],
  });
});

test('left to choose, the lab plays what it learned, with search where that is cheap', async () => {
  const { bots, seats, trust } = await report(calling(highest), ['random'], { chooses: true });
  expect([bots[0].bot, seats[0].score, trust.beaten]).toEqual(['learned:1000', 0.5, false]);
});
