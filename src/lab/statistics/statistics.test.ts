import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clopperPearson, excludes, flipsOf, studentReach, wilson } from './bounds.ts';
import { evidenceOf, leadEvidence, pairedGap, separateGap } from './evidence.ts';
import { figure } from './figures.ts';
import { Lead } from './lead.ts';
import { Moments } from './moments.ts';
import { judge, told } from './verdict.ts';

function estimateOf(values, scale) {
  const moments = new Moments();
  for (const value of values) moments.add(value);
  return moments.estimate(scale);
}
const record = (wins, games) =>
  estimateOf(
    Array.from({ length: games }, (_, game) => Number(game < wins)),
    'share',
  );

test.each([
  [2, 0.05, 12.706],
  [3, 0.05, 4.303],
  [5, 0.05, 2.776],
  [11, 0.05, 2.228],
  [31, 0.05, 2.042],
  [2, 0.01, 63.657],
  [6, 0.001, 6.869],
  [1e8, 0.05, 1.96],
])("Student's t for %i values at a risk of %f is %f, as in the tables", (count, risk, t) => {
  expect(studentReach(risk, count)).toBeCloseTo(t, 3);
});

test('two values give bounds of 12.7 standard errors', () => {
  expect(estimateOf([10, 12], 'amount').high).toBeCloseTo(23.706, 3);
});

test("Clopper and Pearson's bounds are those of the tables", () => {
  const { low, high } = clopperPearson(0.9, 10, 0.05);
  expect([low.toFixed(4), high.toFixed(4)]).toEqual(['0.5550', '0.9975']);
  expect(clopperPearson(0, 20, 0.05).high).toBeCloseTo(0.1684, 4);
});

test('a Wilson interval gives back the number of games behind it', () => {
  for (const [mean, flips] of [
    [0, 7],
    [0.5, 100],
    [0.9, 10],
    [1, 1e8],
  ]) {
    expect(flipsOf({ mean, ...wilson(mean, flips) }) / flips).toBeCloseTo(1, 4);
  }
});

test('a number that all the seats share counts once a game', () => {
  const rounds = [3, 9, 4, 7, 5];
  const seats = new Moments();
  rounds.forEach((value, game) => [0, 1, 2, 3].forEach(() => seats.add(value, game)));
  const { count, low, high } = seats.estimate('amount');
  const once = estimateOf(rounds, 'amount');
  expect([count, low, high]).toEqual([20, expect.closeTo(once.low), expect.closeTo(once.high)]);
});

test.each([
  [record(20, 20), 'share', '100% (84% to 100%)'],
  [record(0, 20), 'share', '0% (0% to 16%)'],
  [record(9, 10), 'share', '90% (60% to 98%)'],
  [record(148, 260), 'share', '57% ± 6'],
  [record(5000, 10_000), 'share', '50.0% ± 1.0'],
  [estimateOf([0.001, 0.002, 0.003], 'amount'), 'amount', '0.002 ± 0.002'],
  [estimateOf([0.1, 0.1, 0.1], 'amount'), 'amount', '0.1 ± 0'],
  [estimateOf([41], 'amount'), 'amount', '41 (one game)'],
])('figure %# is printed as it is', (estimate, unit, text) => {
  expect(figure(estimate, unit)).toBe(text);
});

describe('the bounds that a reader sees agree with the verdict', () => {
  function check(evidence, test) {
    const verdict = judge(evidence, test);
    const [, mean, margin, low, high] =
      /^(-?[\d.]+)\D*? (?:± ([\d.]+)|\((-?[\d.]+)%? to (-?[\d.]+)%?\))/.exec(told(verdict));
    const tidy = (value) => Number(value.toPrecision(12));
    const seen = margin
      ? { low: tidy(Number(mean) - Number(margin)), high: tidy(Number(mean) + Number(margin)) }
      : { low: Number(low), high: Number(high) };
    const at = (value) => tidy(value * (evidence.unit === 'amount' ? 1 : 100));
    expect(excludes(seen, at(test.even)), told(verdict)).toBe(verdict.kind === 'differs');
    if (verdict.kind === 'even') {
      expect(seen.low).toBeGreaterThan(at(test.even - test.margin));
      expect(seen.high).toBeLessThan(at(test.even + test.margin));
    }
    if (verdict.kind === 'open') expect(verdict.growth).toBeLessThan(Infinity);
  }
  const risk = fc.constantFrom(0.04, 0.02, 0.004, 0.0002);
  const settings = { seed: 1, numRuns: 1500 };

  test('for shares near the line, and their differences', () => {
    const [games, errors] = [
      fc.integer({ min: 1, max: 5000 }),
      fc.integer({ min: -500, max: 500 }),
    ];
    const even = fc.constantFrom(1 / 2, 1 / 3, 1 / 6);
    const property = fc.property(games, errors, even, risk, (count, away, even, risk) => {
      const wins = Math.round(count * even + (away / 200) * Math.sqrt(count));
      check(evidenceOf(record(wins, count), 'share'), { even, margin: 0.05, risk });
      const gap = separateGap(record(count * even, count), record(wins, count), 'share');
      check(gap, { even: 0, margin: 0.05, risk });
    });
    fc.assert(property, settings);
  });

  test('for leads and amounts', () => {
    const values = fc.array(fc.integer({ min: -6, max: 10 }), {
      minLength: 3,
      maxLength: 80,
      size: 'max',
    });
    const property = fc.property(values, risk, (tenths, risk) => {
      const lead = new Lead();
      for (const value of tenths) lead.add(value / 10);
      check(leadEvidence(lead.measured), { even: 0, margin: 0.1, risk });
      check(pairedGap(estimateOf(tenths, 'amount'), 'amount'), { even: 0, margin: 2, risk });
    });
    fc.assert(property, settings);
  });
});
