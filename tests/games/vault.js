// The first seat dials six digits. Each right one adds a little to its score, too little for a short
// search to notice beside the luck, so only a bot that has learned the game gets them all.
import { defineGame } from 'playbench';

const CODE = [3, 1, 4, 1, 5, 2];

export default defineGame({
  id: 'vault',
  title: 'Vault',
  rules: () => ({
    seats: 2,
    chance: true,
    setup: () => ({ dialled: 0, right: 0, luck: null }),
    actors: ({ dialled }) => [dialled < CODE.length ? 0 : 1],
    moves: ({ dialled }, _seat, out) =>
      out.push(...(dialled < CODE.length ? [0, 1, 2, 3, 4, 5, 6, 7] : ['open'])),
    apply(state, _seat, move, rng) {
      if (move === 'open') state.luck = rng.int(2);
      else if (move === CODE[state.dialled++]) state.right++;
    },
    outcome({ right, luck }) {
      const score = right / 10 + 0.4 * luck;
      return luck === null ? undefined : { scores: [score, 1 - score], reason: 'opened' };
    },
  }),
});
