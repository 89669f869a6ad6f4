import type { Rng } from '../../engine/rng.ts';
import type { Memory, Pool } from './memory.ts';

/** After so many deals that break what a pool lacks, one is taken as it is. */
const ATTEMPTS = 60;

/** Deals the unseen cards in a way that fits a memory. Returns the kinds in each of its places. */
export function imagine(memory: Memory, rng: Rng): number[][] {
  let dealt = dealPools(memory.pools, rng);
  for (let attempt = 1; !dealt.fits && attempt < ATTEMPTS; attempt++) {
    dealt = dealPools(memory.pools, rng);
  }
  const { hands } = dealt;
  return memory.places.map((entries) =>
    entries.map((entry) => (entry >= 0 ? entry : (hands[~entry].pop() ?? 0))),
  );
}

/** Each pool gives cards to those that drew on it, and keeps the rest, shuffled. */
function dealPools(pools: readonly Pool[], rng: Rng) {
  const hands = pools.map(({ cards }) => cards.slice());
  const takers = pools.map((): number[] => []);
  pools.forEach(({ from }, taker) => {
    for (let at = 0; at < from.length; at += 2) {
      for (let count = 0; count < from[at + 1]; count++) takers[from[at]].push(taker);
    }
  });
  const isDealt = pools.map(() => false);
  let fits = true;
  const deal = (number: number) => {
    if (isDealt[number]) return;
    isDealt[number] = true;
    const { from } = pools[number];
    for (let at = 0; at < from.length; at += 2) deal(from[at]);
    const cards = rng.shuffle(hands[number]);
    if (takers[number].length === 0) return;
    const slots = rng.shuffle(takers[number]);
    const holders = match(
      cards,
      slots.map((taker) => pools[taker].lacks),
    );
    cards.forEach((kind, at) => {
      if (holders[at] < 0) return;
      fits &&= !pools[slots[holders[at]]].lacks.includes(kind);
      hands[slots[holders[at]]].push(kind);
    });
    // What the takers left at the front are the cards that they lack.
    hands[number] = rng.shuffle(cards.filter((_, at) => holders[at] < 0));
  };
  for (const number of pools.keys()) deal(number);
  return { hands, fits };
}

/** Gives each slot a card that it doesn't lack, by augmenting paths. Returns each card's slot, or -1. */
function match(cards: readonly number[], lacks: readonly (readonly number[])[]): number[] {
  const holders = cards.map(() => -1);
  const place = (slot: number, tried: Set<number>): boolean => {
    const suits = (at: number) => !lacks[slot].includes(cards[at]);
    let found = holders.findIndex((holder, at) => holder < 0 && suits(at));
    for (let at = 0; found < 0 && at < cards.length; at++) {
      if (tried.has(at) || !suits(at)) continue;
      tried.add(at);
      if (place(holders[at], tried)) found = at;
    }
    if (found >= 0) holders[found] = slot;
    return found >= 0;
  };
  const slots = [...lacks.keys()].sort((a, b) => lacks[b].length - lacks[a].length);
  for (const slot of slots) if (!place(slot, new Set())) holders[holders.indexOf(-1)] = slot;
  return holders;
}
