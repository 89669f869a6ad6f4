// Liar's dice for two, with one die each and the top face wild. With six faces it has 24,576 information sets.
import { z } from 'zod';

export default {
  id: 'liars-dice',
  options: z.strictObject({ faces: z.int().min(2).max(8).default(6) }),
  rules: ({ faces }) => ({
    seats: 2,
    setup: (rng) => ({ dice: [1 + rng.int(faces), 1 + rng.int(faces)], bids: [], called: false }),
    actors: ({ bids }) => [bids.length % 2],
    moves({ bids }, _seat, out) {
      for (let bid = (bids.at(-1) ?? -1) + 1; bid < 2 * faces; bid++) out.push(bid);
      if (bids.length > 0) out.push('liar');
    },
    apply(state, _seat, move) {
      if (move === 'liar') state.called = true;
      else state.bids.push(move);
    },
    outcome({ dice, bids, called }) {
      if (!called) return undefined;
      const [count, face] = [1 + Math.floor(bids.at(-1) / faces), 1 + (bids.at(-1) % faces)];
      const isTrue = dice.filter((die) => die === face || die === faces).length >= count;
      const winner = isTrue ? 1 - (bids.length % 2) : bids.length % 2;
      return { scores: [1 - winner, winner], reason: isTrue ? 'true' : 'bluff' };
    },
    view: ({ dice, bids, called }, viewer) => ({ die: dice[viewer] ?? null, bids, called }),
    hidden: {
      audience: () => 'all',
      sample({ die, bids, called }, seat, rng) {
        const dice = [0, 1].map((owner) => (owner === seat ? die : 1 + rng.int(faces)));
        return { dice, bids: [...bids], called };
      },
    },
  }),
};
