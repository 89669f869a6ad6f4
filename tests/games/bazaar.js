// Each seat takes a card from the row, twice. The cards come from a sheet.
import { defineGame, sheetOf } from 'playbench';
import { z } from 'zod';
import sheet from './bazaar.csv';

export default defineGame({
  id: 'bazaar',
  options: z.strictObject({
    turns: z.int().min(2).max(4).default(4),
    cards: sheetOf(sheet, {
      points: z.int().min(0).max(20).default(0),
      suit: z.enum(['sun', 'moon']),
      isRare: z.boolean().default(false),
      bonus: z.number().optional(),
    }),
  }),
  rules: ({ turns, cards }) => ({
    seats: 2,
    setup: () => ({ row: Object.keys(cards), points: [0, 0], turn: 0 }),
    actors: ({ turn }) => [turn % 2],
    moves: ({ row }, _seat, out) => void out.push(...row),
    apply(state, seat, card) {
      state.row.splice(state.row.indexOf(card), 1);
      state.points[seat] += cards[card].points + (cards[card].bonus ?? 0);
      state.turn++;
    },
    outcome({ turn, points: [first, second] }) {
      if (turn < turns) return undefined;
      const score = (Math.sign(first - second) + 1) / 2;
      return { scores: [score, 1 - score], reason: `${first} to ${second}` };
    },
    notation: { format: (card) => card, parse: (text) => text },
  }),
});
