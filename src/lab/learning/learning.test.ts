import { describe, expect, test } from 'vitest';
import corridor from '../../../tests/games/corridor.js';
import nightMarket from '../../../tests/games/night-market/rules.ts';
import pig from '../../../tests/games/pig-to-100.ts';
import ticTacToeRules from '../../../tests/games/tic-tac-toe.js';
import { createBot } from '../../ai/index.ts';
import { formatStrategy, parseStrategy } from '../../ai/learn/strategy.ts';
import { defineGame, Match, Rng, RulesError } from '../../engine/index.ts';
import spellblade from '../../games/spellblade/rules/index.ts';
import { makePlan, simulate, sweep } from '../index.ts';
import { inlinePool } from '../pool.ts';
import { Classroom } from './classroom.ts';
import { learn } from './learn.ts';
import { train } from './train.ts';
import { withStrategy } from './with-strategy.ts';
import { z } from 'zod';

const ticTacToe = defineGame(ticTacToeRules);

/** Learning alone, without the trials that `train` adds. */
async function learned(game, games, { options, pool } = {}) {
  const plan = makePlan(game, { games: 1, bots: ['random'], options });
  const course = await learn(new Classroom(game, plan, { pool }), {
    effort: 'quick',
    seed: 'test',
    games,
  });
  const about = {
    game: game.id,
    rules: '',
    options: '',
    games,
    complete: true,
    account: '',
    trials: [],
  };
  const strategy = formatStrategy({
    ...about,
    guides: true,
    beginner: 0.4,
    pace: course.pace,
    model: course.result,
  });
  return { name: 'learned', kind: 'learned', settings: {}, strategy };
}

async function score(game, bots, games, options) {
  const { result } = await simulate(game, makePlan(game, { bots, games, options, seed: 'test' }));
  return result.bots[0].score;
}

/** One seat makes one choice. `deal` gives the state, whose `right` moves score. */
const quiz = (deal, seats = 1) =>
  defineGame({
    id: 'quiz',
    rules: () => ({
      seats,
      setup: (rng) => ({ ...deal(rng), score: null }),
      actors: () => [0],
      moves: ({ moves }, _seat, out) => out.push(...moves),
      apply(state, _seat, move) {
        const place = state.moves.findIndex((one) => JSON.stringify(one) === JSON.stringify(move));
        state.score = Number(state.right.includes(place));
        state.view = state.after?.[place] ?? state.view;
      },
      outcome: ({ score }) =>
        score === null ? undefined : { scores: Array(seats).fill(score), reason: 'end' },
      view: ({ view }) => view,
      hidden: {
        sample: (_view, _seat, rng) => ({ ...deal(rng), score: null }),
        audience: () => 'all',
      },
    }),
  });

const FRUIT = ['fig', 'lime', 'pear', 'plum', 'quince', 'sloe'];
const bestOf = (values) =>
  values.flatMap((value, place) => (value === Math.max(...values) ? place : []));

