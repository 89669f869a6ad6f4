import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coin, coinPlan, pool } from '../../../evidence/parts/coin.ts';
import {
  comparison,
  NULL_CASES,
  playtesting,
  rateOf,
} from '../../../evidence/parts/coin-reports.ts';
import { CLAIM, rating, simulation, sweeping } from '../../../evidence/parts/coin-reports.ts';
import { simulate } from '../index.ts';
import { runReport } from '../reports/run-report.ts';
import { FIGURE } from '../statistics/figures.ts';
import { Tally } from '../statistics/tally.ts';

/** A run in which the seats that `winnerOf` names win. */
function findingsOf(games, winnerOf, { bots = 1, seats = 2 } = {}) {
  const tally = new Tally(coin, coinPlan({ seats }, games, 'a', bots));
  for (let index = 0; index < games; index++) {
    const scores = Array.from({ length: seats }, (_, seat) => Number(seat === winnerOf(index)));
    const statistics = scores.map(() => ({}));
    tally.add({ index, scores, reason: 'end', length: 1, branching: 1, statistics });
  }
  return tally.result().findings;
}

// `npm run evidence findings` has the rates over many more reports. These allow for the noise of so few.
describe('on a game of pure luck, few reports hold a false finding', () => {
  const REPORTED = ['three bots', 'six bots', 'a power that exactly one seat uses'];
  test.each(Object.entries(NULL_CASES))('%s', async (name, study) => {
    const [reports, most] = REPORTED.includes(name) ? [1000, 0.05] : [150, 0.08];
    expect(await rateOf(study, reports)).toBeLessThanOrEqual(most);
  });
});

test.each([
  ['a seat of two', simulation({ seatEdge: 0.3 }, 200), /^The first seat has an advantage/],
  [
    'a seat of five',
    simulation({ seats: 5, seatEdge: 0.2 }, 200),
    /^Seat 0 has an advantage.*20% would/,
  ],
  ['a bot of six', simulation({ botEdge: 0.8 }, 360, 6), /^random \(bot 0\) scores more than/],
  [
    'a bot at four seats',
    simulation({ seats: 4, botEdge: 0.4 }, 100, 2),
    /^random \(bot 0\) scores more/,
  ],
  ['a card of twenty', simulation({ cards: 20, cardEdge: 0.7 }, 200), /^Winning goes with Card 0/],
  ['a change', comparison({}, { seatEdge: 0.2 }, 200), /^Seat 0 score rose/],
  ['a sweep', sweeping({}, 'seatEdge', [0, 0.1, 0.3], 150), /^Seat 0 score: from/],
  ['a ladder', rating({ botEdge: 0.5 }, 60, 2), /^random \(bot 0\) beats/],
  ['people', playtesting({}, 40, { seatEdge: 0.9 }), /^Seat 0 score: .* for people/],
])('a real edge is found: %s', async (_what, study, words) => {
  expect(await rateOf(study, 30, words)).toBeGreaterThanOrEqual(0.85);
});

test('twenty tracked cards leave the sentence on the seats as it is, and add one line', async () => {
  const run = await simulate(
    coin,
    coinPlan({ cards: 20, seatEdge: 0.14, cardEdge: 0.6 }, 300, 'a'),
    { pool },
  );
  const bare = findingsOf(300, (index) => run.records[index].scores.indexOf(1));
  expect(run.result.findings[0]).toBe(bare[0]);
  expect(run.result.findings).toHaveLength(bare.length + 1);
  const table = runReport(coin, run.plan, run.result).blocks.find(({ title }) => title === 'Uses');
  expect(table.rows).toHaveLength(21);
  expect([table.rows[1][0], table.rows[1].at(-1)]).toEqual(['Card 0', 'winning']);
});

test('a lead without proof is called neither level nor a win', () => {
  const [bots] = findingsOf(10, (index) => (index === 0 ? 1 : index % 2), { bots: 2 });
  expect(bots).toMatch(
    /^Too few games to tell whether random \(bot 0\) is better .* 90.*at 98% confidence\. About \d+ more games/,
  );
});

test.each([
  [260, 148, 'The first seat has an advantage: it scores 57% ± 6.'],
  [
    100,
    57,
    /^Too few games to tell whether the seats are even: the first seat scores 57% ± 10\. About/,
  ],
  [2000, 1020, 'The seats are even to within 5 points: the first seat scores 51% ± 2.'],
])('of %i games the first seat wins %i', (games, wins, sentence) => {
  expect(findingsOf(games, (index) => Number(index >= wins))[0]).toMatch(sentence);
});

test('a sentence claims an edge exactly when the bounds in it exclude an even result', async () => {
  const edge = fc.constantFrom(0, 0.1, 0.2);
  const shape = fc.record({
    seats: fc.integer({ min: 2, max: 5 }),
    seatEdge: edge,
    botEdge: edge,
    draws: edge,
    winners: fc.constantFrom('one', 'each'),
  });
  const [games, bots] = [fc.integer({ min: 5, max: 300 }), fc.integer({ min: 1, max: 4 })];
  const property = fc.asyncProperty(shape, games, bots, async (shape, games, bots) => {
    const sentences = (await simulation(shape, games, bots)(`${games}`)).filter(
      (sentence) => !/^(Games end|A game lasts|Each bot met|The team)/.test(sentence),
    );
    for (const sentence of sentences) {
      const [mean, ...rest] = FIGURE.exec(sentence)[0]
        .match(/-?[\d.]+/g)
        .map(Number);
      const [low, high] = rest.length === 2 ? rest : [mean - rest[0], mean + rest[0]];
      const share = sentence.includes('would be even') ? 100 / shape.seats : 50;
      const even = FIGURE.exec(sentence)[0].includes('points') ? 0 : share;
      expect(low > even + 1e-9 || high < even - 1e-9, sentence).toBe(CLAIM.test(sentence));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

test('games of more than two seats always get a sentence on them', () => {
  expect(findingsOf(30, (index) => index % 3, { seats: 3 })[0]).toMatch(
    /^Too few games.*seats.*33\.3%/,
  );
  expect(findingsOf(3000, (index) => index % 3, { seats: 3 })[0]).toMatch(/^The seats are even/);
  expect(findingsOf(300, (index) => index % 3, { seats: 4 })[0]).toMatch(
    /^Seat 3 has a disadvantage/,
  );
});

test.each([0, 0.06, 0.16])(
  'the games that are asked for mostly settle an edge of %f',
  async (seatEdge) => {
    const settled = [];
    for (let seed = 0; seed < 40; seed++) {
      const [first] = await simulation({ seatEdge }, 100)(`${seed}`);
      const more = /About ([\d,]+) more/.exec(first)?.[1].replace(',', '');
      if (!more) continue;
      const [second] = await simulation({ seatEdge }, 100 + Number(more))(`${seed}`);
      settled.push(!second.startsWith('Too few'));
    }
    expect(settled.filter(Boolean).length / settled.length).toBeGreaterThan(0.6);
  },
);

test('thousands of endings are summed up', () => {
  const tally = new Tally(coin, coinPlan({}, 5000, 'a'));
  for (let index = 0; index < 5000; index++)
    tally.add({
      index,
      scores: [1, 0],
      reason: `r${index}`,
      length: 1,
      branching: 1,
      statistics: [{}, {}],
    });
  const report = runReport(coin, coinPlan({}, 5000, 'a'), tally.result());
  expect(report.findings[1]).toMatch(/^Games end by .{1,300} and 4,994 more\.$/);
  expect(report.blocks.find(({ title }) => title === 'How games end').points).toHaveLength(12);
});
