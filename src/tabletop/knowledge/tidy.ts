import { copiesIn, rising } from '../lists.ts';
import { sizeOf, type Entry, type Memory, type Pool } from './memory.ts';

/**
 * The same knowledge in one standard form, for a view. What can be deduced at a glance counts as
 * seen, and the pools are numbered as they first come up.
 */
export function tidy(memory: Memory, isOrdered: readonly boolean[]): Omit<Memory, 'isGuess'> {
  const { pools } = memory;
  const order: number[] = [];
  const numberOf = (old: number) =>
    order.includes(old) ? order.indexOf(old) : order.push(old) - 1;
  const places = memory.places.map((entries, place) => {
    const deduced = deduce(pools, entries, isOrdered[place]);
    if (!isOrdered[place]) deduced.sort(knownFirst);
    const named = deduced.map((entry) => (entry < 0 ? ~numberOf(~entry) : entry));
    return isOrdered[place] ? named : named.sort(knownFirst);
  });
  const tidied: Pool[] = [];
  // The order grows as pools name those that they drew on.
  for (const old of order) {
    const { cards, from, lacks } = pools[old];
    tidied.push({
      cards: cards.toSorted(rising),
      from: from.map((part, at) => (at % 2 === 0 ? numberOf(part) : part)),
      lacks: from.length > 0 ? lacks.toSorted(rising) : [],
    });
  }
  return { places, pools: tidied };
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
