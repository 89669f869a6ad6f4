import { expect, test } from 'vitest';
import { Rng } from '../../../engine/rng.ts';
import { remarkBlocks, roundReport } from './round-report.ts';
import { overTesters, partiesOf } from './testers.ts';

const PLAN = {
  ...{ game: 'g', title: 'T', questions: [{ kind: 'rating', text: 'Fun?' }] },
  variants: ['A', 'B'].map((name) => ({ name, changes: {} })),
};

let made = 0;
const entry = (tester, round = {}, rest = {}) => ({
  ...{ id: `${made++}`, game: 'g', source: 'screen', tester: `Tester ${tester}`, reason: 'end' },
  ...{ length: 9, moments: [], seats: [{ human: true, score: 1, statistics: {} }], ...rest },
  round: { code: '', variant: 'A', thinking: [], flags: [], errors: [], ...round },
});

/** Each tester gives their own rating in every one of their matches. */
const rated = (testers, matches, ratingOf) =>
  Array.from({ length: testers }, (_, tester) => {
    const round = { variant: 'AB'[tester % 2], answers: [ratingOf(tester)] };
    return Array.from({ length: matches }, () => entry(tester, round));
  }).flat();

const differs = (entries) =>
  roundReport(PLAN, entries).findings.some((said) => said.startsWith('The variants differ'));

test('many matches by the same testers make no false difference, and a real one is found', () => {
  const rng = new Rng('alike');
  const alarms = Array.from({ length: 100 }, () => differs(rated(12, 20, () => 1 + rng.int(5))));
  expect(alarms.filter(Boolean).length).toBeLessThanOrEqual(5);
  expect(differs(rated(40, 1, (tester) => (tester % 2 ? 4 : 1) + rng.int(2)))).toBe(true);
});

test('a tester counts once, and a table counts once for the bounds', () => {
  const keen = Array.from({ length: 50 }, () => entry(1, {}, { length: 10 }));
  const shared = [2, 3].map((tester) => entry(tester, { table: 'T' }, { length: 40 }));
  const estimate = overTesters(partiesOf([...keen, ...shared]), ({ length }) => length, 'amount');
  expect(estimate).toMatchObject({ mean: 30, count: 2 });
});

test('quits, stalls and slips are counted by level, and an unverified result is left out', () => {
  const moments = ['refused', 'quit'].map((kind) => ({ kind, move: 6 }));
  const thinking = [1000, 2000, 2000, 45_000].map((taken, turn) => [2 * turn, taken]);
  const lost = [{ human: true, score: 0, statistics: {} }];
  const { findings, blocks } = roundReport(PLAN, [
    entry(1, {}, { level: 'one' }),
    entry(1, { thinking }, { level: 'two', reason: 'abandoned', length: 6, moments }),
    entry(2, { unverified: 'No rules.' }, { level: 'one', seats: lost }),
  ]);
  expect(findings).toContain('The most quits are in two: 1 of 1, typically after 6 moves.');
  expect(blocks[0].rows[2]).toEqual(['two', '1', '1', '2', '1', '1', '0', '1', '0', '0', '0']);
  expect(blocks[2].rows.find(([name]) => name === "The tester's score")[1]).toMatch(/^100%/);
});

test('a report speaks of levels only if some were played', () => {
  const flags = [{ kind: 'confusing', move: 2, note: 'Why?' }];
  const left = entry(1, { flags }, { reason: 'abandoned', moments: [{ kind: 'quit', move: 9 }] });
  const report = roundReport(PLAN, [left]);
  expect(JSON.stringify([report, remarkBlocks(PLAN, [left])])).not.toMatch(/level/i);
  expect(report.blocks[0].rows.map((row) => row.slice(0, 4))).toEqual([
    ['Testers', 'Matches', 'Seconds a move', 'Quits'],
    ['1', '1', '–', '1'],
  ]);
  expect(roundReport(PLAN, [left, entry(2, {}, { level: 'one' })]).findings).toContain(
    'The most quits are outside the levels: 1 of 1, typically after 9 moves.',
  );
});
