// A race of dice in which each turn is a choice of how much to risk. With a head start, the first seat
// is favoured. With momentum, the leader's lead grows by itself. The defaults are sound.
import { defineGame } from 'playbench';
import { z } from 'zod';

const ROUNDS = 9;

export default defineGame({
  id: 'race',
  options: z.strictObject({
    players: z.int().min(2).max(3).default(2),
    headStart: z.int().min(0).max(20).default(0),
    momentum: z.int().min(0).max(9).default(0),
  }),
  rules: ({ players, headStart, momentum }) => ({
    seats: players,
    chance: true,
    setup: (rng) => ({
      places: Array.from({ length: players }, (_, seat) => (seat === 0 ? headStart : 0)),
      offer: 1 + rng.int(6),
      turn: 0,
      round: 1,
    }),
    actors: ({ turn }) => [turn],
    moves: (_state, _seat, out) => out.push('keep', 'reroll'),
    apply(state, seat, move, rng) {
      state.places[seat] += move === 'keep' ? state.offer : 1 + rng.int(6);
      state.offer = 1 + rng.int(6);
      state.turn = (seat + 1) % players;
      if (state.turn > 0) return;
      state.round++;
      const best = Math.max(...state.places);
      state.places = state.places.map((place) => place + (place === best ? momentum : 0));
    },
    outcome({ places, round }) {
      if (round <= ROUNDS) return undefined;
      const best = Math.max(...places);
      const winners = places.filter((place) => place === best).length;
      return { scores: places.map((place) => Number(place === best) / winners), reason: 'flag' };
    },
  }),
});
