// Night Market on the tabletop kit: the same game as rules.ts.
import { sheetOf } from 'playbench';
import { defineTable } from 'playbench/tabletop';
import { z } from 'zod';
import sheet from './cards.csv';

const amount = z.int().min(0).max(20).default(0);

export default defineTable({
  id: 'market-table',
  title: 'Night Market',
  players: [2, 4],
  options: {
    goal: z.int().min(5).max(100).default(30),
    maxRounds: z.int().min(1).max(60).default(25),
    cards: sheetOf(sheet, {
      ...{ cost: amount, copies: amount, coins: amount, draw: amount, fame: amount },
      ...{ points: amount, trash: amount, attack: amount, text: z.string().default('') },
    }),
  },
  rules(t, { goal, maxRounds }) {
    const [penny, rag] = [t.card('penny'), t.card('rag')];
    const supply = t.pile('supply', { holds: t.copies(t.cards) });
    const market = t.row('market', { refill: { from: supply, size: 5 } });
    const table = t.row('table');
    const trash = t.row('trash');
    const discard = t.each.row('discard');
    const starter = [...t.copies(penny, 7), ...t.copies(rag, 3)];
    const deck = t.each.pile('deck', { holds: starter, reshuffle: discard });
    const hand = t.each.hand('hand');
    const coins = t.counter('coins');
    const fame = t.each.counter('fame');

    const play = t
      .action('play')
      .card(hand, { if: (_me, card) => card !== rag })
      .does((me, card) => {
        hand[me].move(card, table);
        coins.value += card.coins;
        fame[me].value += card.fame;
        deck[me].deal(hand[me], card.draw);
        if (card.trash) {
          const junk = [rag, penny].find((one) => discard[me].has(one));
          if (hand[me].has(rag)) hand[me].move(rag, trash);
          else if (junk) discard[me].move(junk, trash);
        }
        if (!card.attack) return;
        for (const rival of t.rivals(me))
          if (hand[rival].size > 3) hand[rival].draw(discard[rival]);
      });
    const buy = t
      .action('buy')
      .card(market, { if: (_me, card) => card.cost <= coins.value || 'You need more coins.' })
      .does((me, card) => {
        coins.value -= card.cost;
        market.move(card, discard[me]);
      });
    const cleanUp = (me) => {
      hand[me].moveAll(discard[me]);
      table.moveAll(discard[me]);
      coins.value = 0;
      deck[me].deal(hand[me], 5);
    };
    const points = (seat) =>
      fame[seat].value +
      deck[seat].sum('points') +
      hand[seat].sum('points') +
      discard[seat].sum('points') +
      (t.turn === seat ? table.sum('points') : 0);

    return {
      setup: () => t.seats.forEach((seat) => deck[seat].deal(hand[seat], 5)),
      round: { turns: [{ act: [play, buy], times: 'any' }, cleanUp] },
      until: () => t.seats.some((seat) => points(seat) >= goal),
      rounds: maxRounds,
      points,
      openPoints: true,
    };
  },
  bots: {
    settings: z.strictObject({ buys: z.enum(['any', 'dearest', 'value']) }),
    presets: { loose: { buys: 'any' }, greedy: { buys: 'dearest' }, value: { buys: 'value' } },
    create: ({ buys }, _rules, { cards }) => ({
      decide({ moves }, rng) {
        const worth = (card) =>
          buys === 'any'
            ? 0
            : buys === 'dearest'
              ? card.cost
              : card.points + 2.5 * card.fame + card.coins + card.draw;
        const rank = (move) => {
          const [action, id] = move.split(':');
          return action === 'done' ? -1 : action === 'play' ? 1000 : worth(cards[id]);
        };
        return { move: rng.shuffle([...moves]).sort((a, b) => rank(b) - rank(a))[0] };
      },
    }),
  },
});
