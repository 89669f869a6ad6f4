// How a memory changes with what its viewer sees.
import { copiesIn, removeAt } from '../lists.ts';
import type { Entry, Memory, Pool } from './memory.ts';
import { addSource, freePlace, kindsIn, mayHold, merge, pour, sizeOf, vacancy } from './pools.ts';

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
  else if (entries[place] !== kind) correct(memory, kind, entries[place]);
  entries[place] = kind;
}

/** The viewer sees a card that is taken out of a zone without an order. */
export function seeLeave(memory: Memory, entries: Entry[], kind: number): void {
  let isOnePool = true;
  let isAnyUnknown = false;
  for (let at = 0; at < entries.length; at++) {
    if (entries[at] === kind) return void removeAt(entries, at);
    isOnePool &&= entries[at] === entries[0];
    isAnyUnknown ||= entries[at] < 0;
  }
  if (!isAnyUnknown) return correct(memory, kind, entries.pop() ?? kind);
  const place = isOnePool ? entries.length - 1 : likeliestPlace(memory, entries, kind);
  take(memory, ~entries[place], kind);
  removeAt(entries, place);
}

/** The viewer learns that none of these cards is of a kind that passes the test. */
export function learnLack(memory: Memory, entries: Entry[], test: (kind: number) => boolean): void {
  vacancy(memory);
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

function take(memory: Memory, number: number, kind: number): void {
  const { cards } = memory.pools[number];
  let own = cards.length - 1;
  while (own >= 0 && cards[own] !== kind) own--;
  if (own < 0) return takeDrawn(memory, number, kind);
  cards[own] = cards[cards.length - 1];
  cards.pop();
}

/** A card turned up where a guessed memory had another. So that one is taken to be where this was. */
function correct(memory: Memory, seen: number, expected: number): void {
  if (!memory.isGuess) throw new Error("A card was seen that its viewer's memory lacks");
  const lists = [...memory.pools.map(({ cards }) => cards), ...memory.places];
  const list = lists.find((one) => one.includes(seen));
  if (list) list[list.indexOf(seen)] = expected;
}

function takeDrawn(memory: Memory, number: number, kind: number): void {
  const { cards, from } = memory.pools[number];
  if (from.length === 0) return correct(memory, kind, cards.pop() ?? kind);
  const sources = from.filter(
    (source, at) => at % 2 === 0 && mayHold(memory, memory.pools[source], kind),
  );
  const source = sourceAmong(memory, sources, kind);
  if (source === undefined) return take(memory, merge(memory, [number]), kind);
  const at = from.findIndex((one, place) => place % 2 === 0 && one === source);
  if (--from[at + 1] === 0) from.splice(at, 2);
  take(memory, source, kind);
}

/** Where copies are alike, the card is taken for one that is surely here. Either is then as good. */
function likeliestPlace(memory: Memory, entries: Entry[], kind: number): number {
  const sources: number[] = [];
  for (let at = 0; at < entries.length; at++) {
    const entry = entries[at];
    if (entry >= 0 || (at > 0 && entry === entries[at - 1])) continue;
    const pool = memory.pools[~entry];
    if (copiesIn(pool.cards, kind) > 0 && copiesIn(entries, entry) === sizeOf(pool)) return at;
    if (mayHold(memory, pool, kind) && copiesIn(sources, ~entry) === 0) sources.push(~entry);
  }
  // Only a state that search invented can hold a card where its viewer's memory has none.
  const any = () => entries.filter((entry) => entry < 0).map((entry) => ~entry);
  const source =
    sourceAmong(memory, sources, kind) ?? merge(memory, sources.length > 0 ? sources : any());
  return entries.indexOf(~source);
}

/** Of the pools from which a card may have come: one that it can be taken from, whichever is true. */
function sourceAmong(memory: Memory, sources: readonly number[], kind: number): number | undefined {
  if (sources.length === 1) return sources[0];
  const { pools } = memory;
  const onlyThrough = (number: number, other: number): boolean => {
    if (number === other) return true;
    const { cards, from, lacks } = pools[number];
    const leads = (source: number, at: number) =>
      at % 2 === 1 || !mayHold(memory, pools[source], kind) || onlyThrough(source, other);
    return lacks.length === 0 && !cards.includes(kind) && from.every(leads);
  };
  const isPartOf = ({ cards, from }: Pool, other: number) =>
    cards.length === 0 && from.length === 2 && from[0] === other;
  return sources.find((one) =>
    sources.every((other) => onlyThrough(other, one) || isPartOf(pools[one], other)),
  );
}
