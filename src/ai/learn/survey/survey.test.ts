import { expect, test } from 'vitest';
import whist from '../../../../tests/games/whist.js';
import { defineGame } from '../../../engine/index.ts';
import { collectSamples } from '../samples.ts';
import { survey } from './survey.ts';

function layoutOf(game) {
  const rules = game.rules(game.options.parse({}), 1);
  const table = { rulesOf: () => rules, seedOf: String, begin() {}, move() {} };
  return survey(
    collectSamples(table, 3000, (_view, _seat, moves, rng) => rng.int(moves.length)),
    rules,
  );
}

test('it finds the order of ranks that are words, and the value that names trumps', () => {
  const { ranks, round } = layoutOf(whist);
  expect(ranks.join('')).toBe('23456789TJQKA');
  expect(round).toMatchObject({ list: 'trick', trumpAt: 'trump' });
});

test('it finds suits in cards that are numbers, a fixed trump, and ranks out of their order', () => {
  const POWER = [7, 0, 6, 1, 2, 3, 4, 5];
  const [suitOf, powerOf] = [(card) => card % 3, (card) => POWER[Math.floor(card / 3)]];
  const game = defineGame({
    id: 'packed',
    rules: () => ({
      seats: 3,
      setup(rng) {
        const deck = rng.shuffle([...Array(24).keys()]);
        return { a: [0, 1, 2].map(() => deck.splice(0, 8)), b: [], c: 0 };
      },
      actors: ({ c }) => [c],
      moves({ a, b }, seat, out) {
        const following = a[seat].filter((card) => suitOf(card) === suitOf(b[0]));
        out.push(...(following.length > 0 ? following : a[seat]));
      },
      apply(state, seat, card) {
        state.a[seat] = state.a[seat].filter((held) => held !== card);
        state.b.push(card);
        state.c = (seat + 1) % 3;
        if (state.b.length < 3) return;
        const worths = state.b.map(
          (one) =>
            powerOf(one) + (suitOf(one) === 2 ? 20 : suitOf(one) === suitOf(state.b[0]) ? 10 : 0),
        );
        state.c = (state.c + worths.indexOf(Math.max(...worths))) % 3;
        state.b = [];
      },
      outcome: ({ a }) => (a.flat().length > 0 ? undefined : { scores: [1, 0, 0], reason: 'end' }),
      view: ({ a, b }, viewer) => ({ mine: a[viewer], b }),
    }),
  });
  expect(layoutOf(game)).toMatchObject({
    radix: 3,
    ranks: [1, 3, 4, 5, 6, 7, 2, 0],
    round: { list: 'b', trump: 2 },
  });
});

test.each([
  [
    'rows',
    () => [0, 1, 2].map(() => Array(4).fill('.')),
    (b, c, m) => (b.findLast((row) => row[c] === '.')[c] = m),
    [3, 4],
    [9, 5, 1],
  ],
  [
    'one list',
    () => Array(12).fill(0),
    (b, c, m) => (b[[c, c + 4, c + 8].find((at) => b[at] === 0)] = m),
    [3, 4],
    [1, 5, 9],
  ],
  ['stacks', () => [[], [], [], []], (b, c, m) => b[c].push(m), [4, 3], [3, 4, 5]],
])(
  'it finds the cells that a dropped piece fills, on a board kept in %s',
  (_how, empty, drop, size, cells) => {
    const { board } = layoutOf(
      defineGame({
        id: 'drop',
        rules: () => ({
          seats: 2,
          setup: () => ({ rack: empty(), made: [] }),
          actors: ({ made }) => [made.length % 2],
          moves: ({ made }, _seat, out) =>
            out.push(
              ...[0, 1, 2, 3].filter((one) => made.filter((other) => other === one).length < 3),
            ),
          apply(state, seat, column) {
            drop(state.rack, column, 'xo'[seat]);
            state.made.push(column);
          },
          outcome: ({ made }) =>
            made.length < 12 ? undefined : { scores: [1, 0], reason: 'full' },
        }),
      }),
    );
    expect([board.rows, board.columns]).toEqual(size);
    expect(new Map(board.anchors).get('(1)')).toEqual({ cells, stack: true });
  },
);
