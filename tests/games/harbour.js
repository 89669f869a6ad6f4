// A deck-builder for two to four, with a fixed supply: play actions, then buy cards.
// It ends when the lighthouses or any three piles are gone, and the most points win.
import { defineGame } from 'playbench';
import { z } from 'zod';

const CARDS = {
  penny: { type: 'money', cost: 0, coins: 1 },
  shilling: { type: 'money', cost: 3, coins: 2 },
  guinea: { type: 'money', cost: 6, coins: 3 },
  hut: { type: 'points', cost: 2, points: 1 },
  wharf: { type: 'points', cost: 5, points: 3 },
  lighthouse: { type: 'points', cost: 8, points: 6 },
  ferry: { type: 'action', cost: 2, actions: 2, buys: 1 },
  tavern: { type: 'action', cost: 3, draw: 1, actions: 2 },
  fishmonger: { type: 'action', cost: 3, coins: 2, buys: 1 },
  trawler: { type: 'action', cost: 4, draw: 3 },
  scrapyard: { type: 'action', cost: 4, coins: 1, scraps: 2 },
  pilot: { type: 'action', cost: 5, draw: 2, actions: 1 },
};
const NAMES = Object.keys(CARDS);
const HAND_SIZE = 5;
const STARTING_DECK = [...Array(7).fill('penny'), ...Array(3).fill('hut')];

const total = (cards, field) => cards.reduce((sum, card) => sum + (CARDS[card][field] ?? 0), 0);
const ownedBy = ({ deck, hand, played, discard }) => [...deck, ...hand, ...played, ...discard];

function pileSize(card, players) {
  const { type } = CARDS[card];
  if (type === 'money') return 30;
  if (type === 'action') return 10;
  return players === 2 ? 8 : 12;
}

function draw(player, count, rng) {
  for (let drawn = 0; drawn < count; drawn++) {
    if (player.deck.length === 0) {
      player.deck = rng.shuffle(player.discard);
      player.discard = [];
    }
    if (player.deck.length === 0) return;
    player.hand.push(player.deck.pop());
  }
}

function removeCard(cards, card) {
  cards.splice(cards.indexOf(card), 1);
}

/** Lays down all the money in the hand. */
function startBuying(state, player) {
  const money = player.hand.filter((card) => CARDS[card].type === 'money');
  player.hand = player.hand.filter((card) => CARDS[card].type !== 'money');
  player.played.push(...money);
  state.coins += total(money, 'coins');
  state.phase = 'buy';
}

/** Stays in the action phase only while there is an action to play. */
function continueActions(state, player) {
  state.phase = 'action';
  state.scraps = 0;
  const holdsAction = player.hand.some((card) => CARDS[card].type === 'action');
  if (state.actions === 0 || !holdsAction) startBuying(state, player);
}

function startTurn(state, seat) {
  state.turn = seat;
  state.actions = 1;
  state.buys = 1;
  state.coins = 0;
  continueActions(state, state.players[seat]);
}

function endTurn(state, player, rng) {
  player.discard.push(...player.played, ...player.hand);
  player.played = [];
  player.hand = [];
  draw(player, HAND_SIZE, rng);
  const emptyPiles = NAMES.filter((card) => state.supply[card] === 0).length;
  if (state.supply.lighthouse === 0 || emptyPiles >= 3) state.phase = 'over';
  else startTurn(state, (state.turn + 1) % state.players.length);
}

function playAction(state, player, card, rng) {
  const effect = CARDS[card];
  removeCard(player.hand, card);
  player.played.push(card);
  state.actions += (effect.actions ?? 0) - 1;
  state.buys += effect.buys ?? 0;
  state.coins += effect.coins ?? 0;
  draw(player, effect.draw ?? 0, rng);
  if (effect.scraps && player.hand.length > 0) {
    state.phase = 'scrap';
    state.scraps = effect.scraps;
  } else {
    continueActions(state, player);
  }
}

