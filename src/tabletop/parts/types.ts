// The parts of a table, as authors see them.
import type { Seat } from '../../engine/rules.ts';
import type { Piece } from '../pieces.ts';

/** Who sees faces. `others` is every seat but the owner. A function is asked once for each pair. */
export type Sight = 'all' | 'owner' | 'others' | 'none' | ((viewer: Seat, owner: Seat) => boolean);

/** Where a seat's part is declared, a list stands for that seat's entry. */
type Own<Part> = Part | readonly Part[];

export interface ZoneSettings<P extends Piece> {
  /** What it starts with, bottom first. A pile is shuffled. */
  readonly holds?: readonly P[] | ((seat: Seat) => readonly P[]);
  readonly faces?: Sight;
  /** With `none`, nobody can follow a piece in it, and `draw` takes one at random. */
  readonly order?: 'all' | 'none';
  /** When a draw finds it empty, this zone is shuffled into it. */
  readonly reshuffle?: Own<Zone<P>>;
  /** After each effect, it draws until it has `size` pieces. */
  readonly refill?: { readonly from: Own<Zone<P>>; readonly size: number };
}

/** A place counts from 0 at the bottom, or from -1 at the top. Only a zone with an order has places. */
export interface Zone<P extends Piece = Piece> {
  /** As in views and events: `market`, `hand.0`, `land.b2`. */
  readonly key: string;
  readonly size: number;
  /** A new list of what it holds, bottom first. */
  readonly pieces: P[];
  readonly top: P | undefined;
  at(place: number): P | undefined;
  has(piece: P): boolean;
  count(test: P | ((piece: P) => boolean)): number;
  /** Adds up a column, or what a function gives. */
  sum(amount: (keyof P & string) | ((piece: P) => number)): number;

  /** Moves a piece that it holds, or the one at a place. It goes on top, unless `at` is given. */
  move(which: P | number, to: Zone<P>, at?: number): P;
  moveAll(to: Zone<P>): void;
  /** Moves the top piece, or one at random from a zone without an order. */
  draw(to: Zone<P>): P | undefined;
  /** Draws up to `count` pieces into a zone, or into each of several in turn. */
  deal(to: Own<Zone<P>>, count: number): void;
  shuffle(): void;

  /** Shows a seat one piece, or all. It remembers them. */
  peek(seat: Seat, which?: P | number): void;
  /** Shows everyone one piece, or all. */
  reveal(which?: P | number): void;
  /** Everyone sees its face until it is turned down, moved or shuffled. */
  turnUp(place: number): void;
  turnDown(place: number): void;
  isUp(place: number): boolean;
  /** Whether it holds no such piece. If so, everyone learns that, or only this seat. */
  revealLack(test: (piece: P) => boolean, seat?: Seat): boolean;
}

/** One space of a board. */
export interface Cell<P extends Piece = Piece> extends Zone<P> {
  readonly name: string;
  /** Its place among the board's cells, and so its step along a track. */
  readonly index: number;
  /** From 0 on a grid, and axial coordinates from the centre on hexes. */
  readonly x: number;
  readonly y: number;
  readonly neighbours: readonly Cell<P>[];
  /** In steps from neighbour to neighbour, or `Infinity`. */
  distance(other: Cell<P>): number;
}

export interface Board<P extends Piece = Piece> {
  readonly cells: readonly Cell<P>[];
  cell(name: string): Cell<P>;
  at(x: number, y?: number): Cell<P> | undefined;
  /** The first cell that holds the piece. */
  find(piece: P): Cell<P> | undefined;
  /** So many cells on, or back. It stops at the ends, unless the board is a track that loops. */
  ahead(cell: Cell<P>, steps: number): Cell<P>;
  /** Groups of touching cells for which this gives the same value. `false` and `undefined` are in none. */
  groups(kindOf: (cell: Cell<P>) => unknown): Cell<P>[][];
}

export interface Counter {
  /** It is kept within `min` and `max`. */
  value: number;
}

export interface CounterSettings {
  readonly start?: number | ((seat: Seat) => number);
  readonly min?: number;
  readonly max?: number;
}

export type Face = number | string;

/** Dice that are alike. None lies on the table until they are rolled. */
export interface Dice<F extends Face = number> {
  /** In the order of `sides`. */
  readonly values: F[];
  readonly size: number;
  /** The sum of the faces that are numbers. */
  readonly total: number;
  count(face: F): number;
  /** Takes them all up, and rolls so many. The default is the declared `count`. */
  roll(count?: number): void;
  /** Rolls again the dice that show these faces. */
  reroll(faces: readonly F[]): void;
  /** Takes dice off the table, or all of them. */
  remove(faces?: readonly F[]): void;
  add(faces: readonly F[]): void;
  /** Everyone sees them until the next `roll`. */
  reveal(): void;
}

export interface DiceSettings<F extends Face> {
  readonly count?: number;
  /** The default is 1 to 6. */
  readonly sides?: readonly F[];
  readonly faces?: Sight;
}
