import { expect, test } from 'vitest';
import { createBot } from '../../../ai/index.ts';
import { Match, Rng } from '../../../engine/index.ts';
import weights from '../content/learned.json' with { type: 'json' };
import { tokou } from './game.ts';
import { learnedNet } from './learned.ts';
import { INPUTS, LEARNED_FIGHTERS, PositionInputs } from './position-inputs.ts';
import { layTable } from './table.ts';

const usual = tokou.options.parse({});

test('the weights are for these inputs and fighters', () => {
  expect([weights.inputs.length, LEARNED_FIGHTERS]).toEqual([INPUTS, Object.keys(usual.cards)]);
});

test("the evaluation prizes health and energy, and doesn't see the other hand", () => {
  const net = learnedNet(usual);
  const judged = (change) => {
    const state = new Match(tokou, { seed: 'a' }).copyState();
    state.turn = 3;
    change(...state.players);
    new PositionInputs(layTable(usual)).add(state, 0, net);
    return net.judge();
  };
  const level = judged(() => {});
  expect(judged((own) => (own.health = 50))).toBeLessThan(level - 0.1);
  expect(judged((_own, other) => (other.health = 50))).toBeGreaterThan(level + 0.1);
  expect(judged((own) => (own.energy += 6))).toBeGreaterThan(level);
  const swap = (_own, { hand, deck }) => {
    const held = hand.findIndex((count) => count > 0);
    hand[held]--;
    deck[held]++;
    hand[held + 1]++;
    deck[held + 1]--;
  };
  expect(judged(swap)).toBe(level);
});

test('master goes by it under the usual numbers alone', () => {
  const playsAlike = (options) => {
    const match = new Match(tokou, { options, seed: 'a' });
    const [learned, plain] = [true, false].map((flag) =>
      createBot(tokou, match.options, `master:iterations=50:learned=${flag}`).decide(
        match.observe(0),
        new Rng('a'),
      ),
    );
    return JSON.stringify(learned) === JSON.stringify(plain);
  };
  expect([{ fighters: ['suzu', 'kaen'] }, { health: 200 }].map(playsAlike)).toEqual([false, true]);
});
