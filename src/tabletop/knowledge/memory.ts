// What one viewer knows of the cards that it can't see. It is only ever told what the viewer sees,
// so it can't hold a secret. It may forget a little, but never believes what is false.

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
  /** Whether search made it up, for a seat other than its own. The imagined cards may then not quite fit it. */
  isGuess: boolean;
}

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
