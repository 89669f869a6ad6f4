// The logic of what is said. The words for it are in wording.ts.
import { opposite, type Colour } from './colours.ts';
import { positionOf, type DoorSet, type Floor, type Kind } from './floor.ts';

/** Something that a door may be. `number` is the one painted on a door. */
export type Trait =
  | { readonly type: 'door' | 'above' | 'below'; readonly number: number }
  | { readonly type: 'leftOf' | 'rightOf' | 'beside'; readonly number: number }
  | { readonly type: 'odd' | 'even' | 'leftmost' | 'rightmost' }
  | { readonly type: 'kind'; readonly kind: Kind }
  | { readonly type: 'colour'; readonly said: Colour }
  | { readonly type: 'room'; readonly room: number }
  | { readonly type: 'with'; readonly source: number };

/** About the safe door. With one trait, `any` and `all` are the same. */
export interface DoorClaim {
  readonly type: 'any' | 'all';
  readonly traits: readonly Trait[];
}

/** About speakers, by their place among the sources. */
export type SpeakerClaim =
  | { readonly type: 'dizzy'; readonly source: number }
  | { readonly type: 'alike'; readonly source: number; readonly other: number };

export type Claim = DoorClaim | SpeakerClaim;

/** A claim as it is uttered. Its one opposite is the same claim with `affirms` turned round. */
export interface Line {
  readonly claim: Claim;
  readonly affirms: boolean;
}

export const isAboutDoors = (claim: Claim): claim is DoorClaim => 'traits' in claim;

/** Lying and being mistaken each turn a line round, so that together they cancel. */
export function turned(line: Line, dizzy: boolean): Line {
  return { claim: line.claim, affirms: line.affirms === dizzy };
}

function fits(floor: Floor, trait: Trait, position: number): boolean {
  const { number, kind, colour, room } = floor.doors[position];
  switch (trait.type) {
    case 'door':
      return number === trait.number;
    case 'above':
      return number > trait.number;
    case 'below':
      return number < trait.number;
    case 'odd':
      return number % 2 === 1;
    case 'even':
      return number % 2 === 0;
    case 'leftOf':
      return position < positionOf(floor, trait.number);
    case 'rightOf':
      return position > positionOf(floor, trait.number);
    case 'beside':
      return Math.abs(position - positionOf(floor, trait.number)) === 1;
    case 'leftmost':
      return floor.doors.findIndex((door) => door.room === room) === position;
    case 'rightmost':
      return floor.doors.findLastIndex((door) => door.room === room) === position;
    case 'kind':
      return kind === trait.kind;
    case 'colour':
      return colour === opposite(trait.said);
    case 'room':
      return room === trait.room;
    case 'with':
      return room === floor.sources[trait.source].room;
  }
}

export function doorsWith(floor: Floor, trait: Trait): DoorSet {
  return floor.doors.reduce(
    (set, _, door) => (fits(floor, trait, door) ? set | (1 << door) : set),
    0,
  );
}

export function doorsFitting(floor: Floor, { type, traits }: DoorClaim): DoorSet {
  return traits
    .map((trait) => doorsWith(floor, trait))
    .reduce((first, second) => (type === 'any' ? first | second : first & second));
}

export function holds(
  floor: Floor,
  claim: Claim,
  safe: number,
  dizzy: readonly boolean[],
): boolean {
  if (isAboutDoors(claim)) return (doorsFitting(floor, claim) & (1 << safe)) !== 0;
  return claim.type === 'dizzy' ? dizzy[claim.source] : dizzy[claim.source] === dizzy[claim.other];
}
