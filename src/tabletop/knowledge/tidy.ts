import type { Entry, Memory, Pool } from './memory.ts';

let tallies = new Int32Array(256);

/** The same knowledge in one standard form, for a view: the pools are numbered as they first come up. */
export function tidy(
  { pools, places: own }: Memory,
  isOrdered: readonly boolean[],
): Omit<Memory, 'isGuess'> {
  const order: number[] = [];
  const numbers = pools.map(() => -1);
  const numberOf = (old: number) =>
    numbers[old] < 0 ? (numbers[old] = order.push(old) - 1) : numbers[old];
  const places = own.map((entries, place) => {
    const named = entries.slice();
    if (!isOrdered[place]) sortKnownFirst(named);
    for (let at = 0; at < named.length; at++) if (named[at] < 0) named[at] = ~numberOf(~named[at]);
    if (!isOrdered[place]) sortKnownFirst(named);
    return named;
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
