// Nim for any number of seats, with moves that are objects. Whoever takes the last counter wins.
import { z } from 'zod';

export default {
  id: 'nim',
  options: z.strictObject({
    heaps: z.array(z.int().min(0).max(20)).default([3, 4, 5]),
    seats: z.int().min(2).max(6).default(2),
    again: z.int().min(0).max(20).default(0).meta({ description: 'Taking this many moves again.' }),
  }),
  rules: ({ heaps, seats, again }) => ({
    seats,
    setup: () => ({ heaps: [...heaps], turn: 0, last: null }),
    actors: (state) => [state.turn],
    moves(state, _seat, out) {
      state.heaps.forEach((size, heap) => {
        for (let take = 1; take <= size; take++) out.push({ heap, take });
      });
    },
    apply(state, seat, { heap, take }) {
      state.heaps[heap] -= take;
      state.last = seat;
      if (take !== again) state.turn = (seat + 1) % seats;
    },
    outcome(state) {
      if (state.heaps.some((size) => size > 0)) return undefined;
      const scores = Array.from({ length: seats }, (_, seat) => Number(seat === state.last));
      return { scores, reason: 'last' };
    },
  }),
};
