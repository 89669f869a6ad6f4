import { describe, expect, test } from 'vitest';
import corridorRules from '../../../tests/games/corridor.js';
import nimRules from '../../../tests/games/nim.js';
import pigRules from '../../../tests/games/pig.js';
import ticTacToeRules from '../../../tests/games/tic-tac-toe.js';
import { defineGame, Match, Rng } from '../../engine/index.ts';
import tokou from '../../games/tokou/rules/index.ts';
import xando from '../../games/xando/rules/index.ts';
import { search, solveGame } from '../index.ts';
import { parseBot } from '../bots.ts';
import { KeptBots } from '../kept-bots.ts';
import { pooled } from './pooled.ts';

const [nim, pig, ticTacToe, corridor] = [nimRules, pigRules, ticTacToeRules, corridorRules].map(
  defineGame,
);

const visitsOf = ({ candidates }) => candidates.reduce((sum, { visits }) => sum + visits, 0);
const inherited = (decision) => visitsOf(decision) - decision.iterations;
const classic = () => new Match(xando, { options: { mode: 'classic' }, seed: 'a' });

/** One seat's search, with one memory. */
function thinker(match, settings = {}) {
  const [memory, rng] = [{}, new Rng('bot')];
  return (observation = match.observe(match.nextActor)) =>
    search(match.rules, observation, { iterations: 400, remember: true, ...settings }, rng, {
      memory,
    });
}

/** Plays the bot's move, and then the first reply. */
function exchange(match, { move }) {
  match.play(match.nextActor, move);
  match.play(match.nextActor, match.moves(match.nextActor)[0]);
}

describe('a kept tree', () => {
  const begun = (settings) => {
    const match = classic();
    match.playTurns(['e5', 'd4']);
    const think = thinker(match, { iterations: 3000, ...settings });
    const first = think();
    exchange(match, first);
    return { match, think, first };
  };

  test('adds what was found under the moves that were made, the same each time', () => {
    const { think, first } = begun();
    const second = think();
    expect([inherited(first), second.iterations]).toEqual([0, 3000]);
    expect(inherited(second)).toBeGreaterThan(20);
    expect(inherited(second)).toBeLessThan(first.candidates[0].visits);
    expect(begun().think()).toEqual(second);
  });

  test('is not kept unasked, nor used in a position that it lacks', () => {
    expect(inherited(begun({ remember: false }).think())).toBe(0);
    const { match, think } = begun();
    match.jump(0);
    expect(inherited(think())).toBe(0);
  });

  test('offers only the moves that the bot may choose from', () => {
    const { match, think } = begun();
    const seen = match.observe(match.nextActor);
    const moves = seen.moves.slice(2, 5);
    const { candidates } = think({ ...seen, moves });
    expect(candidates.map(({ move }) => move).sort()).toEqual([...moves].sort());
  });

  test('is not used under other rules', () => {
    const [memory, settings] = [{}, { iterations: 400, remember: true }];
    const again = (match) =>
      search(match.rules, match.observe(0), settings, new Rng('a'), { memory });
    const match = classic();
    again(match);
    expect(inherited(again(match))).toBe(400);
    expect(inherited(again(classic()))).toBe(0);
  });

  test('goes on through a roll of the dice', () => {
    // A match in which neither of the first two rolls is a one.
    const match = ['a', 'b', 'c', 'd']
      .map((seed) => new Match(pig, { seed }))
      .find((one) => [1, 2].every(() => one.play(0, 'roll').ok && one.nextActor === 0));
    match.undo();
    const think = thinker(match);
    think();
    match.redo();
    expect(inherited(think())).toBeGreaterThan(0);
  });

  test('goes on through a secret plan, but not past what the other seat did in secret', () => {
    const match = new Match(tokou, { options: { energy: 12 }, seed: 'a' });
    const think = thinker(match);
    const seat = match.nextActor;
    match.play(seat, think().move);
    expect(inherited(think(match.observe(seat)))).toBeGreaterThan(20);
    match.playText(1 - seat, 'commit');
    match.playText(seat, 'commit');
    expect(inherited(think(match.observe(seat)))).toBe(0);
  });
});

