import type { Rng, Seat, Viewer } from '../../../engine/index.ts';
import { takeFrom } from './deck.ts';
import { costOf } from './energy.ts';
import { COPIES, emptyPile, sizeOf, type Kind, type Pile } from './kinds.ts';
import { COMMIT } from './move.ts';
import { add, randomMove } from './plan.ts';
import { standingOf, type Player, type Standing, type State } from './state.ts';
import type { Table } from './table.ts';

/** A fighter as everyone sees them. `energy` and `held` are as they were before any planning. */
export interface Corner extends Standing {
  /** How many cards. */
  readonly deck: number;
  readonly discard: Pile;
  readonly lastPlan: readonly Kind[];
  readonly ready: boolean;
}

export interface View {
  readonly turn: number;
  readonly initiative: Seat;
  readonly corners: readonly Corner[];
  readonly fall: State['fall'];
  /** The viewer's own cards. A spectator has none. */
  readonly own: { readonly hand: Pile; readonly plan: readonly Kind[] } | null;
}

export function viewOf(table: Table, state: State, viewer: Viewer): View {
  const { turn, initiative, players, fall } = state;
  const corners = players.map((player, seat): Corner => {
    const standing = standingOf(player);
    // After a fall, what is left of a plan has been shown and paid for.
    const secret = fall ? [] : player.plan;
    // Search asks for many views, and a spread with members after it is several times slower.
    return Object.assign(standing, {
      energy: standing.energy + costOf(table.cards[seat], secret),
      held: standing.held + secret.length,
      deck: sizeOf(player.deck),
      discard: [...player.discard],
      lastPlan: [...player.lastPlan],
      ready: player.ready,
    });
  });
  const own =
    viewer === 'spectator'
      ? null
      : { hand: [...players[viewer].hand], plan: [...players[viewer].plan] };
  return { turn, initiative, corners, fall: fall && { ...fall }, own };
}

/** Deals the opponent a hand from the cards that they have not been seen to play. */
export function sample(table: Table, view: View, viewer: Seat, rng: Rng): State {
  const players = view.corners.map((corner, seat) =>
    seat === viewer && view.own
      ? knownPlayer(table, corner, seat, view.own)
      : guessedPlayer(table, corner, seat, rng),
  );
  return {
    turn: view.turn,
    initiative: view.initiative,
    players,
    fall: view.fall && { ...view.fall },
  };
}

export function knownPlayer(
  table: Table,
  corner: Corner,
  seat: Seat,
  { hand, plan }: NonNullable<View['own']>,
): Player {
  const player = undealt(table, corner);
  player.hand = [...hand];
  for (const kind of plan) player.hand[kind]++;
  player.hand.forEach((count, kind) => (player.deck[kind] -= count));
  for (const kind of plan) add(table.cards[seat], player, kind);
  return player;
}

export function guessedPlayer(table: Table, corner: Corner, seat: Seat, rng: Rng): Player {
  const player = undealt(table, corner);
  const cards = table.cards[seat];
  for (let dealt = 0; dealt < corner.held; dealt++) player.hand[takeFrom(player.deck, rng)]++;
  // A plan that is not in yet is left for the search to make.
  while (corner.ready) {
    const move = randomMove(cards, player, rng);
    if (move === COMMIT) break;
    add(cards, player, move);
  }
  return player;
}

function undealt(table: Table, corner: Corner): Player {
  return {
    health: corner.health,
    burn: corner.burn,
    charge: corner.charge,
    guard: corner.guard,
    parry: corner.parry,
    dodge: corner.dodge,
    stun: corner.stun,
    energy: corner.energy,
    deck: COPIES.map((copies, kind) => copies - corner.discard[kind]),
    hand: emptyPile(),
    plan: [],
    discard: [...corner.discard],
    ready: corner.ready,
    lastPlan: [...corner.lastPlan],
    combos: table.combos.map(() => 0),
  };
}
