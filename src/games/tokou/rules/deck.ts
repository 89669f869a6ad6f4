import type { Rng } from '../../../engine/index.ts';
import { emptyPile, HAND_LIMIT, sizeOf, type Kind, type Pile } from './kinds.ts';
import type { Player } from './state.ts';

/** Takes a card at random from a pile that has one. */
export function takeFrom(pile: Pile, rng: Rng): Kind {
  let place = rng.int(sizeOf(pile));
  let kind = 0;
  while (place >= pile[kind]) place -= pile[kind++];
  pile[kind]--;
  return kind;
}

/** Returns how many were drawn: a draw into a full hand doesn't happen. */
export function draw(player: Player, wanted: number, rng: Rng): number {
  const count = Math.min(wanted, HAND_LIMIT - sizeOf(player.hand));
  for (let drawn = 0; drawn < count; drawn++) {
    if (sizeOf(player.deck) === 0) {
      player.deck = player.discard;
      player.discard = emptyPile();
    }
    player.hand[takeFrom(player.deck, rng)]++;
  }
  return count;
}
