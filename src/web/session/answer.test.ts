import { afterEach, expect, test, vi } from 'vitest';
import { parseBot } from '../../ai/bots.ts';
import { defineGame, Match } from '../../engine/index.ts';
import { answer } from './answer.ts';

/** A toss decides it, so no search ends early with a proof. */
const toss = defineGame({
  id: 'toss',
  rules: () => ({
    seats: 1,
    chance: true,
    setup: () => ({ score: -1 }),
    actors: () => [0],
    moves: (_state, _seat, out) => void out.push('heads', 'tails'),
    apply: (state, _seat, _move, rng) => void (state.score = rng.int(2)),
    outcome: ({ score }) => (score < 0 ? undefined : { scores: [score], reason: 'tossed' }),
  }),
});

vi.mock('../../catalogue/guests.ts', () => ({ loadRules: async () => toss }));
afterEach(() => vi.restoreAllMocks());

function askOnASlowDevice(bot) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  const match = new Match(toss);
  const { options, rulesVersion } = match;
  const asked = { game: 'toss', options, rulesVersion, seed: 'a', observation: match.observe(0) };
  return answer({ ...asked, bot: parseBot(toss, bot) });
}

test('a difficulty that runs out of time plays the best move so far', async () => {
  const { move, iterations } = await askOnASlowDevice('master');
  expect(['heads', 'tails']).toContain(move);
  expect(iterations).toBeGreaterThan(0);
  expect(iterations).toBeLessThan(1000);
});

test('a tuned bot searches as long as it was told to', async () => {
  expect((await askOnASlowDevice('master:iterations=2000')).iterations).toBe(2000);
});
