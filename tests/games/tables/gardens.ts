// A board for each seat.
import { defineTable } from 'playbench/tabletop';
export default defineTable({
  id: 'gardens',
  title: 'Gardens',
  players: [2, 4, 4],
  rules(t) {
    const tiles = t.sheet({
      rose: { name: 'Rose', points: 2 },
      pond: { name: 'Pond', points: 1 },
      oak: { name: 'Oak', points: 3 },
    });
    const bag = t.bag('bag', { holds: t.copies(tiles, 20) });
    const hand = t.each.hand('hand');
    const garden = t.each.grid('garden', { columns: 4, rows: 3 });
    const plant = t
      .action('plant')
      .card(hand)
      .cell(garden, { if: (_m, _c, cell) => cell.size === 0 })
      .does((me, c, cell) => {
        hand[me].move(c, cell);
        bag.draw(hand[me]);
      });
    return {
      setup: () => bag.deal(hand, 3),
      round: { turns: plant },
      rounds: 10,
      points: (s) => garden[s].cells.reduce((n, c) => n + c.sum('points'), 0),
      openPoints: true,
    };
  },
});
