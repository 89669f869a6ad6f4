import { compileCombos, withBonus, type Combo } from './combos.ts';
import type { Card } from './designs.ts';
import { SLOTS } from './kinds.ts';
import type { Options } from './options.ts';

/** What stays fixed through a match, in the form that the rules read fastest. */
export interface Table {
  readonly options: Options;
  /** By seat. */
  readonly names: readonly string[];
  /** By seat and kind. */
  readonly cards: readonly (readonly Card[])[];
  readonly combos: readonly Combo[];
  /** By seat, kind and combo: the card with that combo's bonus. */
  readonly finishers: readonly (readonly (readonly Card[])[])[];
}

export function layTable(options: Options): Table {
  const fighters = options.fighters.map((id) => options.cards[id]);
  const cards = fighters.map((fighter) => SLOTS.map((slot) => ({ ...fighter[slot] })));
  const combos = compileCombos(options.combos);
  const finishers = cards.map((own) =>
    own.map((card) => combos.map((combo) => withBonus(card, combo))),
  );
  return { options, names: fighters.map(({ name }) => name), cards, combos, finishers };
}
