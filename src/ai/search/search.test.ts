import { afterEach, describe, expect, test, vi } from 'vitest';
import corridor from '../../../tests/games/corridor.js';
import nimRules from '../../../tests/games/nim.js';
import ticTacToeRules from '../../../tests/games/tic-tac-toe.js';
import wide from '../../../tests/games/wide.js';
import { think, variant } from '../../../tests/searching.ts';
import { defineGame, Match } from '../../engine/index.ts';
import { listMoves } from '../../engine/turns.ts';
import xando from '../../games/xando/rules/index.ts';
import { EdgeTable } from './edge-table.ts';

const [nim, ticTacToe] = [nimRules, ticTacToeRules].map(defineGame);

/** A clock that moves only when it is told to. */
function stoppedClock() {
  const clock = { now: 0 };
  vi.spyOn(performance, 'now').mockImplementation(() => clock.now);
  return clock;
}

afterEach(() => vi.restoreAllMocks());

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

  test.each([false, true])(
    'slow playouts overrun a time budget by less than one (chance: %s)',
    (chance) => {
      const clock = stoppedClock();
      const slow = variant(ticTacToe, ({ outcome }) => ({
        chance,
        outcome: (state) => outcome(state) && ((clock.now += 30), outcome(state)),
      }));
      expect(think(slow, {}, [], { milliseconds: 50 }).iterations).toBe(2);
      expect(think(slow, {}, [], { iterations: 99 }, { cancelled: () => true }).iterations).toBe(1);
    },
  );

  test.each([false, true])(
    'a move that is listed twice is one candidate (chance: %s)',
    (chance) => {
      const plain = variant(ticTacToe, () => ({ chance }));
      const doubled = variant(plain, ({ moves }) => ({
        moves(state, seat, out) {
          moves(state, seat, out);
          out.push(out[0], out[0], out[0]);
        },
      }));
      const { candidates } = think(doubled, {}, ['4'], { iterations: 800 });
      expect(candidates.map(({ move }) => move).sort()).toEqual([0, 1, 2, 3, 5, 6, 7, 8]);
      expect(candidates.reduce((sum, { visits }) => sum + visits, 0)).toBe(800);
      expect(Math.min(...candidates.map(({ visits }) => visits))).toBeGreaterThan(15);
    },
  );

  test('with chance, the work for each move does not grow with their number', () => {
    const lookUps = (count) => {
      const find = vi.spyOn(EdgeTable.prototype, 'placeOf');
      think(wide, { count }, [], { iterations: 20 });
      const calls = find.mock.calls.length;
      find.mockRestore();
      return calls / count;
    };
    expect(lookUps(4000)).toBeLessThanOrEqual(lookUps(500));
    expect(lookUps(500)).toBeLessThan(25);
  });

  test('a cancelled search answers with what it has', () => {
    stoppedClock();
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

describe('haste', () => {
  /** One seat picks a road, and then both take turns to walk it, with `width` ways to take each step. */
  const roads = (lengths, widths, winner, chance = false) =>
    defineGame({
      id: 'roads',
      rules: () => ({
        seats: 2,
        chance,
        setup: () => ({ road: null, trail: [] }),
        actors: ({ trail }) => [trail.length % 2],
        moves: ({ road }, _seat, out) =>
          out.push(...Array(road === null ? lengths.length : widths[road]).keys()),
        apply(state, _seat, move) {
          state.road ??= move;
          state.trail.push(move);
        },
        outcome: ({ road, trail }) =>
          trail.length === lengths[road]
            ? { scores: [1 - winner, winner], reason: 'end' }
            : undefined,
      }),
    });

  test.each([false, true])(
    'it takes the quickest win and the slowest loss (chance: %s)',
    (chance) => {
      const choice = (...road) => think(roads(...road, chance), {}, [], { iterations: 2000 }).move;
      expect(choice([7, 3, 9], [1, 1, 1], 0)).toBe(1);
      expect(choice([7, 3, 9], [1, 1, 1], 1)).toBe(2);
      // The longer road is the easier one to prove.
      expect(choice([5, 3], [1, 12], 0)).toBe(1);
    },
  );

  test('in a won game it makes progress, and still calls it won', () => {
    for (const length of [4, 12, 25]) {
      for (const moves of [
        [],
        ['forward', 'wait'],
        ['wait', 'wait', 'forward', 'wait', 'forward', 'wait'],
      ]) {
        const { candidates } = think(corridor, { length, limit: 50_000 }, moves, {
          iterations: 3000,
        });
        expect(candidates[0]).toMatchObject({ move: 'forward', value: 1 });
      }
    }
    const nearly = ['forward', 'wait', 'forward', 'wait'];
    expect(
      think(corridor, { dice: true, length: 3, limit: 2000 }, nearly, { iterations: 3000 }).move,
    ).toBe('forward');
  });
});

describe('a guide', () => {
  const guided = (guide, iterations, chance) =>
    think(
      variant(ticTacToe, () => ({ chance })),
      {},
      [],
      { iterations, guide },
    );

  test.each([false, true])(
    'steers by priors, playouts and an evaluation (chance: %s)',
    (chance) => {
      const priors = (_state, _seat, moves) => moves.map((move) => Number(move === 7));
      expect(guided({ priors }, 5, chance).move).toBe(7);

      const free = (state) => listMoves(ticTacToe.rules({}), state, 0);
      const evaluate = (state) => (free(state).includes(5) ? [0, 1] : [1, 0]);
      expect(guided({ cutoff: { moves: 0, evaluate } }, 12, chance).move).toBe(5);

      const playoutMove = (state) => free(state)[0];
      const playedOut = (first) => {
        const match = new Match(ticTacToe);
        match.play(0, first);
        while (!match.outcome) match.play(match.nextActor, playoutMove(match.copyState()));
        return match.outcome.scores[0];
      };
      const tried = guided({ playoutMove }, 9, chance).candidates.filter(
        ({ visits }) => visits === 1,
      );
      expect(tried.map(({ value }) => value)).toEqual(tried.map(({ move }) => playedOut(move)));
      expect(tried).toHaveLength(9);
    },
  );

  test('priors that are not a number for each move are refused', () => {
    expect(() => guided({ priors: () => [1] }, 5, false)).toThrow(
      'a number of 0 or more for each move',
    );
  });
});
