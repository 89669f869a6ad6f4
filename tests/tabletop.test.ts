// Whole games on the tabletop kit.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check, makePlan, simulate } from '../src/lab/index.ts';
import plain from './games/night-market/rules.ts';
import onTheKit from './games/night-market/tabletop.ts';

test.each([
  [2, ['greedy', 'value']],
  [4, ['loose', 'value']],
])('Night Market for %i has the figures of its plain rules', async (players, bots) => {
  const [expected, found] = await Promise.all(
    [plain, onTheKit].map(async (game) => {
      const plan = makePlan(game, {
        options: { players },
        games: 800 / players,
        bots,
        seed: game.id,
      });
      return (await simulate(game, plan)).result.metrics;
    }),
  );
  const shared = Object.keys(expected).filter((key) => key in found);
  expect(shared).toEqual(
    expect.arrayContaining(['length', 'statistics.points', 'used.buy.fireworks']),
  );
  // Each half-width is two standard errors, so this allows four of the difference.
  const apart = shared.filter((key) => {
    const [one, other] = [expected[key], found[key]];
    return Math.abs(one.mean - other.mean) > Math.hypot(one.high - one.low, other.high - other.low);
  });
  expect(apart).toEqual([]);
});

// These were written from the manual alone.
test.each(['drafting', 'roles', 'bluffs'])(
  '%s keeps the contract, and search plays it',
  async (name) => {
    const { default: game } = await import(`./games/${name}/rules.ts`);
    expect(check(game, { games: 1 })).toMatchObject({ failures: [], warnings: [] });
    const plan = makePlan(game, { games: 1, bots: ['mcts:30'], seed: '1' });
    expect((await simulate(game, plan)).result.games).toBe(1);
  },
);

const templates = readdirSync('templates', { withFileTypes: true }).filter((one) =>
  one.isDirectory(),
);

test.each(templates.map(({ name }) => name))('the rules of the %s template are short', (name) => {
  const rules = readFileSync(`templates/${name}/rules.ts`, 'utf8');
  expect(rules.trim().split('\n').length).toBeLessThanOrEqual(
    rules.includes('defineTable') ? 110 : 79,
  );
});
