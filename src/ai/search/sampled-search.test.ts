import { expect, test } from 'vitest';
import pigRules from '../../../tests/games/pig.js';
import rollThenName from '../../../tests/games/roll-then-name.js';
import { defineGame, Match, Rng } from '../../engine/index.ts';
import { search } from '../index.ts';
import { think, variant } from '../../../tests/searching.ts';

const pig = defineGame(pigRules);

test.each([
  ['a die', (rng) => rng.int(6)],
  ['a fraction', (rng) => Math.floor(rng.float() * 6)],
  ['two dice', (rng) => (rng.int(6) + rng.int(6)) % 6],
])('it plans a choice that follows %s in plain view', (_how, roll) => {
  const game = variant(rollThenName, ({ apply }) => ({
    apply: (state, seat, move, rng) =>
      move === 'roll' ? (state.die = roll(rng)) : apply(state, seat, move, rng),
  }));
  const [best] = think(game, {}, [], { iterations: 5000 }).candidates;
  expect(best.move).toBe('roll');
  expect(best.value).toBeGreaterThan(0.95);
});

/** Each seat holds one of four cards. Seat 0 may settle, or let `guesser` try to name `holder`'s card. */
const naming = (guesser, holder, isDrawn = false) =>
  defineGame({
    id: 'naming',
    rules: () => ({
      seats: 2,
      chance: isDrawn,
      setup: (rng) => ({ cards: [rng.int(4), rng.int(4)], moves: [] }),
      actors: ({ moves }) => [moves.length === 0 ? 0 : guesser],
      moves: ({ moves }, _seat, out) =>
        out.push(...(moves.length === 0 ? ['settle', 'dare'] : [0, 1, 2, 3])),
      apply(state, _seat, move, rng) {
        if (isDrawn && move === 'dare') state.cards[0] = rng.int(4);
        state.moves.push(move);
      },
      outcome({ cards, moves: [first, named] }) {
        if (first === 'settle') return { scores: [0.5, 0.5], reason: first };
        const score = Number((named === cards[holder]) === (guesser === 0));
        return named === undefined ? undefined : { scores: [score, 1 - score], reason: first };
      },
      view: ({ cards, moves }, viewer) => ({ card: cards[viewer] ?? null, moves }),
      hidden: {
        audience: () => 'all',
        sample: ({ card, moves }, seat, rng) => ({
          cards: [rng.int(4), rng.int(4)].with(seat, card),
          moves: [...moves],
        }),
      },
    }),
  });

/** The same game, which is over only after so many more moves that change nothing. */
const drawnOut = (game, tail) =>
  variant(game, ({ actors, moves, apply, outcome }) => ({
    actors: (state) => (outcome(state) ? [0] : actors(state)),
    moves: (state, seat, out) => (outcome(state) ? out.push('wait') : moves(state, seat, out)),
    apply: (state, seat, move, rng) =>
      move === 'wait' ? (state.waited = (state.waited ?? 0) + 1) : apply(state, seat, move, rng),
    outcome: (state) => (state.waited === tail ? outcome(state) : undefined),
  }));

test.each([
  ['an opponent knows its own hand', naming(1, 1), 0],
  ["an opponent doesn't know the searcher's", naming(1, 0), 0.75],
  ['in a long game too, it knows its own', drawnOut(naming(1, 1), 100), 0],
  ["in a long game too, it doesn't know the searcher's", drawnOut(naming(1, 0), 100), 0.75],
  ["the searcher doesn't know an opponent's", naming(0, 1), 0.25],
  ['the searcher will know the card that it draws', naming(0, 0, true), 1],
])('%s', (_name, game, truth) => {
  const match = new Match(game, { seed: 'match' });
  // Each search may settle on one blind guess, so it is their mean that has the true value.
  const values = Array.from({ length: 40 }, (_, seed) => {
    const { candidates } = search(
      match.rules,
      match.observe(0),
      { iterations: 2000 },
      new Rng(`${seed}`),
    );
    return candidates.find(({ move }) => move === 'dare').value;
  });
  expect(Math.abs(values.reduce((sum, value) => sum + value) / 40 - truth)).toBeLessThan(0.12);
});

test("an opponent's own reckoning adds ten moves an iteration at most", () => {
  let made = 0;
  const game = variant(drawnOut(naming(1, 0), 100), ({ apply }) => ({
    apply: (...given) => (made++, apply(...given)),
  }));
  think(game, {}, [], { iterations: 1000 });
  expect(made / 1000).toBeGreaterThan(102);
  expect(made / 1000).toBeLessThan(112.5);
});

