import { expect, test } from 'vitest';
import { createBot } from '../../../ai/index.ts';
import { Match, Rng } from '../../../engine/index.ts';
import { listMoves } from '../../../engine/turns.ts';
import { Forecast } from './forecast.ts';
import { tokou } from './game.ts';
import { pileOf, SLOTS } from './kinds.ts';
import { learnedNet } from './learned.ts';
import { COMMIT } from './move.ts';

const options = tokou.options.parse({ fighters: ['kaen', 'kaen'] });
const rules = tokou.rules(options, tokou.rulesVersion);
const master = (settings = '') => createBot(tokou, options, `master:iterations=200${settings}`);
const [JAB, KICK, FOXFIRE, COMET] = SLOTS.keys();

/** Kaen has three energy, and wins now only with One-Two, for 11. */
function nearTheEnd() {
  const state = rules.setup(new Rng('a'));
  Object.assign(state, { turn: 5, initiative: 0 });
  const hand = pileOf([JAB, KICK, FOXFIRE, COMET]);
  Object.assign(state.players[0], { health: 20, energy: 3, hand });
  Object.assign(state.players[1], { health: 11, energy: 0 });
  return state;
}

const seenIn = (state) => ({
  seat: 0,
  view: rules.view(state, 0),
  moves: listMoves(rules, state, 0),
});

test.each(['', ':remember=false', ':iterations=20'])(
  'master%s finds the combo that wins',
  (settings) => {
    const [state, bot, rng, thinking] = [
      nearTheEnd(),
      master(settings),
      new Rng('a'),
      { memory: {} },
    ];
    while (!state.players[0].ready)
      rules.apply(state, 0, bot.decide(seenIn(state), rng, thinking).move, rng);
    expect(state.players[0].plan).toEqual([JAB, KICK]);
  },
);

test('it keeps its plan while that is followed, and plans again when not', () => {
  const afterwards = (change) => {
    const [state, bot, rng, thinking] = [nearTheEnd(), master(), new Rng('a'), { memory: {} }];
    bot.decide(seenIn(state), rng, thinking);
    change(state, (move) => rules.apply(state, 0, move, rng));
    return bot.decide(seenIn(state), rng, thinking);
  };
  expect(afterwards((_state, play) => play(JAB))).toMatchObject({ move: KICK, iterations: 0 });
  expect(afterwards((_state, play) => play(FOXFIRE)).iterations).toBeGreaterThan(0);
  const otherHand = (state, play) => (
    state.players[0].hand[FOXFIRE]++,
    state.players[0].hand[COMET]--,
    play(JAB)
  );
  expect(afterwards(otherHand).iterations).toBeGreaterThan(0);
});

test('it keeps to the moves that it is given', () => {
  const seen = { ...seenIn(nearTheEnd()), moves: [COMET, COMMIT] };
  const { candidates } = master().decide(seen, new Rng('a'));
  expect(candidates.map(({ move }) => move).sort()).toEqual([COMET, COMMIT]);
});

test('cancelled at once, it soon answers, and still well', () => {
  const bot = createBot(tokou, options, 'master:iterations=2000000');
  const decision = bot.decide(seenIn(nearTheEnd()), new Rng('a'), { cancelled: () => true });
  expect(decision.move).toBe(JAB);
  expect(decision.iterations).toBeLessThan(100);
});

test('a forecast has the result of the rules, and leaves its fighters as they were', () => {
  const forecast = new Forecast(learnedNet(options), options);
  const undrawn = tokou.rules({ ...options, draw: 0 }, tokou.rulesVersion);
  const rng = new Rng('plans');
  for (let seed = 0; seed < 20; seed++) {
    const state = new Match(tokou, { options, seed: `${seed}` }).copyState();
    for (const [seat, player] of state.players.entries()) {
      Object.assign(player, { energy: 9, burn: seed % 3, charge: seed % 4 });
      for (let cards = 0; cards < 4; cards++) {
        const move = rules.fast.randomMove(state, seat, rng);
        if (move !== COMMIT) rules.apply(state, seat, move, rng);
      }
    }
    const before = structuredClone(state);
    const luck = new Rng(`${seed}`);
    const score = forecast.score(state, 0, state.players[0], {
      player: state.players[1],
      luck: luck.save(),
    });
    expect(state).toEqual(before);
    for (const seat of [1, 0]) undrawn.apply(state, seat, COMMIT, luck);
    expect(score).toBe(forecast.judge(state, 0));
  }
});
