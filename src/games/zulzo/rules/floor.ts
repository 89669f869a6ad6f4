// What a climber can see on stepping into a puzzle. Nothing here is secret.
import type { Colour } from './colours.ts';

export const KINDS = ['wood', 'iron', 'stone', 'glass'] as const;
export type Kind = (typeof KINDS)[number];

export const CAST = ['grub', 'hoot', 'rattle', 'wisp', 'morel', 'pip', 'sable', 'croak'] as const;
export type Character = (typeof CAST)[number];

export interface Door {
  /** Painted on the door. It tells nothing of its position. */
  readonly number: number;
  readonly kind: Kind;
  /** As it looks. `null` where doors are not painted. */
  readonly colour: Colour | null;
  readonly room: number;
}

/** A dizzy speaker is mistaken, so its lies come out true. A bucket hides which it is. */
export type Look = 'clear' | 'dizzy' | 'bucket';

export type Source = { readonly room: number } & (
  | { readonly type: 'speaker'; readonly who: Character; readonly look: Look }
  | { readonly type: 'wall' }
  | { readonly type: 'pad'; readonly length: number }
);

export interface Floor {
  readonly area: number;
  /** Rooms stand in a row, and count from the left. */
  readonly rooms: number;
  /** How many sound buttons there are. */
  readonly pitches: number;
  /** From left to right, across all rooms. */
  readonly doors: readonly Door[];
  readonly sources: readonly Source[];
}

/** A set of doors, with one bit for each position. */
export type DoorSet = number;

export const allDoors = ({ doors }: Floor): DoorSet => (1 << doors.length) - 1;

export function doorsIn(floor: Floor, set: DoorSet): number[] {
  return floor.doors.flatMap((_, door) => (set & (1 << door) ? [door] : []));
}

export function positionOf(floor: Floor, number: number): number {
  return floor.doors.findIndex((door) => door.number === number);
}

/** The tune that answers a pad's. Pitches count from 0, the lowest. */
export function mirror({ pitches }: Floor, tune: readonly number[]): number[] {
  return tune.map((pitch) => pitches - 1 - pitch);
}
