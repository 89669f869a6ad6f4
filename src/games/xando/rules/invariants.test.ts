import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveOptions, Rng } from '../../../engine/index.ts';
import { LINE_IN, NINE, SIZE } from './grid.ts';
import xando from './index.ts';
import { cellOf, powerCodeOf } from './move.ts';
import { preview } from './preview.ts';
import { layTable } from './table.ts';

const defaults = resolveOptions(xando);
const decks = Object.keys(defaults.library);
const deckPair = fc.tuple(fc.constantFrom(...decks), fc.constantFrom(...decks));

const effect = fc.constantFrom(
  ...Object.values(defaults.powers).flatMap((power) => power.effects),
  { type: 'remove', marks: 'neighbours' },
  { type: 'send', to: 'anywhere' },
);
const inventedPower = fc.record({
  name: fc.constant('Invented'),
  text: fc.constant(''),
  uses: fc.integer({ min: 2, max: 9 }),
  when: fc.constantFrom('always', 'always', 'blocks', 'threatens', 'wins', 'exposes'),
  effects: fc.array(effect, { minLength: 1, maxLength: 4 }),
});
const inventedDecks = fc
  .record(
    { one: inventedPower, two: inventedPower, three: inventedPower },
    { noNullPrototype: true },
  )
  .map((powers) => ({
    powers,
    library: { mine: { name: 'Mine', motto: '', powers: Object.keys(powers) } },
    decks: ['mine', 'mine'],
  }));

/** Plays at random, and shows every position with its legal moves. Returns the last state. */
function playThrough(changes, seed, visit = () => undefined) {
  const options = xando.options.parse(changes);
  const rules = xando.rules(options, 1);
  const table = layTable(options);
  const rng = new Rng(seed);
  const state = rules.setup(rng);
  while (!rules.outcome(state)) {
    const moves = [];
    rules.moves(state, state.turn, moves);
    visit(table, state, moves);
    rules.apply(state, state.turn, rng.pick(moves), rng);
  }
  return state;
}

const linesOf = ({ players }) =>
  players.map(({ marks, won }) => [won, ...marks.map((mask) => LINE_IN[mask] !== 0)]).join();

test.each([
  ['shipped', deckPair.map((pair) => ({ decks: pair }))],
  ['invented', inventedDecks],
])('no %s power makes three in a row, on a small board or the large one', (_, options) => {
  let tried = 0;
  const property = fc.property(options, fc.string(), (changes, seed) => {
    playThrough(changes, seed, (table, state, moves) => {
      for (const move of moves.filter((one) => state.extraTurn || powerCodeOf(one) !== 0)) {
        // An extra mark makes no line at all. A power makes none that its mark alone would not.
        const without = state.extraTurn ? state : preview(table, state, cellOf(move)).after;
        const { after } = preview(table, state, move);
        if (linesOf(after) !== linesOf(without)) expect.fail(`move ${move} made a line`);
        tried++;
      }
    });
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
  expect(tried).toBeGreaterThan(10_000);
});

test('with any powers, the state stays whole and the mover has a move', () => {
  const property = fc.property(inventedDecks, fc.string(), (changes, seed) => {
    playThrough(changes, seed, (_table, { players: [x, o], empty, closed }, moves) => {
      const whole = NINE.every((board) => {
        const free =
          ((x.won | o.won | closed) >> board) & 1 ? 0 : 511 & ~(x.marks[board] | o.marks[board]);
        const lines = [x, o].every(
          (player) => (LINE_IN[player.marks[board]] !== 0) === Boolean((player.won >> board) & 1),
        );
        return (
          lines &&
          (x.marks[board] & o.marks[board]) === 0 &&
          empty[board] === free &&
          ((closed >> board) & 1) === Number(free === 0)
        );
      });
      if (!whole || moves.length === 0) expect.fail('a broken position');
    });
  });
  fc.assert(property, { seed: 2, numRuns: 400 });
});

test('a TKO takes four boards, or three and most of the damage deck', () => {
  const boardsSeen = new Set();
  const property = fc.property(deckPair, fc.string(), (pair, seed) => {
    const { ending, winner, players } = playThrough({ decks: pair }, seed);
    if (ending !== 'tko') return;
    const boards = SIZE[players[winner].won];
    const spent = players[winner].played.reduce((sum, uses) => sum + uses);
    boardsSeen.add(boards);
    expect(boards >= 4 || (boards === 3 && pair[winner] === 'damage' && spent >= 4)).toBe(true);
  });
  fc.assert(property, { seed: 3, numRuns: 3000 });
  expect([...boardsSeen].sort()).toEqual([3, 4]);
});

test.each(decks)('by arithmetic too, no line of play lets %s do it sooner', (deck) => {
  const powers = defaults.library[deck].powers.map((id) => defaults.powers[id]);
  // O's free power is a third use of any one of them.
  const harms = powers.flatMap(({ uses, effects }) =>
    Array(uses).fill(effects.reduce((sum, { amount = 0 }) => sum + amount, 0)),
  );
  harms.push(Math.max(...harms));
  const most = (boards, uses) =>
    boards * defaults.boardDamage +
    harms
      .toSorted((a, b) => b - a)
      .slice(0, uses)
      .reduce((sum, harm) => sum + harm, 0);
  expect(powers.map(({ uses }) => uses)).toEqual([2, 2, 2]);
  expect(most(2, 7)).toBeLessThan(defaults.health);
  expect(most(3, 3)).toBeLessThan(defaults.health);
  expect(most(3, 7) >= defaults.health).toBe(deck === 'damage');
});
