import type { Spot } from '../parts/transfers.ts';
import type { Memory } from './memory.ts';

/** The memory of a viewer who has just come to the table, and knows only which cards the game has. */
export function freshEyes(
  secrets: readonly Spot[],
  places: readonly number[][],
  viewer: number,
): Memory {
  const cards: number[] = [];
  const entryOf = (value: number) => {
    if (value & 1) return value >> 1;
    cards.push(value >> 1);
    return ~0;
  };
  return {
    places: secrets.map(({ viewers, number }) =>
      (viewers >> viewer) & 1 ? [] : places[number].map(entryOf),
    ),
    pools: [{ cards, from: [], lacks: [] }],
    isGuess: true,
  };
}
