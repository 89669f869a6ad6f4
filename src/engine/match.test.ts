import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import pigRules from '../../tests/games/pig.js';
import ticTacToeRules from '../../tests/games/tic-tac-toe.js';
import { defineGame, fromMatchFile, Match, PUBLIC, Rng, RulesError, toMatchFile } from './index.ts';

const ticTacToe = defineGame(ticTacToeRules);
const pig = defineGame(pigRules);

/** Both seats pick a number in secret, at the same time. */
const secrets = defineGame({
  id: 'secrets',
  rules: () => ({
    seats: 2,
    setup: () => ({ picks: [null, null] }),
    actors: ({ picks }) => [0, 1].filter((seat) => picks[seat] === null),
    moves: (_state, _seat, out) => out.push(1, 2, 13),
    apply(state, seat, move, _rng, emit) {
      state.picks[seat] = move;
      if (move === 13) throw new Error('unlucky');
      emit?.('picked', { to: [seat], reveals: false });
      if (!state.picks.includes(null)) emit?.('shown', { ...PUBLIC, reveals: true });
    },
    outcome: ({ picks }) => (picks.includes(null) ? undefined : { scores: [1, 1], reason: 'done' }),
    view: ({ picks }, viewer) => ({ mine: picks[viewer] ?? null }),
    hidden: { sample: () => ({ picks: [null, null] }), audience: (_state, seat) => [seat] },
  }),
});

describe('an illegal move', () => {
  test.each([
    [1, 4, 'not legal'],
    [0, 5, 'not your turn'],
    [7, 5, 'no seat 7'],
    [1, { cell: 5 }, 'not legal'],
    [1, '5', 'not legal'],
  ])(
    'by seat %i, %j, is refused and changes nothing, not even the undone moves',
    (seat, move, reason) => {
      const match = new Match(ticTacToe);
      match.playTurns(['4', '0']);
      match.undo();
      const before = match.frame(1);
      expect(match.play(seat, move)).toEqual({
        ok: false,
        reason: expect.stringContaining(reason),
      });
      expect(match.frame(1)).toEqual(before);
      expect(match.redo()).toBe(true);
    },
  );

  test('is refused after the end, and when it is no move at all', () => {
    const match = new Match(ticTacToe);
    expect(match.playText(0, '{oops').reason).toBe('"{oops" is not a move.');
    match.playTurns(['0', '3', '1', '4', '2']);
    expect(match.play(1, 5).reason).toBe('The match is over.');
  });
});

test('any mix of moves and jumps gives the state that playing straight there gives', () => {
  const steps = fc.array(fc.record({ play: fc.nat(90), back: fc.nat(100) }), { maxLength: 5 });
  fc.assert(
    fc.property(steps, fc.string(), (plan, seed) => {
      const match = new Match(pig, { seed, options: { goal: 200 } });
      const rng = new Rng(seed);
      for (const { play, back } of plan) {
        for (let made = 0; made < play && !match.outcome; made++) {
          match.play(match.nextActor, rng.pick(match.moves(match.nextActor)));
        }
        const end = match.view(0);
        const position = Math.max(0, match.position - back);
        const { position: last } = match;
        match.jump(position);
        expect(match.view(0)).toEqual(fromMatchFile(pig, toMatchFile(match)).view(0));
        match.jump(last);
        expect(match.view(0)).toEqual(end);
        match.jump(position);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('undo and redo stop at the ends, and a new move discards undone ones', () => {
  const match = new Match(ticTacToe);
  expect([match.undo(), match.redo()]).toEqual([false, false]);
  match.playTurns(['4', '0', '8']);
  match.jump(1);
  match.play(1, 2);
  expect([match.turns, match.length, match.redo()]).toEqual([['4', '2'], 2, false]);
  expect(() => match.jump(3)).toThrow('There is no move 3: the match has 2.');
});

test("a view is frozen, and a bot's state is a copy", () => {
  const match = new Match(ticTacToe);
  expect(() => (match.view(0).cells[0] = 1)).toThrow(TypeError);
  match.observe(0).state.cells[0] = 1;
  expect(match.view(0).cells[0]).toBeNull();
});

test('a private move changes nothing that another viewer gets, but who may act', () => {
  const match = new Match(secrets);
  const before = match.frame(0);
  const { entry } = match.play(1, 2);
  expect(match.frame(0)).toEqual({ ...before, actors: [0] });
  expect([match.events(0), match.events('spectator'), match.events(1)]).toEqual([
    [],
    [],
    ['picked'],
  ]);
  expect(match.frame(1).history).toEqual([{ seat: 1, text: '2' }]);
  expect(match.observe(0)).not.toHaveProperty('state');
  expect([entry.reveals, match.play(0, 1).entry.reveals]).toEqual([false, true]);
  expect(match.turns).toEqual(['1:2', '1']);
});

test('drawing from the Rng counts as a reveal', () => {
  expect(new Match(pig).play(0, 'roll').entry.reveals).toBe(true);
});

test('rules that throw are reported with seed and moves, and leave the match as it was', () => {
  const match = new Match(secrets, { seed: 's' });
  match.play(1, 2);
  expect(() => match.play(0, 13)).toThrow(
    new RulesError('apply threw: unlucky', 's', ['1:2', '13']),
  );
  expect(match.view(0)).toEqual({ mine: null });
  expect(match.play(0, 1).ok).toBe(true);
});

test('a verdict ends the match, is stored, and is lifted by going back', () => {
  const match = new Match(ticTacToe);
  match.play(0, 4);
  match.end({ scores: [1, 0], reason: 'resigned' });
  expect(fromMatchFile(ticTacToe, toMatchFile(match)).outcome.reason).toBe('resigned');
  match.undo();
  expect(match.outcome).toBeUndefined();
});

test('a long match keeps a bounded number of states, and can still jump anywhere', () => {
  const copies = new Set();
  const clone = (state) => ({ ...state });
  const game = defineGame({
    id: 'walk',
    rules: () => ({
      seats: 1,
      chance: true,
      setup: () => ({ sum: 0 }),
      actors: () => [0],
      moves: (_state, _seat, out) => out.push(1),
      apply: (state, _seat, _move, rng) => void (state.sum += rng.int(100)),
      outcome: () => undefined,
      fast: { clone: (state) => (copies.add(state), clone(state)) },
    }),
  });
  const match = new Match(game, { seed: 'a' });
  const sums = [0];
  while (match.position < 20_000) sums.push((match.play(0, 1), match.view(0).sum));
  copies.clear();
  for (let position = 20_000; position >= 0; position -= 37) {
    match.jump(position);
    expect(match.view(0).sum).toBe(sums[position]);
  }
  expect(copies.size).toBeLessThanOrEqual(64);
  match.jump(19_999);
  expect(match.view(0).sum).toBe(sums[19_999]);
});
