import fc from 'fast-check';
import { expect, test } from 'vitest';
import { digest } from './digest.ts';
import { DrawLog } from './draw-log.ts';
import { defineGame, Rng } from './index.ts';
import { Knowledge } from './knowledge.ts';
import { Stepper } from './stepper.ts';

/** Seat 0 hides a coin in a cup, or rolls a die that only it sees. Seat 1 then moves. */
const rules = defineGame({
  id: 'cups',
  rules: () => ({
    seats: 2,
    chance: true,
    setup: () => ({ secret: null }),
    actors: ({ secret }) => [secret === null ? 0 : 1],
    moves: (_state, _seat, out) => out.push('left', 'right', 'roll'),
    apply: (state, _seat, move, rng) =>
      void (state.secret = move === 'roll' ? rng.int(1000) : move),
    outcome: () => undefined,
    view: ({ secret }, viewer) => ({ secret: viewer === 0 ? secret : null }),
    hidden: {
      sample: () => ({ secret: null }),
      audience: (_state, _seat, move) => (move === 'roll' ? 'all' : []),
    },
  }),
}).rules({});

function keysAfter(move, seed) {
  const stepper = Stepper.start(rules, new Rng(seed));
  stepper.knowledge = new Knowledge(rules);
  stepper.knowledge.reset(0);
  stepper.step(0, move);
  return [0, 1].map((seat) => stepper.knowledge.look(seat, stepper.state));
}

test('a seat knows its view and the moves that it was told of, and nothing else', () => {
  const alike = (one, other) =>
    keysAfter(...one).map((key, seat) => key === keysAfter(...other)[seat]);
  expect(alike(['left', 'a'], ['left', 'b'])).toEqual([true, true]);
  expect(alike(['left', 'a'], ['right', 'a'])).toEqual([false, true]);
  expect(alike(['roll', 'a'], ['roll', 'b'])).toEqual([false, true]);
  expect(alike(['roll', 'a'], ['left', 'a'])).toEqual([false, false]);
});

test('it knows what chance drew in the last move', () => {
  const stepper = Stepper.start(rules, new Rng('a'));
  stepper.step(0, 'roll');
  expect(stepper.draws).toEqual([{ range: 1000, result: new Rng('a').int(1000) }]);
  stepper.step(1, 'left');
  expect([stepper.draws, stepper.length]).toEqual([[], 2]);
});

test('a logged Rng gives just what the plain one does', () => {
  const uses = [
    (rng) => rng.bits(),
    (rng) => rng.float(),
    (rng) => [rng.int(6), rng.int(1000), rng.int(2 ** 40)],
    (rng) => rng.chance(0.3),
    (rng) => rng.weighted([1, 2, 3]),
    (rng) => rng.shuffle([1, 2, 3, 4]),
    (rng) => rng.save(),
  ];
  const agrees = (seed, calls) => {
    const [plain, logged] = [new Rng(seed), new DrawLog(new Rng(seed))];
    expect(calls.map((call) => call(logged))).toEqual(calls.map((call) => call(plain)));
  };
  fc.assert(fc.property(fc.string(), fc.array(fc.constantFrom(...uses)), agrees), { seed: 1 });
});

test('digests tell data apart, but not the order of keys', () => {
  expect(digest({ a: 1, b: [2] })).toBe(digest({ b: [2], a: 1, c: undefined }));
  const different = [
    0,
    1,
    0.5,
    '0',
    '',
    [],
    [0],
    [[0]],
    [0, 1],
    [1, 0],
    {},
    { a: 0, b: 1 },
    { a: 1, b: 0 },
    null,
    true,
    false,
  ];
  expect(new Set(different.map((value) => digest(value))).size).toBe(different.length);
});

test('rules may reach their own members through this', () => {
  const rules = {
    step: 2,
    apply(state) {
      state.count += this.step;
    },
  };
  const stepper = new Stepper(rules, { count: 0 }, new Rng('a'));
  stepper.step(0, 'go');
  expect(stepper.state).toEqual({ count: 2 });
});