test.each([
  ['tic-tac-toe', ticTacToe, {}],
  ['Nim', nim, { heaps: [3, 4, 5] }],
])('in %s, kept and shared nodes prove only what the solver finds', (_name, game, options) => {
  let proofs = 0;
  for (let seed = 0; seed < 8; seed++) {
    const [match, rng] = [new Match(game, { options }), new Rng(`${seed}`)];
    const minds = [0, 1].map(() => thinker(match, { iterations: 450 }));
    while (!match.outcome) {
      const seat = match.nextActor;
      const { move, candidates } = minds[seat]();
      const proven = candidates.filter((one) => one.proven);
      const exact = proven.length > 0 ? solveGame(match).candidates : [];
      for (const one of proven) {
        const text = match.rules.notation.format(one.move);
        expect(one.value).toBe(exact.find((known) => known.move === text).value);
        proofs++;
      }
      match.play(seat, rng.chance(0.3) ? rng.pick(match.moves(seat)) : move);
    }
  }
  expect(proofs).toBeGreaterThan(50);
});

test('shared positions prove more of Nim in the same iterations', () => {
  const match = new Match(nim, { options: { heaps: [3, 4, 5] } });
  // From 1,000 iterations on, the endgame solver would do it.
  const needed = (remember) => thinker(match, { iterations: 999, remember })();
  const proven = (decision) => decision.candidates.filter((one) => one.proven).length;
  expect(proven(needed(true))).toBeGreaterThan(proven(needed(false)));
});

test('a game whose positions come again is still played to its end', () => {
  const match = new Match(corridor);
  const minds = [0, 1].map(() => thinker(match, { iterations: 200 }));
  while (!match.outcome && match.length < 200)
    match.play(match.nextActor, minds[match.nextActor]().move);
  expect(match.outcome).toBeDefined();
});

test('hard and master remember, and easy and normal never do', () => {
  for (const game of [pig, xando]) {
    const remembers = (name) => Boolean(parseBot(game, name).settings.remember);
    expect(['easy', 'normal', 'hard', 'master'].map(remembers)).toEqual([false, false, true, true]);
  }
});

test('a thread keeps the latest bots, each for its own seat and settings', () => {
  const match = classic();
  const bots = new KeptBots(2);
  const ask = (mind, name = 'mcts:300:remember=true') => {
    const seating = { mind, options: match.options, rulesVersion: 2, spec: parseBot(xando, name) };
    return inherited(bots.botFor(xando, seating).decide(match.observe(0), new Rng('a')));
  };
  expect(['a', 'b', 'a', 'c', 'a', 'b'].map((mind) => ask(mind))).toEqual([0, 0, 300, 0, 600, 0]);
  expect(ask('b', 'mcts:200:remember=true')).toBe(0);
});

describe('trees that vote', () => {
  const tree = (...rows) => {
    const candidates = rows.map(([move, visits, value, proven = false]) => ({
      ...{ move, visits, value, proven },
    }));
    return { move: candidates[0].move, iterations: 100, candidates };
  };

  test('add their visits, and may agree on the second choice of both', () => {
    const one = tree([{ to: 1 }, 50, 0.6], [{ to: 3 }, 48, 0.6], [{ to: 2 }, 2, 0.1]);
    const other = tree([{ to: 2 }, 50, 0.6], [{ to: 3 }, 48, 0.7], [{ to: 1 }, 2, 0.1]);
    const { move, iterations, candidates } = pooled([one, other]);
    expect([move, iterations, candidates.length]).toEqual([{ to: 3 }, 200, 3]);
    expect(candidates[0]).toMatchObject({ visits: 96, value: expect.closeTo(0.65) });
  });

  test("go by any one tree's proof", () => {
    const hopeful = tree(['a', 95, 0.9], ['b', 5, 0.4]);
    expect(pooled([hopeful, tree(['b', 9, 1, true], ['a', 9, 0.5])]).move).toBe('b');
    expect(pooled([hopeful, tree(['b', 9, 0.3], ['a', 9, 0, true])]).move).toBe('b');
  });

  test('never overrule a bot that chose by more than its search', () => {
    const own = { ...tree(['a', 90, 0.9]), move: 'a+power' };
    expect(pooled([own, tree(['b', 900, 0.9])]).move).toBe('a+power');
  });
});

test('minimax is refused where a position has no one value', () => {
  const match = new Match(pig);
  expect(() => thinker(match, { guide: { minimax: true } })()).toThrow('needs two rivals');
});
