// Both players raise an army in secret, and then fight five battles of dice. With `counter`, each kind of
// army has the better of the next, in a ring. The default is sound: the kinds differ only in their dice.
import { defineGame } from 'playbench';
import { z } from 'zod';

const ARMIES = ['pikes', 'riders', 'archers'];
/** All have a mean of 3.5, and are as often above it as below. */
const DICE = { pikes: [3, 4], riders: [1, 6], archers: [2, 3, 4, 5] };
const BATTLES = 5;

export default defineGame({
  id: 'armies',
  options: z.strictObject({ counter: z.int().min(0).max(5).default(0) }),
  rules: ({ counter }) => ({
    seats: 2,
    chance: true,
    setup: (rng) => ({ armies: [null, null], ground: 1 + rng.int(6), points: [0, 0], turns: 0 }),
    actors: ({ armies, turns }) =>
      armies.includes(null) ? [0, 1].filter((seat) => armies[seat] === null) : [turns % 2],
    moves: ({ armies }, seat, out) =>
      armies[seat] === null ? out.push(...ARMIES) : out.push('defend', 'advance'),
    apply(state, seat, move, rng) {
      if (state.armies[seat] === null) return void (state.armies[seat] = move);
      const [own, other] = [seat, 1 - seat].map((one) => ARMIES.indexOf(state.armies[one]));
      const ground = move === 'defend' ? state.ground : 1 + rng.int(6);
      state.points[seat] +=
        ground + rng.pick(DICE[ARMIES[own]]) + ((own + 1) % 3 === other ? counter : 0);
      state.ground = 1 + rng.int(6);
      state.turns++;
    },
    outcome({ points, turns }) {
      if (turns < 2 * BATTLES) return undefined;
      const first = (1 + Math.sign(points[0] - points[1])) / 2;
      return { scores: [first, 1 - first], reason: 'peace' };
    },
    view: ({ armies, ground, points, turns }, viewer) => ({
      armies: armies.map((army, seat) =>
        army === null || seat === viewer || !armies.includes(null) ? army : 'secret',
      ),
      ...{ ground, points: [...points], turns },
    }),
    hidden: {
      audience: ({ armies }, seat) => (armies[1 - seat] === null ? [seat] : 'all'),
      sample: (view, _seat, rng) => ({
        ...view,
        points: [...view.points],
        armies: view.armies.map((army) => (army === 'secret' ? rng.pick(ARMIES) : army)),
      }),
    },
  }),
});
