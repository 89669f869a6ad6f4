// What is in a game's box, as plain data. The table on screen and the printed game are both made from it.
import type { Seat } from '../../engine/rules.ts';
import type { Face } from '../parts/types.ts';

export type ZoneKind = 'pile' | 'row' | 'bag' | 'hand';
export type BoardKind = 'grid' | 'hexes' | 'track' | 'map';

export interface PieceEntry {
  readonly id: string;
  readonly name: string;
  /** The place of its sheet among the game's. A token has none. */
  readonly sheet: number | undefined;
  /** Whose colour it has. */
  readonly seat: Seat | undefined;
  /** How many the game has. */
  readonly copies: number;
  /** The columns that the rules read. */
  readonly fields: Readonly<Record<string, unknown>>;
  /** The kind of board that pieces of its sheet were seen on. */
  readonly board: BoardKind | undefined;
}

export interface PartEntry {
  /** As in views and events. */
  readonly key: string;
  readonly name: string;
  readonly seat: Seat | undefined;
}

/** What a few random games showed of a zone or a board, at any seat. Real play may go beyond it. */
export interface Traffic {
  /** The most pieces that it, or one of its cells, held. */
  readonly most: number;
  /** The most that differed. */
  readonly mostKinds: number;
  readonly holdsCards: boolean;
  /** The id of a piece that it held. */
  readonly example: string | undefined;
  /** Whether a seat was offered its pieces, or its cells. */
  readonly isChosenFrom: boolean;
}

export interface ZoneEntry extends PartEntry, Traffic {
  readonly kind: ZoneKind;
  readonly isOrdered: boolean;
  /** The seats that see its faces. */
  readonly seenBy: readonly Seat[];
}

export interface CellEntry {
  readonly key: string;
  readonly name: string;
  readonly x: number;
  readonly y: number;
  /** The places of its neighbours among the board's cells. */
  readonly links: readonly number[];
}

export interface BoardEntry extends PartEntry, Traffic {
  readonly kind: BoardKind;
  readonly loops: boolean;
  readonly cells: readonly CellEntry[];
  readonly seenBy: readonly Seat[];
}

export interface CounterEntry extends PartEntry {
  /** Whether it equalled its seat's points throughout. */
  readonly isScore: boolean;
}

export interface DiceEntry extends PartEntry {
  readonly count: number;
  readonly sides: readonly Face[];
}

export interface Manifest {
  readonly seats: number;
  readonly pieces: readonly PieceEntry[];
  readonly zones: readonly ZoneEntry[];
  readonly boards: readonly BoardEntry[];
  readonly counters: readonly CounterEntry[];
  readonly dice: readonly DiceEntry[];
  readonly data: readonly { readonly name: string; readonly mayBeSeats: boolean }[];
  readonly actions: readonly string[];
  /** The most actions open at once that choose no piece or cell, and so need buttons. */
  readonly mostButtons: number;
  /** The last round, if there is a fixed one that games were seen to reach. */
  readonly rounds: number | undefined;
  readonly phases: readonly string[];
  readonly hasPoints: boolean;
  /** The points that win a solo or co-operative game. */
  readonly target: number | undefined;
}
