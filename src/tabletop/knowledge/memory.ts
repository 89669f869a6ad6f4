// What one viewer knows of the cards that it can't see. It is only ever told what the viewer sees,
// so it can't hold a secret. It may forget a little, but never believes what is false.
import { copiesIn, removeAt } from '../lists.ts';

/**
 * Cards that were mixed together, and now lie face down in any order: at the places that name the
 * pool, and in the pools that drew on it.
 */
export interface Pool {
  /** The kinds that are known to be among them. */
  cards: number[];
  /** Pairs of another pool, and how many of that one's cards went in unseen. */
  from: number[];
  /** Kinds that none of those unseen cards is. */
  lacks: number[];
}

/** A kind, or the complement of a pool's number. */
export type Entry = number;

export interface Memory {
  /** For each zone that is not open. Those that this viewer sees stay empty. */
  places: Entry[][];
  pools: Pool[];
  /** Whether search made it up, for a seat other than its own. */
  isGuess: boolean;
}

/** Beyond this, pools are merged, so that no game makes memory grow without end. */
const MOST_POOLS = 48;

export function cloneMemory({ places, pools, isGuess }: Memory): Memory {
  return {
    places: places.map((entries) => entries.slice()),
    pools: pools.map(({ cards, from, lacks }) => ({
      cards: cards.slice(),
      from: from.slice(),
      lacks: lacks.slice(),
    })),
    isGuess,
  };
}

export function sizeOf({ cards, from }: Pool): number {
  let size = cards.length;
  for (let at = 1; at < from.length; at += 2) size += from[at];
  return size;
}

/** The viewer loses track of which of these cards is which. */
export function mix(memory: Memory, entries: Entry[]): void {
  let same = 1;
  while (same < entries.length && entries[same] === entries[0]) same++;
  if (same >= entries.length) return;
  const mixed: Pool = { cards: [], from: [], lacks: [] };
  const number = vacancy(memory);
  for (let at = 0; at < entries.length; at++) {
    const entry = entries[at];
    if (entry >= 0) mixed.cards.push(entry);
    if (entry >= 0 || entries.indexOf(entry) < at) continue;
    const pool = memory.pools[~entry];
    const count = copiesIn(entries, entry);
    if (count === sizeOf(pool) && pool.lacks.length === 0) pour(pool, mixed);
    else addSource(mixed, ~entry, count);
  }
  memory.pools[number] = mixed;
  for (let at = 0; at < entries.length; at++) entries[at] = ~number;
}

/** The viewer sees the card at this place of an ordered zone. */
export function seeAt(memory: Memory, entries: Entry[], place: number, kind: number): void {
  if (entries[place] < 0) take(memory, ~entries[place], kind);
  entries[place] = kind;
}

/** The viewer sees a card that is taken out of a zone without an order. */
export function seeLeave(memory: Memory, entries: Entry[], kind: number): void {
  let isOnePool = true;
  for (let at = 0; at < entries.length; at++) {
    if (entries[at] === kind) return void removeAt(entries, at);
    isOnePool &&= entries[at] === entries[0];
  }
  const place = isOnePool ? entries.length - 1 : likeliestPlace(memory, entries, kind);
  take(memory, ~entries[place], kind);
  removeAt(entries, place);
}

/** The viewer learns that none of these cards is of a kind that passes the test. */
export function learnLack(memory: Memory, entries: Entry[], test: (kind: number) => boolean): void {
  if (memory.pools.length >= MOST_POOLS) vacancy(memory);
  for (const entry of new Set(entries.filter((one) => one < 0))) {
    const pool = memory.pools[~entry];
    const lacks = [...new Set(kindsIn(memory, pool))].filter(test);
    if (lacks.length === 0) continue;
    const count = copiesIn(entries, entry);
    if (count === sizeOf(pool)) {
      pool.lacks.push(...lacks);
      continue;
    }
    const number = freePlace(memory);
    memory.pools[number] = { cards: [], from: [~entry, count], lacks };
    entries.forEach((one, at) => one === entry && (entries[at] = ~number));
  }
}

