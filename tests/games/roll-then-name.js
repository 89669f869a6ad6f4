import { defineGame } from 'playbench';
import { z } from 'zod';

// "settle" draws at once. "roll" throws a die face up, and then the same seat names its face to win.
export default defineGame({
  id: 'roll-then-choose',
  options: z.strictObject({ faces: z.int().min(2).default(6) }),
  rules: ({ faces }) => ({
    seats: 2,
    chance: true,
    setup: () => ({ die: null, score: null }),
    actors: () => [0],
    moves(s, seat, out) {
      if (s.die === null) out.push('settle', 'roll');
      else for (let face = 0; face < faces; face++) out.push(face);
    },
    apply(s, seat, move, rng) {
      if (move === 'settle') s.score = 0.5;
      else if (move === 'roll') s.die = rng.int(faces);
      else s.score = move === s.die ? 1 : 0;
    },
    outcome: (s) =>
      s.score === null ? undefined : { scores: [s.score, 1 - s.score], reason: 'end' },
  }),
});