describe('it learns, from views and legal moves alone,', () => {
  const stall = (rng) => rng.shuffle([...FRUIT]).slice(0, 4);
  test.each([
    [
      'what lies at the place that a move names',
      (rng, row = stall(rng)) => ({
        view: { row },
        moves: row.map((_, slot) => ({ take: slot })),
        after: row.map((_, slot) => ({ row: row.toSpliced(slot, 1) })),
        right: bestOf(row.map((fruit) => FRUIT.indexOf(fruit))),
      }),
    ],
    [
      'what a move names by an id that is never the same',
      (rng, row = stall(rng).map((name) => ({ uid: rng.int(1e6), name }))) => ({
        view: { row },
        moves: row.map(({ uid }) => ({ do: 'eat', which: uid })),
        right: bestOf(row.map(({ name }) => FRUIT.indexOf(name))),
      }),
    ],
    [
      'to name what it holds',
      (rng, held = rng.int(40)) => ({
        view: { held: [`card${held}`], noise: rng.int(1000) },
        moves: Array.from({ length: 8 }, (_, step) => `card${(held + 5 * step) % 40}`).sort(),
        get right() {
          return [this.moves.indexOf(`card${held}`)];
        },
      }),
    ],
    [
      'a threshold on a number',
      (rng, heat = rng.float() * 900) => ({
        view: { heat },
        moves: ['stay', 'go'],
        right: [Number(heat > 640)],
      }),
    ],
    [
      'a rule that no sum of features gives, in a tiny game',
      (rng, [a, b] = [rng.int(5), rng.int(5)]) => ({
        view: { a, b },
        moves: ['x', 'y'],
        right: [(a + b) % 2],
      }),
    ],
  ])('%s', async (_what, deal) => {
    const game = quiz(deal);
    expect(await score(game, [await learned(game, 8000)], 400)).toBeGreaterThan(0.93);
  });

  test('to play a deck-builder better than its scripts, and to play it gently as a beginner', async () => {
    const bot = await learned(nightMarket, 2400);
    expect(await score(nightMarket, [bot, 'value'], 300)).toBeGreaterThan(0.58);
    const easy = {
      name: 'easy',
      kind: 'mcts',
      settings: { iterations: 20, learned: 'beginner' },
      strategy: bot.strategy,
    };
    expect(await score(nightMarket, [easy, 'random'], 100)).toBeGreaterThan(0.9);
    expect(await score(nightMarket, [easy, bot], 200)).toBeLessThan(0.4);
  });

  test("a board's patterns, which make a short search strong", async () => {
    const bot = await learned(ticTacToe, 8000);
    expect(await score(ticTacToe, [bot, 'random'], 400)).toBeGreaterThan(0.88);
    const searching = { ...bot, settings: { iterations: 10 } };
    expect(await score(ticTacToe, [searching, 'mcts:10'], 200)).toBeGreaterThan(0.68);
  });

  test('to finish a game that it has won', async () => {
    const options = { length: 8, limit: 1000, dice: true };
    const bots = [await learned(corridor, 4000, { options })];
    const { result } = await simulate(
      corridor,
      makePlan(corridor, { bots, games: 20, options, seed: 'a' }),
    );
    expect(result.metrics.length.mean).toBeLessThan(20);
  });
});

test('train puts a dice game into words, and tries it against random play and search', async () => {
  const { account, trials, games, bot } = await train(pig, { games: 6000, options: { goal: 60 } });
  const [, from] = /(?:hold if .*pot is at least|roll if .*pot is under) (\d+)/.exec(account);
  expect(Math.abs(from - 22)).toBeLessThan(8);
  expect([games, trials.map(({ against }) => against)]).toEqual([6000, ['random', 'mcts:100']]);
  expect(trials[0].low).toBeGreaterThan(0.7);
  const match = new Match(pig);
  expect(createBot(pig, match.options, bot).decide(match.observe(0), new Rng('a')).move).toBe(
    'roll',
  );
});

test('the result is the same on any number of workers, in whatever order they answer', async () => {
  let calls = 0;
  const { run } = inlinePool(pig);
  const erratic = (size) => ({
    size,
    run: (job) =>
      new Promise((resolve) => setTimeout(resolve, (calls++ * 7) % 3)).then(() => run(job)),
  });
  const results = [];
  for (const size of [1, 2, 5])
    results.push((await learned(pig, 1501, { pool: erratic(size) })).strategy);
  expect(new Set(results).size).toBe(1);
});

