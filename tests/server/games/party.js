// Two heroes take turns to step. Either may cheer at any time, and seat 2, the game master, may nudge.
import { z } from 'zod';

export default {
  id: 'party',
  options: z.strictObject({ cooperative: z.boolean().default(false) }),
  rules: ({ cooperative }) => ({
    seats: 3,
    unscored: [2],
    cooperative,
    setup: () => ({ steps: 0 }),
    actors: () => [0, 1, 2],
    awaited: ({ steps }) => [steps % 2],
    moves({ steps }, seat, out) {
      if (seat === 2) out.push('nudge');
      else out.push('cheer', ...(seat === steps % 2 ? ['step'] : []));
    },
    apply(state, _seat, move) {
      if (move === 'step') state.steps++;
    },
    outcome: ({ steps }) => (steps < 10 ? undefined : { scores: [1, 1, 0], reason: 'home' }),
  }),
};
