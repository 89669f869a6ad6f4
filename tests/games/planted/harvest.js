// Each turn a player works one of three trades, and the weather says which pays best. With a large
// `mineYield`, mining is best in any weather. With `weather` at 0, no choice matters. The defaults are sound.
import { defineGame } from 'playbench';
import { z } from 'zod';

const TRADES = ['farm', 'fish', 'mine'];
const TURNS = 12;

export default defineGame({
  id: 'harvest',
  options: z.strictObject({
    mineYield: z.int().min(0).max(12).default(2),
    weather: z.int().min(0).max(9).default(2),
  }),
  rules: ({ mineYield, weather }) => ({
    seats: 2,
    chance: true,
    setup: (rng) => ({ gold: [0, 0], favoured: rng.pick(TRADES), turns: 0 }),
    actors: ({ turns }) => [turns % 2],
    moves: (_state, _seat, out) => out.push(...TRADES),
    apply(state, seat, trade, rng) {
      const usual = trade === 'mine' ? mineYield : 2;
      state.gold[seat] += usual + (trade === state.favoured ? weather : 0) + rng.int(8);
      state.favoured = rng.pick(TRADES);
      state.turns++;
    },
    outcome({ gold, turns }) {
      if (turns < TURNS) return undefined;
      const first = (1 + Math.sign(gold[0] - gold[1])) / 2;
      return { scores: [first, 1 - first], reason: 'winter' };
    },
  }),
});
