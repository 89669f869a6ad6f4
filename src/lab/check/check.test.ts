import { expect, test } from 'vitest';
import { z } from 'zod';
import { broken, CLEAN, marks, sound } from '../../../tests/games/broken.ts';
import { gameIds, loadBuiltIn } from '../../catalogue/games.ts';
import { defineGame, Match } from '../../engine/index.ts';
import { check } from '../index.ts';

const afterApply = (extra) => ({
  apply(state, seat, move, rng, emit) {
    sound.apply(state, seat, move);
    extra(state, move, rng, emit);
  },
});
const PRIZES = { gold: 1 };
const UNLOCKED = { bonus: 0 };
const START = sound.setup();
let lastId = 0;
const nextId = () => ++lastId;
class Spot {}
const firstEmpty = (state) => state.cells.indexOf(null);

test.each(gameIds)('%s passes', async (id) => {
  expect(check(await loadBuiltIn(id), { games: 8 })).toMatchObject(CLEAN);
});

test.each(['tic-tac-toe', 'nim', 'pig', 'high-card', 'showdown'])(
  'the test game %s passes',
  async (name) => {
    const { default: definition } = await import(`../../../tests/games/${name}.js`);
    expect(check(defineGame(definition))).toMatchObject({ ...CLEAN, ok: true, games: 30 });
  },
);

test.each([
  ['determinism', 'apply calls Math.random', afterApply(() => Math.random())],
  ['determinism', 'apply calls the clock, Date.now', afterApply(() => Date.now())],
  ['determinism', 'view calls the clock, new Date', { view: () => new Date().getFullYear() }],
  ['determinism', 'performance.now', afterApply(() => performance.now())],
  [
    'determinism',
    'outside the state: PRIZES',
    afterApply((state) => (state.prize = PRIZES.gold++)),
  ],
  ['determinism', 'outside the state: lastId', afterApply((state) => (state.id = nextId()))],
  [
    'determinism',
    'outside the state: UNLOCKED',
    afterApply((state) =>
      marks(state) === 1 ? (state.bonus = UNLOCKED.bonus) : (UNLOCKED.bonus = 1),
    ),
  ],
  ['determinism', 'outside the state: START', { setup: () => START }],
  [
    'shared',
    'purses.0 and purses.1 are one object',
    {
      setup: () => ({ ...sound.setup(), purses: Array(2).fill({ gold: 0 }) }),
      ...afterApply((state) => state.purses[state.turn].gold++),
    },
  ],
  [
    'shared',
    'actors gives another answer',
    {
      setup() {
        const players = [{}, {}];
        return { ...sound.setup(), players, first: players[0] };
      },
      actors: (state) => [state.players[0] === state.first ? state.turn : 1 - state.turn],
    },
  ],
  [
    'shared',
    'Compare ids or fields',
    {
      setup: () => ({ ...sound.setup(), prize: PRIZES }),
      ...afterApply((state) => (state.isGrand = state.prize === PRIZES)),
    },
  ],
  ['json', 'at pawns.0, which is a Spot', afterApply((state) => (state.pawns = [new Spot()]))],
  ['json', 'at effect, which is a function', afterApply((state) => (state.effect = () => 1))],
  ['json', 'at row.0, which is undefined', afterApply((state) => (state.row = Array(3)))],
  ['json', 'an object that holds it', afterApply((state) => (state.player = { game: state }))],
  ['members', 'fast has clon, which', { fast: { clon: structuredClone } }],
  ['members', 'puzzle has keys, which', { puzzle: { keys: () => 0 } }],
  ['members', 'hidden lacks audience', { hidden: { sample: (view) => view } }],
  ['members', 'cutoff.moves must be', { cutoff: { moves: 1.5, evaluate: () => [0, 0] } }],
  ['cutoff', 'gives [3, -3]', { cutoff: { moves: 2, evaluate: () => [3, -3] } }],
  ['cutoff', 'gives 0.5', { cutoff: { moves: 2, evaluate: () => 0.5 } }],
  ['cutoff', 'gives [NaN, 1]', { cutoff: { moves: 2, evaluate: () => [NaN, 1] } }],
  ['awaited', 'gives [1] while actors gives [0]', { awaited: (state) => [1 - state.turn] }],
  ['awaited', 'gives 0 while', { awaited: (state) => state.turn }],
  [
    'statistics',
    'gives makrs',
    {
      statistics: {
        definitions: { marks: { label: 'Marks', kind: 'amount' } },
        measure: () => ({ makrs: 1 }),
      },
    },
  ],
  [
    'determinism',
    'at watched',
    afterApply((state, _move, _rng, emit) => (state.watched = Boolean(emit))),
  ],
  ['json', 'at seen, which is a Set', afterApply((state, move) => (state.seen = new Set([move])))],
  [
    'json',
    'at ratio, which is Infinity',
    afterApply((state) => (state.ratio = 1 / (marks(state) - 2))),
  ],
  ['read-only', 'search changed the state', { fast: { clone: (state) => ({ ...state }) } }],
  [
    'read-only',
    'moves changed the state',
    {
      moves: (state, seat, out) =>
        sound.moves(Object.assign(state, { asked: (state.asked ?? 0) + 1 }), seat, out),
    },
  ],
  [
    'notation',
    'reads "8" as another move',
    { notation: { format: String, parse: (text) => Number(text) % 8 } },
  ],
  [
    'notation',
    'white space',
    { notation: { format: (move) => `at ${move}`, parse: (text) => Number(text.slice(3)) } },
  ],
  [
    'has-move',
    'moves lists none',
    { moves: (state, seat, out) => marks(state) === 7 || sound.moves(state, seat, out) },
  ],
  ['has-move', 'names no seat', { actors: (state) => (marks(state) === 1 ? [] : [state.turn]) }],
  ['length', 'had not finished', { apply: () => undefined }],
  [
    'outcome',
    'a score from 0 to 1',
    { outcome: (state) => sound.outcome(state) && { scores: [1, -1], reason: 'line' } },
  ],
  ['members', 'has veiw, which means nothing', { veiw: () => null }],
  ['throws', 'such as PUBLIC', afterApply((_state, move, _rng, emit) => emit?.({ move }))],
  ['chance', 'do not declare chance', afterApply((_state, _move, rng) => rng.int(2))],
  [
    'fast-paths',
    'which is not legal',
    {
      fast: {
        randomMove: (state) => (marks(state) === 1 ? state.cells.indexOf(0) : firstEmpty(state)),
      },
    },
  ],
  [
    'fast-paths',
    'clone gives a different state',
    { fast: { clone: (state) => ({ cells: [...state.cells], turn: 0 }) } },
  ],
  [
    'fast-paths',
    'fast.overwrite gives a different state',
    { fast: { overwrite: (spare, state) => void (spare.cells = [...state.cells]) } },
  ],
  [
    'fast-paths',
    'playout ends differently',
    { fast: { randomMove: firstEmpty, playout: (state) => state.cells.fill(0) } },
  ],
  ['fast-paths', 'isLegal refuses 0', { isLegal: (_state, _seat, move) => move > 0 }],
  [
    'sample',
    'a different view',
    { hidden: { audience: () => 'all', sample: (view) => ({ ...view, turn: 0 }) } },
  ],
  [
    'sample',
    'depend on a secret',
    {
      view: ({ turn }) => ({ turn }),
      hidden: { audience: () => 'all', sample: (view) => ({ ...sound.setup(), ...view }) },
    },
  ],
  [
    'throws',
    'setup threw: no deck',
    {
      setup() {
        throw new Error('no deck');
      },
    },
  ],
])('a broken game fails %s: %s', (name, message, changes) => {
  const { ok, failures } = check(broken(changes));
  expect(ok).toBe(false);
  expect(failures).toContainEqual(
    expect.objectContaining({ check: name, message: expect.stringContaining(message) }),
  );
});

