// Plain rules, for a view that is made of the kit's parts: each card moves a pawn on.
import { defineGame } from 'playbench';

export default defineGame({
  id: 'parts',
  rules: () => ({
    seats: 1,
    chance: true,
    setup: () => ({ hand: [1, 2, 3, 4, 5], played: [], pawn: 0, die: 1 }),
    actors: () => [0],
    moves: ({ hand }, _seat, out) => out.push(...hand),
    apply(state, _seat, card, rng) {
      state.played.push(...state.hand.splice(state.hand.indexOf(card), 1));
      state.pawn += card;
      state.die = rng.int(6) + 1;
    },
    outcome: ({ hand }) => (hand.length > 0 ? undefined : { scores: [1], reason: 'done' }),
  }),
});