/** A seat keeps or turns a card, which one time in `odds` is a dragon. It must then say which it is. */
const turning = (odds, onView = () => {}) =>
  defineGame({
    id: 'turning',
    rules: () => ({
      seats: 1,
      setup: () => ({ card: 'sheep', moves: [] }),
      actors: () => [0],
      moves: ({ moves }, _seat, out) =>
        out.push(...(moves.length === 0 ? ['turn', 'keep'] : ['sheep', 'dragon'])),
      apply: (state, _seat, move) => state.moves.push(move),
      outcome({ card, moves: [first, named] }) {
        if (first === 'keep') return { scores: [0.1], reason: first };
        return named && { scores: [Number(named === card)], reason: first };
      },
      view: ({ card, moves }) => (onView(), { card: moves.length > 0 ? card : null }),
      hidden: {
        audience: () => 'all',
        sample: (_view, _seat, rng) => ({
          card: rng.chance(1 / odds) ? 'dragon' : 'sheep',
          moves: [],
        }),
      },
    }),
  });

test('a view that never varies is seldom asked for', () => {
  let views = 0;
  const [best] = think(
    turning(Infinity, () => views++),
    {},
    [],
    { iterations: 3000 },
  ).candidates;
  expect(best.visits).toBeGreaterThan(2000);
  expect(views).toBeLessThan(best.visits / 5);
});

test('a rare card is still planned for', () => {
  const { rules } = new Match(turning(10));
  const seen = { seat: 0, view: { card: null }, moves: ['turn'] };
  const values = Array.from(
    { length: 40 },
    (_, seed) => search(rules, seen, { iterations: 3000 }, new Rng(`${seed}`)).candidates[0].value,
  );
  // Always saying "sheep" would score 0.9.
  expect(Math.min(...values)).toBeGreaterThan(0.94);
});

test('with dice, the bot banks a winning pot and proves nothing', () => {
  const rules = pig.rules({ goal: 30, headStart: 0 });
  const state = { banks: [20, 28], pot: 10, turn: 0 };
  const observation = { seat: 0, state, view: state, moves: ['roll', 'hold'] };
  const { move, candidates } = search(rules, observation, { iterations: 2000 }, new Rng('a'));
  expect(move).toBe('hold');
  expect(candidates.map(({ proven }) => proven)).toEqual([false, false]);
});

test('an answer that is legal only in some samples counts only in those', () => {
  // A bet wins unless the opponent holds the ace, as one hand in five does.
  const game = defineGame({
    id: 'ace',
    rules: () => ({
      seats: 2,
      setup: () => ({ ace: false, moves: [] }),
      actors: ({ moves }) => [moves.length],
      moves: ({ ace }, seat, out) =>
        out.push(...(seat === 0 ? ['bet', 'split'] : ['fold', ...(ace ? ['ace'] : [])])),
      apply: (state, _seat, move) => state.moves.push(move),
      outcome({ moves: [first, answer] }) {
        if (first === 'split') return { scores: [0.5, 0.5], reason: first };
        return answer && { scores: answer === 'ace' ? [0, 1] : [1, 0], reason: answer };
      },
      view: () => ({}),
      hidden: {
        sample: (_view, _seat, rng) => ({ ace: rng.chance(0.2), moves: [] }),
        audience: () => 'all',
      },
    }),
  });
  const [best] = think(game, {}, [], { iterations: 3000 }).candidates;
  expect(best.move).toBe('bet');
  expect(best.value).toBeCloseTo(0.8, 1);
});

test('an opponent is never imagined to answer a secret move', () => {
  // Hiding a coin escapes two guesses in three. Against a guesser who peeks, "split" would be best.
  const rules = defineGame({
    id: 'cups',
    rules: () => ({
      seats: 2,
      setup: () => ({ moves: [] }),
      actors: ({ moves }) => [moves.length],
      moves: (_state, seat, out) => out.push('a', 'b', 'c', ...(seat === 0 ? ['split'] : [])),
      apply: (state, _seat, move) => state.moves.push(move),
      outcome({ moves: [hidden, guess] }) {
        if (hidden === 'split') return { scores: [0.2, 0.8], reason: 'split' };
        return guess && { scores: hidden === guess ? [0, 1] : [1, 0], reason: 'guess' };
      },
      view: () => ({}),
      hidden: { sample: () => ({ moves: [] }), audience: () => [] },
    }),
  });
  const { candidates } = think(rules, {}, [], { iterations: 3000 });
  expect(candidates[3].move).toBe('split');
  expect(candidates[0].value).toBeCloseTo(2 / 3, 0.7);
});
