import { EFFECTS, type Card, type ComboDesign } from './designs.ts';
import { FAMILIES, KINDS, SLOTS, type Kind } from './kinds.ts';

export interface Combo extends ComboDesign {
  readonly id: string;
  /** Its place in the book. */
  readonly index: number;
  /** For each place in the run, a bit for each kind that fits. */
  readonly masks: readonly number[];
}

/** Longest first, which is the order in which they are tried. */
export function compileCombos(book: Readonly<Record<string, ComboDesign>>): Combo[] {
  return Object.entries(book)
    .toSorted(([, a], [, b]) => b.run.length - a.run.length)
    .map(([id, design], index) => ({ ...design, id, index, masks: design.run.map(maskOf) }));
}

function maskOf(place: ComboDesign['run'][number]): number {
  const fitting = KINDS.filter((kind) => SLOTS[kind] === place || FAMILIES[kind] === place);
  return fitting.reduce((mask, kind) => mask | (1 << kind), 0);
}

/** The longest combo that the card at `last` finishes, using no card before `first`. */
export function comboAt(
  combos: readonly Combo[],
  plan: readonly Kind[],
  first: number,
  last: number,
): Combo | undefined {
  if (first === last) return undefined;
  for (const combo of combos) {
    const { masks } = combo;
    const start = last - masks.length + 1;
    if (start < first) continue;
    let place = masks.length - 1;
    while (place >= 0 && (masks[place] >> plan[start + place]) & 1) place--;
    if (place < 0) return combo;
  }
  return undefined;
}

/** The combo that each card of a plan finishes, if no stun breaks it. */
export function combosIn(combos: readonly Combo[], plan: readonly Kind[]): (Combo | undefined)[] {
  return plan.map((_, last) => comboAt(combos, plan, 0, last));
}

export function withBonus(card: Card, { bonus }: ComboDesign): Card {
  const sum = { ...card };
  for (const effect of EFFECTS) sum[effect] += bonus[effect];
  return sum;
}
