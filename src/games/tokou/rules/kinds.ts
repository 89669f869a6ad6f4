/** The seven cards of every fighter. A kind is a place in this list. */
export const SLOTS = [
  'melee1',
  'melee2',
  'range1',
  'range2',
  'special1',
  'special2',
  'super',
] as const;

export type Slot = (typeof SLOTS)[number];
export type Kind = number;
export type Family = 'melee' | 'range' | 'special' | 'super';

export const KINDS: readonly Kind[] = [...SLOTS.keys()];
export const FAMILIES: readonly Family[] = [
  'melee',
  'melee',
  'range',
  'range',
  'special',
  'special',
  'super',
];

/** How many of each kind a deck has. */
export const COPIES: readonly number[] = [5, 5, 5, 5, 5, 5, 3];
export const HAND_LIMIT = 10;

/** Cards without an order: how many there are of each kind. */
export type Pile = number[];

export const emptyPile = (): Pile => [0, 0, 0, 0, 0, 0, 0];

export function sizeOf(pile: readonly number[]): number {
  let size = 0;
  for (const count of pile) size += count;
  return size;
}

export function pileOf(kinds: readonly Kind[]): Pile {
  const pile = emptyPile();
  for (const kind of kinds) pile[kind]++;
  return pile;
}

export function kindsIn(pile: readonly number[]): Kind[] {
  return KINDS.flatMap((kind) => new Array<Kind>(pile[kind]).fill(kind));
}

/** "Melee 1" for `melee1`, and "Melee" for the family. */
export function titleOf(name: Slot | Family): string {
  return name[0].toUpperCase() + name.slice(1).replace(/\d/, ' $&');
}
