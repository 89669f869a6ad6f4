import { defineGame } from 'playbench';
import { z } from 'zod';

// One seat picks one of many set-ups, and then a die is thrown.
export default defineGame({
  id: 'wide',
  options: z.strictObject({
    count: z.int().min(1).default(40320),
    dice: z.boolean().default(true),
  }),
  rules: ({ count, dice }) => ({
    seats: 2,
    chance: dice,
    setup: () => ({ score: null }),
    actors: () => [0],
    moves(s, seat, out) {
      for (let i = 0; i < count; i++) out.push(i);
    },
    apply(s, seat, move, rng) {
      s.score = ((move + (dice ? rng.int(6) : 0)) % 7) / 10;
    },
    outcome: (s) =>
      s.score === null ? undefined : { scores: [s.score, 1 - s.score], reason: 'end' },
  }),
});
