import { copiesIn } from '../lists.ts';
import type { Entry, Memory, Pool } from './memory.ts';
import { sizeOf } from './pools.ts';

let tallies = new Int32Array(256);

/**
 * The same knowledge in one standard form, for a view. What can be deduced at a glance counts as
 * seen, and the pools are numbered as they first come up.
 */
export function tidy(
  { pools, places: own }: Memory,
  isOrdered: readonly boolean[],
): Omit<Memory, 'isGuess'> {
  const order: number[] = [];
  const numbers = pools.map(() => -1);
  const numberOf = (old: number) =>
    numbers[old] < 0 ? (numbers[old] = order.push(old) - 1) : numbers[old];
  const places = own.map((entries, place) => {
    const deduced = deduce(pools, entries, isOrdered[place]);
    if (!isOrdered[place]) sortKnownFirst(deduced);
    for (let at = 0; at < deduced.length; at++)
      if (deduced[at] < 0) deduced[at] = ~numberOf(~deduced[at]);
    if (!isOrdered[place]) sortKnownFirst(deduced);
    return deduced;
  });
  const tidied: Pool[] = [];
  // The order grows as pools name those that they drew on.
  for (let at = 0; at < order.length; at++) {
    const { cards, from, lacks } = pools[order[at]];
    tidied.push({
      cards: sorted(cards),
      from: from.map((part, place) => (place % 2 === 0 ? numberOf(part) : part)),
      lacks: from.length > 0 ? sorted(lacks) : [],
    });
  }
  return { places, pools: tidied };
}

/** By counting, since there are few kinds and a view sorts whole decks. */
function sorted(kinds: readonly number[]): number[] {
  let highest = -1;
  for (let at = 0; at < kinds.length; at++) highest = Math.max(highest, kinds[at]);
  if (highest >= tallies.length) tallies = new Int32Array(2 * highest);
  for (let at = 0; at < kinds.length; at++) tallies[kinds[at]]++;
  const list: number[] = [];
  for (let kind = 0; kind <= highest; kind++) {
    for (; tallies[kind] > 0; tallies[kind]--) list.push(kind);
  }
  return list;
}

function sortKnownFirst(entries: Entry[]): void {
  let at = 1;
  while (at < entries.length && knownFirst(entries[at - 1], entries[at]) <= 0) at++;
  if (at < entries.length) entries.sort(knownFirst);
}

const knownFirst = (a: Entry, b: Entry) => (a < 0 || b < 0 ? b - a : a - b);

/** A pool that lies wholly in one hand, or is one card, holds no secret. */
export function deduce(
  pools: readonly Pool[],
  entries: readonly Entry[],
  isOrdered: boolean,
): Entry[] {
  const deduced = entries.slice();
  for (let at = 0; at < deduced.length; at++) {
    const entry = deduced[at];
    if (entry >= 0 || (at > 0 && entry === entries[at - 1])) continue;
    const pool = pools[~entry];
    if (pool.from.length > 0 || (isOrdered && pool.cards.length > 1)) continue;
    if (copiesIn(entries, entry) < sizeOf(pool)) continue;
    for (const kind of pool.cards) deduced[deduced.indexOf(entry)] = kind;
  }
  return deduced;
}
