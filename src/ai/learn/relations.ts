// How a move stands to what the view holds, each as a small whole number.
import type { Thing } from './things.ts';

/** Every relation's number is below this. */
export const RELATION_CODES = 64;

/** How many of the items have the move's suit and outrank it. */
export function countAbove(move: Thing, items: readonly Thing[]): number {
  let higher = 0;
  for (const item of items) if (item.suit === move.suit && item.rank > move.rank) higher++;
  return higher;
}

export function suitLength(move: Thing, items: readonly Thing[]): number {
  let alike = 0;
  for (const item of items) if (item.suit === move.suit) alike++;
  return alike;
}

export function copiesOf(move: Thing, items: readonly Thing[]): number {
  let copies = 0;
  for (const item of items) if (item.identity === move.identity) copies++;
  return Math.min(4, copies);
}

/** `trump` is a suit that beats the others, or 0. */
export function beats(thing: Thing, top: Thing, trump: number): boolean {
  return thing.suit === top.suit ? thing.rank > top.rank : thing.suit === trump;
}

/** Whether the move shares a suit with a value or names it, and whether it is below, level or above. */
export function standingBeside(move: Thing, value: Thing): number {
  const isNamed = move.identity === value.identity || move.suit === value.whole;
  const matches = isNamed || (move.suit !== 0 && move.suit === value.suit);
  // A bare number beside a card is more likely a suit or a count than a rank.
  const order = move.suit !== 0 && value.suit === 0 ? NaN : Math.sign(move.rank - value.rank);
  return 4 * Number(matches) + (Number.isNaN(order) ? 0 : 2 + order);
}
