// Pig, the dice game: roll to build a pot, which a one loses, or hold to bank it.
import { z } from 'zod';

export default {
  id: 'pig',
  options: z.strictObject({
    goal: z.int().min(1).max(200).default(30),
    headStart: z.int().min(0).max(100).default(0).meta({ description: "The second seat's bank." }),
  }),
  rules: ({ goal, headStart }) => ({
    seats: 2,
    chance: true,
    setup: () => ({ banks: [0, headStart], pot: 0, turn: 0 }),
    actors: (state) => [state.turn],
    moves: (state, _seat, out) => out.push(...(state.pot > 0 ? ['roll', 'hold'] : ['roll'])),
    apply(state, seat, move, rng) {
      const die = move === 'roll' ? 1 + rng.int(6) : 0;
      if (die > 1) {
        state.pot += die;
        return;
      }
      if (move === 'hold') state.banks[seat] += state.pot;
      state.pot = 0;
      state.turn = 1 - seat;
    },
    outcome({ banks }) {
      const winner = banks.findIndex((bank) => bank >= goal);
      return winner < 0 ? undefined : { scores: winner === 0 ? [1, 0] : [0, 1], reason: 'goal' };
    },
  }),
};
