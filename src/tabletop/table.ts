// `t`, as authors see it.
import type { Rng } from '../engine/rng.ts';
import type { Seat } from '../engine/rules.ts';
import type { Action, Given } from './actions/types.ts';
import type { Actions } from './flow/types.ts';
import type {
  Board,
  Counter,
  CounterSettings,
  Dice,
  DiceSettings,
  Face,
  Sight,
  Zone,
  ZoneSettings,
} from './parts/types.ts';
import type { Card, Piece, Token } from './pieces.ts';

/** One part for all, or a list with one for each seat. */
type Made<IsEach extends boolean, Part> = IsEach extends true ? readonly Part[] : Part;

interface Faced {
  readonly faces?: Sight;
}

/** `C` is what a zone holds unless it says otherwise. */
export interface Parts<C extends Piece, IsEach extends boolean> {
  /** Face down, and shuffled at the start. */
  pile<P extends Piece = C>(name: string, settings?: ZoneSettings<P>): Made<IsEach, Zone<P>>;
  /** Face up, in order. */
  row<P extends Piece = C>(name: string, settings?: ZoneSettings<P>): Made<IsEach, Zone<P>>;
  /** Nobody sees into it, and it has no order. */
  bag<P extends Piece = C>(name: string, settings?: ZoneSettings<P>): Made<IsEach, Zone<P>>;
  grid<P extends Piece = C>(
    name: string,
    settings: Faced & {
      readonly columns: number;
      readonly rows: number;
      readonly diagonals?: boolean;
    },
  ): Made<IsEach, Board<P>>;
  hexes<P extends Piece = C>(
    name: string,
    settings: Faced & { readonly radius: number },
  ): Made<IsEach, Board<P>>;
  track<P extends Piece = C>(
    name: string,
    settings: Faced & { readonly length: number; readonly loops?: boolean },
  ): Made<IsEach, Board<P>>;
  map<P extends Piece = C>(
    name: string,
    settings: Faced & { readonly links: Readonly<Record<string, readonly string[]>> },
  ): Made<IsEach, Board<P>>;
  counter(name: string, settings?: CounterSettings): Made<IsEach, Counter>;
  dice<F extends Face = number>(name: string, settings?: DiceSettings<F>): Made<IsEach, Dice<F>>;
  /** A kind of piece that is on no sheet. */
  token(name: string): IsEach extends true ? readonly Token[] : Piece;
}

export interface Table<C extends Piece = Piece> extends Parts<C, false> {
  /** Declares a part for each seat. */
  readonly each: Parts<C, true> & {
    /** Its owner alone sees it, and it has no order. */
    hand<P extends Piece = C>(name: string, settings?: ZoneSettings<P>): readonly Zone<P>[];
  };
  /** One of each card of the option `cards`. */
  readonly cards: readonly C[];
  card(id: string): C;
  /** Makes cards of another sheet, or of rows that the rules build, by id. */
  sheet<Row extends object>(rows: Readonly<Record<string, Row>>): readonly Card<Row>[];
  /** So many of each. The default is its column `copies`, or 1. */
  copies<P extends Piece>(pieces: P | readonly P[], count?: number): P[];
  /** Any plain data, which everyone sees. */
  data<Value>(name: string, start: Value): { value: Value };
  action(name: string): Action;

  readonly seats: readonly Seat[];
  /** The seats that are not out, from the first on. */
  readonly playing: Seat[];
  /** The other seats that are not out, clockwise. */
  rivals(seat: Seat): Seat[];
  /** The next seat that is not out, or the one so many on. -1 is the one before. */
  next(seat: Seat, steps?: number): Seat;
  /** Counts from 1. */
  readonly round: number;
  readonly turn: Seat;
  /** The seat with which turns begin. */
  first: Seat;
  readonly rng: Rng;

  /** Each seat's zone goes whole to the next seat, or the one so many on. */
  rotate<P extends Piece>(zones: readonly Zone<P>[], steps?: number): void;
  /** When this effect is over, these seats act one after another, before the flow goes on. */
  ask(
    seats: Seat | readonly Seat[],
    actions: Actions,
    settings?: {
      readonly optional?: boolean;
      readonly given?: readonly Given[];
      readonly prompt?: string;
    },
  ): void;
  /** The effect of an action without choices runs for this seat, after those asked so far have acted. */
  later<Values extends unknown[]>(seat: Seat, action: Action<Values>, ...given: Values): void;
  /** The seat whose effect asked for this action. */
  readonly asker: Seat;
  /** Drops what is left of the asks and laters of the effect that asked for this action. */
  cancel(): void;
  /** Skips the turn's remaining choices. Its functions still run. */
  endTurn(): void;
  /** Puts in a turn for this seat after the present one. */
  nextTurn(seat: Seat): void;
  eliminate(seat: Seat): void;
  /** The game ends with this effect. Without `winners`, the points decide. */
  end(reason: string, winners?: readonly Seat[]): void;
  /** Adds a sentence to everyone's log, or to one seat's. */
  say(text: string, seat?: Seat): void;
}
