import { expect, test } from 'vitest';
import { z } from 'zod';
import ticTacToeRules from '../../../tests/games/tic-tac-toe.js';
import { gameIds, loadBuiltIn } from '../../catalogue/games.ts';
import { defineGame, Match } from '../../engine/index.ts';
import { check } from '../index.ts';

const sound = defineGame(ticTacToeRules).rules({});
const broken = (changes) => defineGame({ id: 'broken', rules: () => ({ ...sound, ...changes }) });
const afterApply = (extra) => ({
  apply(state, seat, move, rng, emit) {
    sound.apply(state, seat, move);
    extra(state, move, rng, emit);
  },
});
const marks = (state) => state.cells.filter((owner) => owner !== null).length;
const firstEmpty = (state) => state.cells.indexOf(null);

test.each(gameIds)('%s passes', async (id) => {
  expect(check(await loadBuiltIn(id), { games: 10 }).failures).toEqual([]);
});

test.each(['tic-tac-toe', 'nim', 'pig', 'high-card', 'showdown'])(
  'the test game %s passes',
  async (name) => {
    const { default: definition } = await import(`../../tests/games/${name}.js`);
    expect(check(defineGame(definition))).toMatchObject({ ok: true, games: 30 });
  },
);

test.each([
  ['determinism', 'at noise', afterApply((state) => (state.noise = Math.random()))],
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