test('a fault that only good play meets is told with a seed and moves that reproduce it', async () => {
  const broken = {
    ...corridor,
    rules(options) {
      const rules = corridor.rules(options);
      const apply = (state, seat, move, rng) => {
        rules.apply(state, seat, move, rng);
        state.run = move === 'forward' ? (state.run ?? 0) + 1 : seat === 0 ? 0 : state.run;
        if (state.run === 14) throw new Error('too fast');
      };
      return { ...rules, apply };
    },
  };
  const options = { length: 14, limit: 2000 };
  const error = await learned(broken, 20_000, { options }).catch((thrown) => thrown);
  expect([error instanceof RulesError, error.problem]).toEqual([
    true,
    expect.stringContaining('apply threw: too fast'),
  ]);
  expect(() => new Match(broken, { seed: error.seed, options }).playTurns(error.moves)).toThrow(
    'too fast',
  );
});

test('a real-time game is refused at once', async () => {
  await expect(train(spellblade)).rejects.toThrow('Only turn-based games can be learned');
});

describe('a shelf of strategies', () => {
  /** The seat names a number, and scores if it is the option's. */
  const guess = (shift = 0) =>
    defineGame({
      id: 'guess',
      options: z.strictObject({ answer: z.int().default(1), secret: z.int().default(0) }),
      secretOptions: ['secret'],
      rules: ({ answer, secret }) => ({
        seats: 1,
        setup: () => ({ named: null }),
        actors: () => [0],
        moves: (_state, _seat, out) => out.push(0, 1, 2, 3),
        apply: (state, _seat, move) => void (state.named = move),
        outcome: ({ named }) =>
          named === null
            ? undefined
            : { scores: [Number(named === answer + secret + shift)], reason: 'end' },
      }),
    });

  function shelved() {
    const files = new Map();
    const notes = [];
    const shelf = {
      files,
      code: async () => shelf.source ?? '',
      find: async (key) =>
        [...files]
          .map(([source, text]) => ({ source, isOwn: source === key, read: () => text }))
          .sort((a, b) => b.isOwn - a.isOwn),
      keep: async (key, text) => void files.set(key, text),
    };
    const control = {
      shelf,
      note: (note) => notes.push(note),
      preparing: () => (control.worked = true),
    };
    const get = async (game, options) => {
      control.worked = false;
      const { strategy } = await withStrategy(
        game,
        makePlan(game, { games: 1, bots: ['learned'], options }),
        control,
      );
      const match = new Match(game, { options });
      const bot = createBot(game, match.options, {
        name: '',
        kind: 'learned',
        settings: {},
        strategy,
      });
      return [
        bot.decide(match.observe(0), new Rng('a')).move,
        control.worked && parseStrategy(strategy, '').games,
      ];
    };
    return { shelf, notes, control, get };
  }

  test('gives what is fresh, and names and learns again what is stale or damaged', async () => {
    const { shelf, notes, get } = shelved();
    const [, full] = await get(guess());
    const [[key, text]] = shelf.files;
    expect(await get(guess())).toEqual([1, false]);
    // It never learns a secret option, so this is the same strategy.
    expect(await get(guess(), { secret: 2 })).toEqual([1, false]);
    expect(notes).toEqual([]);

    expect(await get(guess(2))).toEqual([3, full / 3]);
    shelf.source = 'edited';
    expect(await get(guess(2))).toEqual([3, full / 3]);
    expect(notes.splice(0)).toEqual(Array(2).fill(expect.stringMatching(`^${key}: it is stale`)));

    shelf.files.set(key, text.replace('"guides":true', '"guides":false'));
    expect(await get(guess())).toEqual([1, full]);
    expect(notes).toEqual([expect.stringMatching(`^${key}: it is damaged`)]);
  });

  test('each cell of a sweep learns its own rules, from the same start', async () => {
    const { control, shelf } = shelved();
    const plan = makePlan(guess(), { games: 20, bots: ['learned'] });
    const { cells } = await sweep(guess(), plan, [{ key: 'answer', values: [0, 1, 3] }], control);
    expect(cells.map(({ result }) => result.seats[0].score)).toEqual([1, 1, 1]);
    const [first, ...later] = [...shelf.files.values()].map(
      (text) => parseStrategy(text, '').games,
    );
    expect(later).toEqual([first / 3, first / 3]);
  });
});
