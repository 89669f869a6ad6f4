// Three tricks from hidden hands: the higher card wins, and its player leads. One card is spare.
// Once each, a player may secretly peek at the spare, secretly sort their hand, or knock to pass
// the lead.
import { z } from 'zod';

const DECK = [1, 2, 3, 4, 5, 6, 7];
const SECRET_MOVES = ['peek', 'sort'];
const REVEALED = { to: 'all', reveals: true };

function playCard(state, seat, card, emit) {
  state.hands[seat] = state.hands[seat].filter((held) => held !== card);
  state.played.push(card);
  emit?.({ type: 'played', seat, card }, REVEALED);
  state.turn = 1 - seat;
  if (state.played.length % 2 === 1) return;
  if (card > state.played.at(-2)) state.turn = seat;
  state.tricks[state.turn]++;
}

function view(state, viewer) {
  const { turn, played, tricks, knocked } = state;
  const open = { turn, played, tricks, knocked, sizes: state.hands.map((hand) => hand.length) };
  if (viewer === 'spectator') return open;
  const spare = state.peeked[viewer] ? state.spare : null;
  return { ...open, hand: state.hands[viewer], sorted: state.sorted[viewer], spare };
}

function sample(seen, seat, rng) {
  const known = [...seen.hand, ...seen.played, seen.spare];
  const unseen = rng.shuffle(DECK.filter((card) => !known.includes(card)));
  const spare = seen.spare ?? unseen.pop();
  const bySeat = (mine, theirs) => (seat === 0 ? [mine, theirs] : [theirs, mine]);
  return {
    hands: bySeat([...seen.hand], unseen),
    spare,
    turn: seen.turn,
    played: [...seen.played],
    tricks: [...seen.tricks],
    knocked: [...seen.knocked],
    peeked: bySeat(seen.spare !== null, rng.chance(0.5)),
    sorted: bySeat(seen.sorted, false),
  };
}

export default {
  id: 'high-card',
  options: z.strictObject({
    stack: z
      .array(z.int())
      .refine(
        (cards) => ['', DECK.join()].includes(cards.toSorted().join()),
        'list 1 to 7 once each',
      )
      .default([])
      .meta({ description: 'The two hands and the spare, in place of a shuffle.' }),
  }),
  secretOptions: ['stack'],
  rules: ({ stack }) => ({
    seats: 2,
    setup(rng) {
      const cards = stack.length > 0 ? stack : rng.shuffle([...DECK]);
      return {
        hands: [cards.slice(0, 3), cards.slice(3, 6)],
        spare: cards[6],
        turn: 0,
        played: [],
        tricks: [0, 0],
        knocked: [false, false],
        peeked: [false, false],
        sorted: [false, false],
      };
    },
    actors: (state) => [state.turn],
    moves(state, seat, out) {
      out.push(...state.hands[seat]);
      if (!state.peeked[seat]) out.push('peek');
      if (!state.sorted[seat]) out.push('sort');
      if (!state.knocked[seat] && state.played.length % 2 === 0) out.push('knock');
    },
    apply(state, seat, move, _rng, emit) {
      if (move === 'peek') {
        state.peeked[seat] = true;
        emit?.({ type: 'peeked', card: state.spare }, { to: [seat], reveals: true });
      } else if (move === 'sort') {
        state.sorted[seat] = true;
        state.hands[seat].sort();
      } else if (move === 'knock') {
        state.knocked[seat] = true;
        state.turn = 1 - seat;
      } else {
        playCard(state, seat, move, emit);
      }
    },
    outcome({ played, tricks }) {
      if (played.length < 6) return undefined;
      return { scores: tricks[0] > tricks[1] ? [1, 0] : [0, 1], reason: 'tricks' };
    },
    view,
    hidden: {
      sample,
      audience: (_state, seat, move) => (SECRET_MOVES.includes(move) ? [seat] : 'all'),
    },
  }),
};
