import { expect, test } from 'vitest';
import { randomSeed, Rng } from './rng.ts';

const draws = (rng, count, draw) => Array.from({ length: count }, () => draw(rng));

test('the stream of a seed never changes, since stored matches depend on it', () => {
  const rng = new Rng('playbench');
  const stream = [
    rng.bits(),
    rng.int(6),
    rng.int(100_000),
    rng.float(),
    rng.shuffle([1, 2, 3, 4, 5]),
  ];
  expect(JSON.stringify(stream)).toMatchInlineSnapshot(
    `"[-376053145,0,45932,0.06607713107950985,[2,5,4,3,1]]"`,
  );
});

test.each([6, 300])('int(%i) is uniform, within one seed and over neighbouring seeds', (sides) => {
  const within = draws(new Rng('one'), 60_000, (rng) => rng.int(sides));
  const across = Array.from({ length: 60_000 }, (_, index) => new Rng(`run/${index}`).int(sides));
  for (const values of [within, across]) {
    const counts = Array(sides).fill(0);
    values.forEach((value) => counts[value]++);
    const expected = values.length / sides;
    const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    expect(counts).toHaveLength(sides);
    expect(chiSquare).toBeLessThan(sides + 4 * Math.sqrt(2 * sides));
  }
});

test('weighted follows the weights, and never picks a zero', () => {
  const picks = draws(new Rng('w'), 8000, (rng) => rng.weighted([0, 1, 0, 3, 0]));
  expect(new Set(picks)).toEqual(new Set([1, 3]));
  expect(picks.filter((pick) => pick === 3).length / 8000).toBeCloseTo(0.75, 1);
  expect(() => new Rng('w').weighted([0, 0])).toThrow('above zero');
});

test('a saved state resumes the stream', () => {
  const rng = new Rng('a');
  const saved = rng.save();
  const first = draws(rng, 5, () => rng.bits());
  rng.restore(saved);
  expect(draws(rng, 5, () => rng.bits())).toEqual(first);
});

test('a fresh seed has 128 bits', () => {
  expect(randomSeed()).toMatch(/^[0-9a-f]{32}$/);
  expect(randomSeed()).not.toBe(randomSeed());
});
