import { describe, expect, test } from 'vitest';
import nimRules from '../../../tests/games/nim.js';
import pigRules from '../../../tests/games/pig.js';
import ticTacToeRules from '../../../tests/games/tic-tac-toe.js';
import { defineGame, Match, Rng } from '../../engine/index.ts';
import xando from '../../games/xando/rules/index.ts';
import { createBot, search } from '../index.ts';
import { parseBot } from '../bots.ts';

const [nim, pig, ticTacToe] = [nimRules, pigRules, ticTacToeRules].map(defineGame);

function think(game, options, moves, settings, thinking) {
  const match = new Match(game, { options, seed: 'match' });
  match.playTurns(moves);
  return search(match.rules, match.observe(match.nextActor), settings, new Rng('bot'), thinking);
}

describe('proofs', () => {
  test('every Nim position with three heaps of up to four gets its true value, and a winning move', () => {
    for (let code = 1; code < 125; code++) {
      const heaps = [code % 5, Math.floor(code / 5) % 5, Math.floor(code / 25)];
      const won = (heaps[0] ^ heaps[1] ^ heaps[2]) !== 0;
      const { move, candidates } = think(nim, { heaps }, [], { iterations: 500_000 });
      expect(candidates[0]).toMatchObject({ proven: true, value: Number(won) });
      heaps[move.heap] -= move.take;
      expect((heaps[0] ^ heaps[1] ^ heaps[2]) === 0).toBe(won);
    }
  });

  test('a draw is proven when every other move loses, and the search stops there', () => {
    const { move, iterations, candidates } = think(ticTacToe, {}, ['4', '0', '2', '6', '3'], {
      iterations: 1e6,
    });
    expect(iterations).toBeLessThan(100);
    expect([move, ...candidates.map(({ value }) => value)]).toEqual([5, 0.5, 0, 0, 0]);
  });

  test('a repeated turn is searched for the same seat', () => {
    // Two single counters lose, unless taking one moves again.
    expect(think(nim, { heaps: [1, 1] }, [], { iterations: 100 }).candidates[0].value).toBe(0);
    expect(
      think(nim, { heaps: [1, 1], again: 1 }, [], { iterations: 100 }).candidates[0].value,
    ).toBe(1);
  });

  test('each of three seats plays for itself', () => {
    // Only leaving three single counters brings the last one back round.
    const { move, candidates } = think(nim, { heaps: [1, 1, 3], seats: 3 }, [], {
      iterations: 5000,
    });
    expect([move, candidates[0].value]).toEqual([{ heap: 2, take: 2 }, 1]);
  });
});

describe('budgets', () => {
  test('iterations are spent exactly, and the same seed gives the same answer', () => {
    const decision = think(xando, {}, ['e5'], { iterations: 2000 });
    expect(decision.candidates.reduce((sum, { visits }) => sum + visits, 0)).toBe(2000);
    expect(think(xando, {}, ['e5'], { iterations: 2000 })).toEqual(decision);
  });

  test('a time budget ends the search', () => {
    const { iterations } = think(xando, {}, [], { milliseconds: 5, iterations: 1e9 });
    expect(iterations).toBeGreaterThan(0);
    expect(iterations).toBeLessThan(1e9);
  });

  test('a cancelled search answers with what it has', () => {
    let asked = 0;
    expect(
      think(xando, {}, [], { iterations: 1e9 }, { cancelled: () => ++asked === 3 }).iterations,
    ).toBe(192);
  });

  test('at the memory cap the tree stops growing, and the search goes on', () => {
    const capped = think(ticTacToe, {}, ['4'], { iterations: 50_000, megabytes: 0.002 });
    expect([capped.iterations, capped.candidates[0].proven]).toEqual([50_000, false]);
    expect([0, 2, 6, 8]).toContain(capped.move);
  });
});

describe('chance and secrets', () => {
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
});

describe('bots by name', () => {
  test('settings follow the name', () => {
    expect(parseBot(nim, 'mcts:250ms:exploration=1').settings).toMatchObject({
      milliseconds: 250,
      exploration: 1,
    });
    expect(parseBot(xando, 'hard:ramp.last=7').settings.ramp.last).toBe(7);
    expect(parseBot(nim, 'hard').kind).toBe('mcts');
  });

  test.each([
    [
      'expert',
      'Valid ones: random, mcts:<iterations>, mcts:<n>ms, solver, easy, normal, hard, master.',
    ],
    ['constructor', 'Unknown bot'],
    ['mcts:0', 'iterations: Too small'],
    ['mcts:10:depth=3', 'Unknown bot setting "depth"'],
  ])('%s is refused', (name, cause) => {
    expect(() => createBot(xando, new Match(xando).options, name)).toThrow(cause);
  });
});
