import { expect, test } from 'vitest';
import { broken, CLEAN, marks, sound } from '../../../tests/games/broken.ts';
import { check } from './check.ts';

const passing = (isLegal, onPass = () => {}) => ({
  moves(state, seat, out) {
    sound.moves(state, seat, out);
    if (isLegal(state)) out.splice(1, 0, { pass: seat });
  },
  apply(state, seat, move, rng) {
    if (typeof move === 'number') return sound.apply(state, seat, move);
    state.turn = 1 - seat;
    onPass(state, rng);
  },
});
const centre = (state) => [0, 1].map((seat) => (state.cells[4] === seat ? 0.7 : 0.3));
const lastMoveWins = (state) =>
  [0, 1].map((seat) => Number(sound.outcome(finish(state))?.scores[seat] ?? 0.5));
function finish(state) {
  const endings = state.cells.flatMap((owner, cell) => {
    const next = structuredClone(state);
    if (owner === null) sound.apply(next, state.turn, cell);
    return sound.outcome(next) ? [next] : [];
  });
  return endings[0] ?? state;
}

test.each([
  [
    'duplicate-moves',
    'lists 0 twice',
    { moves: (state, seat, out) => [0, 1].forEach(() => sound.moves(state, seat, out)) },
  ],
  ['stalling', 'keeps playing {"pass":0} {"pass":1}', passing(() => true)],
  [
    'stalling',
    'keeps playing',
    passing(
      (state) => marks(state) > 0,
      (state) => (state.round = (state.round ?? 0) + 1),
    ),
  ],
  [
    'stalling',
    'keeps playing',
    {
      ...passing(
        () => true,
        (state, rng) => (state.die = rng.int(6)),
      ),
      chance: true,
    },
  ],
  ['cutoff', 'never looks at the state', { cutoff: { moves: 2, evaluate: () => [0.5, 0.5] } }],
  [
    'cutoff',
    'backwards when seat 1 is to move',
    {
      cutoff: {
        moves: 2,
        evaluate: (state) => (state.turn ? lastMoveWins(state).reverse() : lastMoveWins(state)),
      },
    },
  ],
])('a doubtful game gets the warning %s: %s', (name, message, changes) => {
  expect(check(broken(changes))).toMatchObject({
    ok: true,
    warnings: [{ check: name, message: expect.stringContaining(message) }],
  });
});

test.each([
  ['passes with a limit', { ...passing(() => true), moveLimit: 50 }],
  [
    'passes that run out',
    passing(
      ({ passes = 0 }) => passes < 300,
      (state) => (state.passes = (state.passes ?? 0) + 1),
    ),
  ],
  ['a rough evaluation', { cutoff: { moves: 2, evaluate: centre } }],
])('a game with %s gets no warning', (_name, changes) => {
  expect(check(broken(changes))).toMatchObject(CLEAN);
});