test('a state that shares a list with the options is told so', () => {
  const game = defineGame({
    id: 'sharing',
    options: z.strictObject({ prizes: z.array(z.int()).default([3, 2, 1]) }),
    rules: ({ prizes }) => ({
      ...sound,
      ...afterApply((state) => state.prizes.shift()),
      setup: () => ({ ...sound.setup(), prizes }),
    }),
  });
  expect(check(game, { games: 2 }).failures).toMatchObject([
    { check: 'determinism', message: expect.stringContaining('changed their options, at prizes') },
  ]);
});

test('an endless game passes once it declares a limit', () => {
  expect(check(broken({ apply: () => undefined, moveLimit: 20 }), { games: 2 }).ok).toBe(true);
});

test('a failure comes with the shortest match found, which reproduces it', () => {
  const game = broken({
    ...afterApply((_state, move, _rng, emit) => {
      if (move === 8 && emit) throw new Error('bad corner');
    }),
  });
  const [failure] = check(game).failures;
  expect(failure).toMatchObject({
    check: 'throws',
    message: 'apply threw: bad corner',
    moves: ['8'],
  });
  expect(() => new Match(game, { seed: failure.seed }).playTurns(failure.moves)).toThrow(
    'bad corner',
  );
});

test('cards that are one unchanging object, a cache and a given date are all sound', () => {
  const copper = { coins: 1 };
  const cache = new Map();
  const game = broken({
    setup: () => ({ ...sound.setup(), deck: Array(7).fill(copper) }),
    ...afterApply((state, move) => {
      cache.set(move, cache.get(move) ?? new Date(move).getTime());
      state.last = state.deck[0].coins + cache.get(move);
    }),
  });
  expect(check(game)).toMatchObject(CLEAN);
});

test('the clock and Math.random are as they were after a check', () => {
  const globals = () => [Math.random, Date, Date.now, performance.now];
  const before = globals();
  check(broken(afterApply(() => Math.random())));
  expect(globals()).toEqual(before);
});

/** Two counters go up to their goal, within a number of moves. */
const counting = (key, goal) =>
  defineGame({
    id: 'counting',
    rules: () => ({
      seats: 1,
      setup: () => ({ counts: [0, 0], left: 3 * goal }),
      actors: () => [0],
      moves: (_state, _seat, out) => out.push(0, 1, 'wait'),
      apply(state, _seat, move) {
        if (move !== 'wait') state.counts[move]++;
        state.left--;
      },
      outcome({ counts, left }) {
        if (counts.every((count) => count === goal)) return { scores: [1], reason: 'won' };
        return left === 0 ? { scores: [0], reason: 'lost' } : undefined;
      },
      puzzle: { key },
    }),
  });

test.each([
  ['that is always 0', () => 0, 3],
  ['that is always 0, with the win out of reach', () => 0, 200],
  ['that leaves out a counter', ({ counts }) => counts[0], 3],
  ['that adds the counters up', ({ counts }) => counts[0] + counts[1], 3],
])('a puzzle key %s fails', (_name, key, goal) => {
  expect(check(counting(key, goal), { games: 3 }).failures).toMatchObject([
    {
      check: 'puzzle',
      message: expect.stringContaining('puzzle.key gives this state the same key'),
    },
  ]);
});

test('a puzzle key may leave out a symmetry, and the moves that are left', () => {
  const key = ({ counts }) => counts.toSorted().join();
  expect(check(counting(key, 3))).toMatchObject(CLEAN);
});
