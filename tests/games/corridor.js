import { defineGame } from 'playbench';
import { z } from 'zod';

// Seat 0 walks a corridor to the exit. Seat 1 is walled in and can only wait, so seat 0 has won.
export default defineGame({
  id: 'won-walk',
  options: z.strictObject({
    length: z.int().min(1).max(50).default(5),
    dice: z.boolean().default(false),
    limit: z.int().default(200),
  }),
  rules: ({ length, dice, limit }) => ({
    seats: 2,
    chance: dice,
    moveLimit: limit,
    setup: () => ({ at: 0, turn: 0, weather: 0 }),
    actors: (s) => [s.turn],
    moves(s, seat, out) {
      out.push('wait');
      if (seat === 0) out.push('forward');
      if (seat === 0 && s.at > 0) out.push('back');
    },
    apply(s, seat, move, rng) {
      s.at += { wait: 0, forward: 1, back: -1 }[move];
      if (dice) s.weather = rng.int(6);
      s.turn = 1 - seat;
    },
    outcome: (s) => (s.at === length ? { scores: [1, 0], reason: 'exit' } : undefined),
  }),
});
