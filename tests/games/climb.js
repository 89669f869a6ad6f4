// Eight plays from hidden hands, which are drawn up again. A card above the last one scores.
export const CARDS = Array.from({ length: 16 }, (_, card) => card);

export const openPart = ({ played, points, turn }) => ({
  played: [...played],
  points: [...points],
  turn,
});

/** A state behind a view, with the other hand and then the deck taken from `unseen`. */
export function dealRest(view, seat, unseen) {
  const hands = [0, 1].map((owner) => (owner === seat ? [...view.hand] : unseen.splice(0, 3)));
  return { ...openPart(view), hands, deck: unseen };
}

export const unseenIn = ({ hand, played }) =>
  CARDS.filter((card) => !hand.includes(card) && !played.includes(card));

export const climb = {
  seats: 2,
  setup(rng) {
    const deck = rng.shuffle([...CARDS]);
    const hands = [deck.splice(0, 3), deck.splice(0, 3)];
    return { hands, deck, played: [], points: [0, 0], turn: 0 };
  },
  actors: (state) => [state.turn],
  moves: (state, seat, out) => out.push(...state.hands[seat]),
  apply(state, seat, card) {
    const hand = state.hands[seat];
    hand.splice(hand.indexOf(card), 1);
    if (card > (state.played.at(-1) ?? 7)) state.points[seat] += card % 7;
    state.played.push(card);
    hand.push(state.deck.pop());
    state.turn = 1 - seat;
  },
  outcome({ played, points }) {
    if (played.length < 8) return undefined;
    const score = (Math.sign(points[0] - points[1]) + 1) / 2;
    return { scores: [score, 1 - score], reason: 'points' };
  },
  view: (state, viewer) => ({ ...openPart(state), hand: [...(state.hands[viewer] ?? [])] }),
  hidden: {
    audience: () => 'all',
    sample: (view, seat, rng) => dealRest(view, seat, rng.shuffle(unseenIn(view))),
  },
};

export default { id: 'climb', rules: () => climb };
