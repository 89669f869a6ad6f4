import { expect, test } from 'vitest';
import { DrawWalk } from './draw-walk.ts';

/** The probability of each result, by its JSON. */
function oddsOf(draw, most = 10_000) {
  const walk = new DrawWalk();
  const listing = walk.list(() => draw(walk), most);
  const odds = {};
  listing?.results.forEach((result, at) => {
    const key = JSON.stringify(result);
    odds[key] = (odds[key] ?? 0) + listing.odds[at];
  });
  return listing && { odds, exact: listing.exact, runs: listing.results.length };
}

test('dice, coins and weights, also where one draw decides the next', () => {
  expect(oddsOf((rng) => 2 + rng.int(6) + rng.int(6)).odds[7]).toBeCloseTo(1 / 6, 12);
  const { odds, exact } = oddsOf((rng) =>
    rng.chance(0.3) ? rng.weighted([1, 0, 2]) : rng.pick(['a']),
  );
  expect(exact).toBe(true);
  expect(odds).toEqual({
    0: expect.closeTo(0.1, 12),
    2: expect.closeTo(0.2, 12),
    '"a"': expect.closeTo(0.7, 12),
  });
});

test('a shuffle costs only the cards that are read, and equal cards count as one', () => {
  const pack = () => Array.from({ length: 52 }, (_, card) => card % 13);
  const { odds, runs } = oddsOf((rng) => rng.shuffle(pack()).slice(0, 2));
  expect(runs).toBe(169);
  expect(odds['[4,4]']).toBeCloseTo((4 / 52) * (3 / 51), 12);
  expect(oddsOf((rng) => rng.shuffle(pack()))).toBeUndefined();
});

test('a die that may explode for ever is listed', () => {
  const roll = (rng) => (rng.int(6) === 5 ? 1 + roll(rng) : 0);
  expect(oddsOf(roll).odds[2]).toBeCloseTo(5 / 216, 12);
});

test('a fraction is never called exact', () => {
  expect(oddsOf((rng) => rng.float() < 0.25)).toMatchObject({
    exact: false,
    odds: { true: expect.closeTo(0.25, 9) },
  });
});
