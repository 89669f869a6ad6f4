import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineGame, Rng } from '../../../engine/index.ts';
import { check } from '../../../lab/index.ts';
import { solve, stateGraph } from '../../index.ts';

const WIN = { scores: [1], reason: 'solved' };

function puzzleOf(parts) {
  const game = defineGame({
    id: 'puzzle',
    rules: () => ({ seats: 1, actors: () => [0], moveLimit: 30, puzzle: {}, ...parts }),
  });
  const rules = game.rules({}, 1);
  return { game, rules, start: rules.setup(new Rng('')) };
}

/** The sliding puzzle of five tiles in two rows. 0 is the gap. */
function tiles(cells, puzzle = {}) {
  const beside = [[1, 3], [0, 2, 4], [1, 5], [0, 4], [1, 3, 5], [2, 4]]; // prettier-ignore
  return puzzleOf({
    setup: () => [...cells],
    moves: (state, _seat, out) => out.push(...beside[state.indexOf(0)]),
    apply(state, _seat, cell) {
      state[state.indexOf(0)] = state[cell];
      state[cell] = 0;
    },
    outcome: (state) => (state.join('') === '123450' ? WIN : undefined),
    puzzle,
  });
}

const misplaced = (state) => state.filter((tile, cell) => tile && tile !== cell + 1).length;
const packed = {
  key: (state) => Number(state.join('')),
  restore: (key) => [...String(key).padStart(6, '0')].map(Number),
};

/** A walk on a directed graph from node 0. An edge to -1 wins, and one to -2 loses. */
function walk(edges) {
  return puzzleOf({
    setup: () => ({ at: 0 }),
    moves: (state, _seat, out) => out.push(...edges[state.at]),
    apply: (state, _seat, to) => (state.at = to),
    outcome: ({ at }) => (at >= 0 ? undefined : { scores: [at === -1 ? 1 : 0], reason: 'end' }),
  });
}

test('the hardest position of five sliding tiles takes 21 moves, however states are kept', () => {
  const results = [{}, { key: packed.key }, packed, { ...packed, estimate: misplaced }].map(
    (puzzle) => {
      const { rules, start } = tiles([4, 5, 0, 1, 2, 3], puzzle);
      return { ...solve(rules, start), moves: undefined };
    },
  );
  expect(results[0]).toMatchObject({ solvable: true, length: 21, states: 359, deadEnds: 0 });
  for (const result of results) expect(result).toEqual(results[0]);
});

test('two swapped tiles are proven unsolvable, over half of all arrangements', () => {
  const { rules, start } = tiles([2, 1, 3, 4, 5, 0], packed);
  expect(solve(rules, start)).toMatchObject({ solvable: false, states: 360, deadEnds: 360 });
});

test('A* meets fewer states than breadth-first search, for the same answer', () => {
  const { rules, start } = tiles([4, 1, 2, 5, 0, 3], { estimate: misplaced });
  const [guided, blind] = ['a-star', 'breadth-first'].map((method) =>
    solve(rules, start, { method, survey: false }),
  );
  expect([guided.length, guided.solutions]).toEqual([blind.length, blind.solutions]);
  expect(guided.states).toBeLessThan(blind.states);
  expect(guided.deadEnds).toBeNull();
});

test('at its limit the solver says what it does not know', () => {
  const far = tiles([4, 5, 0, 1, 2, 3]);
  const unknown = { solvable: null, solutions: null, deadEnds: null, states: 50, moves: [] };
  expect(solve(far.rules, far.start, { maxStates: 50 })).toMatchObject(unknown);
  const near = tiles([1, 2, 3, 0, 4, 5]);
  const partly = { solvable: true, length: 2, solutions: 1, deadEnds: null };
  expect(solve(near.rules, near.start, { maxStates: 50 })).toMatchObject(partly);
  expect(stateGraph(far.rules, far.start, 50)).toBeUndefined();
});

test('on random graphs, the counts agree with listing every line', () => {
  const graphs = fc.array(fc.uniqueArray(fc.integer({ min: -2, max: 7 }), { maxLength: 3 }), {
    minLength: 8,
    maxLength: 8,
  });
  const property = fc.property(graphs, (edges) => {
    const wins = (at, moves) =>
      at < 0 || moves === 0
        ? Number(at === -1 && moves === 0)
        : edges[at].reduce((sum, to) => sum + wins(to, moves - 1), 0);
    const shortest = (at) => [1, 2, 3, 4, 5, 6, 7, 8].find((moves) => wins(at, moves) > 0) ?? null;
    const reached = new Set([0]);
    for (const at of reached) edges[at].forEach((to) => to >= 0 && reached.add(to));
    const { rules, start } = walk(edges);
    const expected = {
      solvable: shortest(0) !== null,
      length: shortest(0) ?? 0,
      solutions: wins(0, shortest(0) ?? 0),
      states: reached.size,
      deadEnds: [...reached].filter((at) => shortest(at) === null).length,
      defeats: [...reached].filter((at) => edges[at].includes(-2)).length,
    };
    expect(solve(rules, start)).toMatchObject(expected);
    const estimate = ({ at }) => Math.min(shortest(at) ?? 3, 3);
    expect(solve({ ...rules, puzzle: { estimate } }, start)).toMatchObject(expected);
    for (const { state, toWin } of stateGraph(rules, start, 8)) {
      expect(toWin).toBe(shortest(state.at));
    }
  });
  fc.assert(property, { seed: 7, numRuns: 400 });
});

test('a wrong estimate or restore is caught, and chance is refused', () => {
  const greedy = tiles([4, 1, 2, 5, 0, 3], { estimate: (state) => 5 * misplaced(state) });
  expect(() => solve(greedy.rules, greedy.start)).toThrow('puzzle.estimate is too high');
  expect(check(greedy.game, { games: 2 }).failures[0].message).toContain('puzzle.estimate falls');
  const forgetful = tiles([4, 1, 2, 5, 0, 3], { ...packed, restore: () => [0, 1, 2, 3, 4, 5] });
  expect(check(forgetful.game, { games: 2 }).failures[0].message).toContain('puzzle.restore');
  expect(() => solve({ ...greedy.rules, chance: true }, greedy.start)).toThrow('chance');
});
