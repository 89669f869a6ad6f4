// The start of a turn as one seat sees it, as the inputs of the learned evaluation. Side 0 is that seat.
import type { ValueNet } from '../../../ai/index.ts';
import type { Seat } from '../../../engine/index.ts';
import { KINDS, sizeOf, type Pile } from './kinds.ts';
import type { State } from './state.ts';

export const LEARNED_FIGHTERS: readonly string[] = ['kaen', 'goro', 'suzu'];

/** Health counts in a straight line between marks so far apart. */
const HEALTH = { step: 10, marks: 10 };
/** Who it is and whom it faces, energy, burn and charge, and of each kind the cards held and to come. */
const PER_FIGHTER = LEARNED_FIGHTERS.length + 4 + 3 * KINDS.length;
const PER_SIDE = HEALTH.marks + LEARNED_FIGHTERS.length * PER_FIGHTER;
const TURNS = 10;
export const INPUTS = 2 * PER_SIDE + 2 * TURNS;

type Sink = Pick<ValueNet, 'add'>;

/** `fighters` has each seat's place in `LEARNED_FIGHTERS`. */
export function addInputs(
  fighters: readonly number[],
  state: State,
  viewer: Seat,
  sink: Sink,
): void {
  sink.add(2 * PER_SIDE + 2 * (Math.min(state.turn, TURNS) - 1) + (state.initiative ^ viewer));
  for (let side = 0; side < 2; side++) {
    const seat = viewer ^ side;
    const { health, energy, burn, charge, hand, deck } = state.players[seat];
    const mark = Math.floor(health / HEALTH.step);
    const beyond = health / HEALTH.step - mark;
    sink.add(side * PER_SIDE + mark, 1 - beyond);
    sink.add(side * PER_SIDE + mark + 1, beyond);

    let at = side * PER_SIDE + HEALTH.marks + fighters[seat] * PER_FIGHTER;
    sink.add(at + fighters[seat ^ 1]);
    at += LEARNED_FIGHTERS.length;
    sink.add(at++, Math.min(energy, 30) / 8);
    sink.add(at++, Math.min(energy, 10) / 8);
    if (burn > 0) sink.add(at, burn / 6);
    if (charge > 0) sink.add(at + 1, charge / 6);
    at += 2;
    if (side === 0) addOwnCards(at, hand, deck, sink);
    else addLikelyCards(at, hand, deck, sink);
  }
}

function addOwnCards(first: number, hand: Pile, deck: Pile, sink: Sink): void {
  for (let kind = 0, at = first; kind < KINDS.length; kind++, at += 3) {
    if (hand[kind] > 0) sink.add(at);
    if (hand[kind] > 1) sink.add(at + 1, (hand[kind] - 1) / 2);
    if (deck[kind] > 0) sink.add(at + 2, deck[kind] / 8);
  }
}

/** How many of each kind the other seat can be expected to hold. */
function addLikelyCards(first: number, hand: Pile, deck: Pile, sink: Sink): void {
  const held = sizeOf(hand);
  const share = held / Math.max(1, held + sizeOf(deck));
  for (let kind = 0; kind < KINDS.length; kind++) {
    sink.add(first + 3 * kind, ((hand[kind] + deck[kind]) * share) / 2);
  }
}
