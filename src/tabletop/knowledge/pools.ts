// The upkeep of a memory's pools.
import { copiesIn } from '../lists.ts';
import type { Entry, Memory, Pool } from './memory.ts';

/** Beyond this, pools are merged, so that no game makes memory grow without end. */
const MOST_POOLS = 48;

export function sizeOf({ cards, from }: Pool): number {
  let size = cards.length;
  for (let at = 1; at < from.length; at += 2) size += from[at];
  return size;
}

/** Whether the viewer can name the card at a place, or all of them. A pool that lies wholly in one hand is no secret. */
export function knows(
  { pools }: Memory,
  entries: readonly Entry[],
  isOrdered: boolean,
  place?: number,
): boolean {
  return (place === undefined ? entries : [entries[place]]).every((entry) => {
    if (entry >= 0) return true;
    const { cards, from } = pools[~entry];
    return from.length === 0 && cards.length === (isOrdered ? 1 : copiesIn(entries, entry));
  });
}

export function mayHold(memory: Memory, { cards, from, lacks }: Pool, kind: number): boolean {
  if (copiesIn(cards, kind) > 0) return true;
  if (from.length === 0 || lacks.includes(kind)) return false;
  for (let at = 0; at < from.length; at += 2) {
    if (mayHold(memory, memory.pools[from[at]], kind)) return true;
  }
  return false;
}

export function kindsIn(memory: Memory, { cards, from, lacks }: Pool): number[] {
  const drawn = from.flatMap((source, at) => (at % 2 ? [] : kindsIn(memory, memory.pools[source])));
  return [...new Set([...cards, ...drawn.filter((kind) => !lacks.includes(kind))])];
}

/** Makes one pool of these and of all that they drew on. This is where a viewer forgets. */
export function merge(memory: Memory, numbers: readonly number[]): number {
  const { pools } = memory;
  const merging = new Set(numbers);
  for (const number of merging) {
    pools[number].from.forEach((source, at) => at % 2 === 0 && merging.add(source));
  }
  const [kept] = numbers;
  const cards = [...merging].flatMap((number) => pools[number].cards);
  for (const number of merging) pools[number] = { cards: [], from: [], lacks: [] };
  pools[kept].cards = cards;
  for (const pool of pools) {
    const from = pool.from.splice(0);
    for (let at = 0; at < from.length; at += 2) {
      addSource(pool, merging.has(from[at]) ? kept : from[at], from[at + 1]);
    }
  }
  for (const entries of memory.places) {
    entries.forEach((entry, at) => merging.has(~entry) && (entries[at] = ~kept));
  }
  return kept;
}

export function pour(pool: Pool, into: Pool): void {
  for (const kind of pool.cards) into.cards.push(kind);
  for (let at = 0; at < pool.from.length; at += 2)
    addSource(into, pool.from[at], pool.from[at + 1]);
  pool.cards = [];
  pool.from = [];
}

export function addSource({ from }: Pool, source: number, count: number): void {
  for (let at = 0; at < from.length; at += 2) {
    if (from[at] === source) return void (from[at + 1] += count);
  }
  from.push(source, count);
}

export function freePlace({ pools }: Memory): number {
  let number = 0;
  while (number < pools.length && sizeOf(pools[number]) > 0) number++;
  return number;
}

/** The number for a new pool. It may rename the entries, to make room. */
export function vacancy(memory: Memory): number {
  const free = freePlace(memory);
  if (free < MOST_POOLS) return free;
  const drawing = [...memory.pools.keys()].filter((at) => memory.pools[at].from.length > 0);
  if (drawing.length > 0) merge(memory, drawing);
  return freePlace(memory);
}
