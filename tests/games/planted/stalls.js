// Night Market in small: each turn brings some coins and three stalls to choose from.
// The Rocket is far too cheap, the Statue is a trap, and the Inn and the Pub are the same.
import { defineGame, sheetOf } from 'playbench';
import { z } from 'zod';
import sheet from './stalls.csv';

const TURNS = 8;
const amount = z.int().min(0).max(20);

export default defineGame({
  id: 'stalls',
  options: z.strictObject({ cards: sheetOf(sheet, { cost: amount, points: amount }) }),
  rules({ cards }) {
    const deal = (rng) => ({
      coins: 2 + rng.int(5),
      row: rng.shuffle(Object.keys(cards)).slice(0, 3),
    });
    return {
      seats: 2,
      chance: true,
      setup: (rng) => ({ ...deal(rng), points: [0, 0], turns: 0 }),
      actors: ({ turns }) => [turns % 2],
      moves({ coins, row }, _seat, out) {
        out.push(...row.filter((id) => cards[id].cost <= coins).map((id) => `buy:${id}`), 'pass');
      },
      apply(state, seat, move, rng) {
        state.points[seat] += move === 'pass' ? 1 : cards[move.slice(4)].points;
        Object.assign(state, deal(rng));
        state.turns++;
      },
      outcome({ points, turns }) {
        if (turns < TURNS) return undefined;
        const first = (1 + Math.sign(points[0] - points[1])) / 2;
        return { scores: [first, 1 - first], reason: 'dawn' };
      },
      view: (state) => state,
      notation: { format: (move) => move, parse: (text) => text },
    };
  },
});
