import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBot } from '../../../ai/index.ts';
import { Match, resolveOptions, Rng } from '../../../engine/index.ts';
import { check } from '../../../lab/index.ts';
import { tokou } from './index.ts';
import { COPIES, KINDS, pileOf, sizeOf } from './kinds.ts';
import { COMMIT } from './move.ts';

const fighter = fc.constantFrom('kaen', 'goro', 'suzu');

test('33 cards are conserved through reshuffles, energy is never negative, and a hand never passes ten', () => {
  const seen = { reshuffles: 0, fullHands: 0, noEnergy: 0 };
  const options = fc.record({
    fighters: fc.tuple(fighter, fighter),
    health: fc.constantFrom(80, 300),
    draw: fc.integer({ min: 1, max: 10 }),
    openingHand: fc.integer({ min: 1, max: 10 }),
  });
  const holds = fc.property(options, fc.string(), (chosen, seed) => {
    const rules = tokou.rules(tokou.options.parse({ ...chosen }), 1);
    const rng = new Rng(seed);
    const state = rules.setup(rng);
    while (!rules.outcome(state)) {
      const decks = state.players.map(({ deck }) => sizeOf(deck));
      const seat = rng.pick(rules.actors(state));
      const moves = [];
      rules.moves(state, seat, moves);
      rules.apply(state, seat, rng.pick(moves), rng);
      for (const [index, { deck, hand, plan, discard, energy }] of state.players.entries()) {
        const places = [deck, hand, pileOf(plan), discard];
        const conserved = KINDS.every(
          (kind) => sizeOf(places.map((pile) => pile[kind])) === COPIES[kind],
        );
        if (!conserved || places.flat().some((count) => count < 0)) return false;
        if (energy < 0 || sizeOf(hand) + plan.length > 10 + (state.fall ? plan.length : 0))
          return false;
        seen.reshuffles += Number(sizeOf(deck) > decks[index]);
        seen.fullHands += Number(sizeOf(hand) === 10);
        seen.noEnergy += Number(energy === 0);
      }
    }
    return true;
  });
  fc.assert(holds, { seed: 1, numRuns: 200 });
  expect(sizeOf(COPIES)).toBe(33);
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(100);
});

test('a player who spends nothing has 3, 7 and then 12 energy', () => {
  const match = new Match(tokou, { seed: 'thrift' });
  const energies = [1, 2, 3].map(() => {
    const { energy } = match.view(0).corners[0];
    match.playTurns(['0:commit', '1:commit']);
    return energy;
  });
  expect(energies).toEqual([3, 7, 12]);
});

test('a card that costs too much, or is not held, is refused with the reason', () => {
  const options = resolveOptions(tokou, { openingHand: 1, energy: 0 });
  const match = new Match(tokou, { options, seed: 'poor' });
  const reasons = KINDS.map((kind) => match.play(0, kind).reason);
  expect(
    reasons.filter((reason) => /costs \d energy, and you have 0 left/.test(reason)),
  ).toHaveLength(1);
  expect(reasons.filter((reason) => reason.startsWith('You hold no'))).toHaveLength(6);
});

test('a plan leaves no trace for the opponent or a spectator until both are in, not even its length', () => {
  const [short, long] = [0, 3].map((length) => {
    const match = new Match(tokou, { options: { energy: 20 }, seed: 'secret' });
    for (let added = 0; added < length; added++) match.play(1, match.moves(1)[0]);
    match.play(1, COMMIT);
    return match;
  });
  expect(long.view(1).own.plan).toHaveLength(3);
  for (const viewer of [0, 'spectator']) {
    expect(long.frame(viewer)).toEqual(short.frame(viewer));
    expect(long.events(viewer, 0)).toEqual(short.events(viewer, 0));
  }
  long.play(0, COMMIT);
  expect(long.events(0).find(({ type }) => type === 'reveal').plans[1]).toHaveLength(3);
});

test.each(['easy', 'normal', 'hard', 'mcts:200'])(
  '%s makes the same move from the same view and seed, whatever the opponent holds or has planned',
  (name) => {
    const options = tokou.options.parse({ energy: 8 });
    const rules = tokou.rules(options, 1);
    const bot = createBot(tokou, options, name);
    const secrets = new Set();
    const decisions = ['a', 'b', 'c', 'd'].map((seed) => {
      const state = rules.setup(new Rng('mine'));
      const rng = new Rng(seed);
      state.players[1] = rules.setup(rng).players[1];
      while (!state.players[1].ready)
        rules.apply(state, 1, rules.fast.randomMove(state, 1, rng), rng);
      secrets.add(JSON.stringify(state.players[1]));
      const moves = [];
      rules.moves(state, 0, moves);
      return bot.decide({ seat: 0, view: rules.view(state, 0), moves }, new Rng('bot'));
    });
    expect(secrets.size).toBe(4);
    for (const decision of decisions) expect(decision).toEqual(decisions[0]);
  },
);

test('easy ends its turn only when it can pay for no card', () => {
  const match = new Match(tokou, { seed: 'easy' });
  const easy = createBot(tokou, match.options, 'easy');
  const rng = new Rng('easy');
  for (let seat = match.nextActor; seat !== undefined; seat = match.nextActor) {
    const { move } = easy.decide(match.observe(seat), rng);
    expect(move === COMMIT).toBe(match.moves(seat).length === 1);
    match.play(seat, move);
  }
});

test('the rules pass check', () => {
  expect(check(tokou, { games: 5 }).failures).toEqual([]);
});