/** Big money: buy the best coin, a trawler or two, and points as the lighthouses run out. */
function bigMoney(view, moves) {
  if (view.phase === 'action') return moves[0];
  const { owned } = view.players[view.turn];
  const trawlers = owned.filter((card) => card === 'trawler').length;
  const left = view.supply.lighthouse;
  const wishes = [
    (owned.includes('guinea') || left <= 6) && 'lighthouse',
    left <= 4 && 'wharf',
    left <= 2 && 'hut',
    'guinea',
    left <= 5 && 'wharf',
    trawlers < owned.length / 16 && 'trawler',
    'shilling',
    left <= 3 && 'hut',
  ];
  for (const wish of wishes) {
    const purchase = moves.find((move) => move.type === 'buy' && move.card === wish);
    if (purchase) return purchase;
  }
  return moves.find((move) => move.type === 'done');
}

export default defineGame({
  id: 'harbour',
  title: 'Harbour',
  options: z.strictObject({ players: z.int().min(2).max(4).default(2) }),
  rules: ({ players }) => ({
    seats: players,
    chance: true,
    moveLimit: 3000,
    setup(rng) {
      const state = {
        supply: Object.fromEntries(NAMES.map((card) => [card, pileSize(card, players)])),
        players: Array.from({ length: players }, () => ({
          deck: rng.shuffle([...STARTING_DECK]),
          hand: [],
          played: [],
          discard: [],
        })),
      };
      for (const player of state.players) draw(player, HAND_SIZE, rng);
      startTurn(state, 0);
      return state;
    },
    actors: (state) => [state.turn],
    moves(state, seat, out) {
      const { hand } = state.players[seat];
      for (const card of NAMES) {
        const { type, cost } = CARDS[card];
        if (state.phase === 'buy') {
          if (state.supply[card] > 0 && cost <= state.coins) out.push({ type: 'buy', card });
        } else if (hand.includes(card)) {
          if (state.phase === 'scrap') out.push({ type: 'scrap', card });
          else if (type === 'action') out.push({ type: 'play', card });
        }
      }
      out.push({ type: 'done' });
    },
    apply(state, seat, { type, card }, rng) {
      const player = state.players[seat];
      if (type === 'play') {
        playAction(state, player, card, rng);
      } else if (type === 'scrap') {
        removeCard(player.hand, card);
        state.scraps--;
        if (state.scraps === 0 || player.hand.length === 0) continueActions(state, player);
      } else if (type === 'buy') {
        state.supply[card]--;
        state.coins -= CARDS[card].cost;
        state.buys--;
        player.discard.push(card);
        if (state.buys === 0) endTurn(state, player, rng);
      } else if (state.phase === 'scrap') {
        continueActions(state, player);
      } else if (state.phase === 'action') {
        startBuying(state, player);
      } else {
        endTurn(state, player, rng);
      }
    },
    outcome(state) {
      if (state.phase !== 'over') return undefined;
      const points = state.players.map((player) => total(ownedBy(player), 'points'));
      const best = Math.max(...points);
      const winners = points.filter((count) => count === best).length;
      return {
        scores: points.map((count) => (count === best ? 1 / winners : 0)),
        reason: state.supply.lighthouse === 0 ? 'lighthouses' : 'three piles',
      };
    },
    view: (state, viewer) => ({
      turn: state.turn,
      phase: state.phase,
      actions: state.actions,
      buys: state.buys,
      coins: state.coins,
      scraps: state.scraps,
      supply: { ...state.supply },
      hand: viewer === 'spectator' ? [] : [...state.players[viewer].hand],
      players: state.players.map((player) => ({
        owned: ownedBy(player).sort(),
        points: total(ownedBy(player), 'points'),
        handSize: player.hand.length,
        deckSize: player.deck.length,
        played: [...player.played],
        discard: [...player.discard],
      })),
    }),
    hidden: {
      audience: () => 'all',
      sample: (view, viewer, rng) => ({
        turn: view.turn,
        phase: view.phase,
        actions: view.actions,
        buys: view.buys,
        coins: view.coins,
        scraps: view.scraps,
        supply: { ...view.supply },
        players: view.players.map(({ owned, handSize, played, discard }, seat) => {
          const known = seat === viewer ? view.hand : [];
          const unseen = [...owned];
          for (const card of [...known, ...played, ...discard]) removeCard(unseen, card);
          const deck = rng.shuffle(unseen);
          const hand = [...known, ...deck.splice(0, handSize - known.length)];
          return { deck, hand, played: [...played], discard: [...discard] };
        }),
      }),
    },
  }),
  bots: {
    settings: z.strictObject({}),
    presets: { script: {} },
    create: () => ({ decide: ({ view, moves }) => ({ move: bigMoney(view, moves) }) }),
  },
});
