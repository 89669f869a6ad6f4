import type { Rng } from '../../../engine/index.ts';
import type { Card } from './designs.ts';
import { affords, whyTooDear } from './energy.ts';
import { KINDS, type Kind } from './kinds.ts';
import { COMMIT, type Move } from './move.ts';
import type { Player } from './state.ts';

/** How often an imagined player stops while a card could still be paid for. */
const THRIFT = 0.08;

function canAdd(cards: readonly Card[], player: Player, kind: Kind): boolean {
  return player.hand[kind] > 0 && affords(player.energy, cards[kind].cost);
}

export function pushMoves(cards: readonly Card[], player: Player, out: Move[]): void {
  for (const kind of KINDS) if (canAdd(cards, player, kind)) out.push(kind);
  out.push(COMMIT);
}

export function whyIllegal(cards: readonly Card[], player: Player, move: Move): string | undefined {
  if (!KINDS.includes(move)) return undefined;
  if (player.hand[move] === 0) return `You hold no ${cards[move].name}.`;
  return whyTooDear(cards[move], player.energy);
}

export function add(cards: readonly Card[], player: Player, kind: Kind): void {
  player.hand[kind]--;
  player.energy -= cards[kind].cost;
  player.plan.push(kind);
}

/** For playouts: mostly one of the affordable cards in the hand, each as likely. */
export function randomMove(cards: readonly Card[], player: Player, rng: Rng): Move {
  let count = 0;
  for (const kind of KINDS) if (canAdd(cards, player, kind)) count += player.hand[kind];
  if (count === 0 || rng.chance(THRIFT)) return COMMIT;
  let place = rng.int(count);
  for (let kind = 0; ; kind++) {
    if (canAdd(cards, player, kind)) place -= player.hand[kind];
    if (place < 0) return kind;
  }
}
