// Hands of fifteen, and two things to do with one card.
import { defineTable } from 'playbench/tabletop';
export default defineTable({
  id: 'shed',
  title: 'Eights',
  players: [2, 6, 3],
  rules(t) {
    const suits = ['hearts', 'spades', 'clubs', 'diamonds'];
    const cards = t.sheet(
      Object.fromEntries(
        suits.flatMap((suit) =>
          [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13].map((rank) => [
            `${suit}-${rank}`,
            { name: `${rank} of ${suit}`, suit, rank },
          ]),
        ),
      ),
    );
    const pile = t.row('pile');
    const stock = t.pile('stock', { holds: t.copies(cards, 2) });
    const hand = t.each.hand('hand');
    const play = t
      .action('play')
      .card(hand, {
        if: (_m, c) =>
          c.suit === pile.top.suit || c.rank === pile.top.rank || 'Match the suit or the rank.',
      })
      .does((me, c) => {
        hand[me].move(c, pile);
        if (!hand[me].size) t.end('out', [me]);
      });
    const bin = t
      .action('bin')
      .card(hand, { if: (_m, c) => c.rank > 11 })
      .does((me, c) => {
        hand[me].move(c, stock, 0);
        stock.draw(hand[me]);
      });
    const draw = t.action('draw').does((me) => stock.draw(hand[me]));
    return {
      setup() {
        stock.deal(hand, 15);
        stock.draw(pile);
      },
      round: { turns: { act: [play, bin, draw] } },
      rounds: 40,
      points: (s) => -hand[s].size,
      openPoints: true,
    };
  },
});
