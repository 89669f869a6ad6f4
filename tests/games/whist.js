// Whist for four in two teams: one deal of thirteen tricks, in which players must follow suit.
// The dealer's last card is shown and sets trumps, and the team with seven tricks or more wins.
import { defineGame } from 'playbench';
import { z } from 'zod';

const SUITS = ['C', 'D', 'H', 'S'];
const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A'];
const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
const SEATS = [0, 1, 2, 3];
const DEALER = 3;
const TRICKS = 13;

const suitOf = (card) => card[1];
const rankOf = (card) => RANKS.indexOf(card[0]);
const inSuit = (cards, suit) => cards.filter((card) => suitOf(card) === suit);
const sorted = (cards) => DECK.filter((card) => cards.includes(card));

function beats(card, best, trump) {
  if (suitOf(card) === suitOf(best)) return rankOf(card) > rankOf(best);
  return suitOf(card) === trump;
}

function winningPlay(trick, trump) {
  return trick.reduce((best, play) => (beats(play.card, best.card, trump) ? play : best));
}

/** All that lies face up, or that everyone at the table can remember. */
function table(source) {
  return {
    turn: source.turn,
    trump: source.trump,
    turnedUp: source.turnedUp,
    trick: source.trick.map((play) => ({ ...play })),
    played: [...source.played],
    voids: source.voids.map((suits) => [...suits]),
    tricksWon: [...source.tricksWon],
  };
}

/** Deals the unseen cards, so that nobody holds a suit that they have failed to follow. */
function guessHands(view, viewer, rng) {
  const hands = SEATS.map((seat) => (seat === viewer ? [...view.hand] : []));
  const seen = [...view.hand, ...view.played, ...view.trick.map((play) => play.card)];
  if (!seen.includes(view.turnedUp)) {
    hands[DEALER].push(view.turnedUp);
    seen.push(view.turnedUp);
  }
  const unseen = rng.shuffle(DECK.filter((card) => !seen.includes(card)));
  const dealt = [];
  const places = SEATS.flatMap((seat) =>
    Array(view.handSizes[seat] - hands[seat].length).fill(seat),
  );
  const order = rng.shuffle(places);
  // A card takes a free place, or else the place of a card that can move elsewhere.
  function deal(card, tried) {
    const fits = (place) => !tried.has(place) && !view.voids[order[place]].includes(suitOf(card));
    const candidates = [...order.keys()].filter(fits);
    for (const place of candidates) tried.add(place);
    const found =
      candidates.find((place) => !dealt[place]) ??
      candidates.find((place) => deal(dealt[place], tried));
    if (found === undefined) return false;
    dealt[found] = card;
    return true;
  }
  for (const card of unseen) deal(card, new Set());
  order.forEach((seat, place) => hands[seat].push(dealt[place]));
  return hands.map(sorted);
}

/** Cashes winners, wins cheaply, leaves partner's tricks alone, ruffs, and discards low. */
function clubPlayer({ hand, trick, trump, played, turn, voids }, moves) {
  const worth = (card) => rankOf(card) + (suitOf(card) === trump ? RANKS.length : 0);
  const cheapFirst = [...moves].sort((first, second) => worth(first) - worth(second));
  const seen = [...hand, ...played, ...trick.map((play) => play.card)];
  const isMaster = (card) =>
    inSuit(DECK, suitOf(card)).every((other) => seen.includes(other) || !beats(other, card, trump));
  if (trick.length === 0) {
    const rivalVoids = [...voids[(turn + 1) % 4], ...voids[(turn + 3) % 4]];
    const plain = cheapFirst.filter((card) => suitOf(card) !== trump);
    const safe = plain.filter((card) => !rivalVoids.includes(suitOf(card)));
    const length = (card) => inSuit(hand, suitOf(card)).length;
    const longFirst = [...safe].sort((first, second) => length(second) - length(first));
    return safe.find(isMaster) ?? cheapFirst.find(isMaster) ?? longFirst[0] ?? cheapFirst[0];
  }
  const best = winningPlay(trick, trump);
  const isLast = trick.length === 3;
  const partnerWins = best.seat === (turn + 2) % 4;
  if (partnerWins && (isLast || isMaster(best.card) || worth(best.card) >= RANKS.indexOf('J'))) {
    return cheapFirst[0];
  }
  const winners = cheapFirst.filter((card) => beats(card, best.card, trump));
  if (winners.length === 0) return cheapFirst[0];
  if (isLast || suitOf(winners[0]) !== suitOf(trick[0].card)) return winners[0];
  return winners.find(isMaster) ?? (trick.length === 2 ? winners.at(-1) : winners[0]);
}

export default defineGame({
  id: 'whist',
  title: 'Whist',
  rules: () => ({
    seats: 4,
    setup(rng) {
      const deck = rng.shuffle([...DECK]);
      const turnedUp = deck.at(-1);
      return {
        hands: SEATS.map((seat) => sorted(deck.slice(seat * TRICKS, (seat + 1) * TRICKS))),
        turn: 0,
        trump: suitOf(turnedUp),
        turnedUp,
        trick: [],
        played: [],
        voids: SEATS.map(() => []),
        tricksWon: [0, 0],
      };
    },
    actors: (state) => [state.turn],
    moves({ hands, trick }, seat, out) {
      const following = trick.length > 0 ? inSuit(hands[seat], suitOf(trick[0].card)) : [];
      out.push(...(following.length > 0 ? following : hands[seat]));
    },
    apply(state, seat, card) {
      state.hands[seat] = state.hands[seat].filter((held) => held !== card);
      state.trick.push({ seat, card });
      const led = suitOf(state.trick[0].card);
      if (suitOf(card) !== led && !state.voids[seat].includes(led)) state.voids[seat].push(led);
      if (state.trick.length < SEATS.length) {
        state.turn = (seat + 1) % SEATS.length;
        return;
      }
      state.turn = winningPlay(state.trick, state.trump).seat;
      state.tricksWon[state.turn % 2]++;
      state.played.push(...state.trick.map((play) => play.card));
      state.trick = [];
    },
    outcome({ tricksWon }) {
      if (tricksWon[0] + tricksWon[1] < TRICKS) return undefined;
      const winners = tricksWon[0] > tricksWon[1] ? 0 : 1;
      return { scores: SEATS.map((seat) => (seat % 2 === winners ? 1 : 0)), reason: 'most tricks' };
    },
    view: (state, viewer) => ({
      ...table(state),
      hand: viewer === 'spectator' ? [] : [...state.hands[viewer]],
      handSizes: state.hands.map((hand) => hand.length),
    }),
    hidden: {
      audience: () => 'all',
      sample: (view, viewer, rng) => ({ ...table(view), hands: guessHands(view, viewer, rng) }),
    },
  }),
  bots: {
    settings: z.strictObject({}),
    presets: { script: {} },
    create: () => ({ decide: ({ view, moves }) => ({ move: clubPlayer(view, moves) }) }),
  },
});