/** Where copies are alike, the card is taken for one that is surely here. Either is then as good. */
function likeliestPlace(memory: Memory, entries: Entry[], kind: number): number {
  let found = -1;
  let isSure = true;
  for (let at = 0; at < entries.length; at++) {
    const entry = entries[at];
    if (entry >= 0 || (found >= 0 && entry === entries[found])) continue;
    const pool = memory.pools[~entry];
    if (!mayHold(memory, pool, kind)) continue;
    if (copiesIn(pool.cards, kind) > 0 && copiesIn(entries, entry) === sizeOf(pool)) return at;
    isSure = found < 0;
    found = at;
  }
  if (found >= 0 && isSure) return found;
  const unknown = entries.filter((entry) => entry < 0);
  const possible = unknown.filter((entry) => mayHold(memory, memory.pools[~entry], kind));
  const merged = merge(
    memory,
    (found >= 0 ? possible : unknown).map((entry) => ~entry),
  );
  return entries.indexOf(~merged);
}

function take(memory: Memory, number: number, kind: number): void {
  const { cards } = memory.pools[number];
  let own = cards.length - 1;
  while (own >= 0 && cards[own] !== kind) own--;
  if (own < 0) return takeDrawn(memory, number, kind);
  cards[own] = cards[cards.length - 1];
  cards.pop();
}

function takeDrawn(memory: Memory, number: number, kind: number): void {
  const { from } = memory.pools[number];
  if (from.length === 0) throw new Error("A card was seen that its viewer's memory lacks");
  const leads = (_: number, at: number) =>
    at % 2 === 0 && mayHold(memory, memory.pools[from[at]], kind);
  const source = from.findIndex(leads);
  if (source < 0 || source !== from.findLastIndex(leads)) {
    return take(memory, merge(memory, [number]), kind);
  }
  const parent = from[source];
  if (--from[source + 1] === 0) from.splice(source, 2);
  take(memory, parent, kind);
}

function mayHold(memory: Memory, { cards, from, lacks }: Pool, kind: number): boolean {
  if (copiesIn(cards, kind) > 0) return true;
  if (from.length === 0 || lacks.includes(kind)) return false;
  for (let at = 0; at < from.length; at += 2) {
    if (mayHold(memory, memory.pools[from[at]], kind)) return true;
  }
  return false;
}

function kindsIn(memory: Memory, { cards, from, lacks }: Pool): number[] {
  const drawn = from.flatMap((source, at) => (at % 2 ? [] : kindsIn(memory, memory.pools[source])));
  return [...new Set([...cards, ...drawn.filter((kind) => !lacks.includes(kind))])];
}

/** Makes one pool of these and of all that they drew on. This is where a viewer forgets. */
function merge(memory: Memory, numbers: readonly number[]): number {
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

function pour(pool: Pool, into: Pool): void {
  for (const kind of pool.cards) into.cards.push(kind);
  for (let at = 0; at < pool.from.length; at += 2)
    addSource(into, pool.from[at], pool.from[at + 1]);
  pool.cards = [];
  pool.from = [];
}

function addSource({ from }: Pool, source: number, count: number): void {
  for (let at = 0; at < from.length; at += 2) {
    if (from[at] === source) return void (from[at + 1] += count);
  }
  from.push(source, count);
}

function freePlace({ pools }: Memory): number {
  let number = 0;
  while (number < pools.length && sizeOf(pools[number]) > 0) number++;
  return number;
}

/** The number for a new pool. It may rename the entries, to make room. */
function vacancy(memory: Memory): number {
  const free = freePlace(memory);
  if (free < MOST_POOLS) return free;
  const drawing = [...memory.pools.keys()].filter((at) => memory.pools[at].from.length > 0);
  if (drawing.length > 0) merge(memory, drawing);
  return freePlace(memory);
}
