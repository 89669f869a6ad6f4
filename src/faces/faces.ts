// The drawings of one game's pieces. The table shows them and `print` prints them, so the two are alike.
import type { ReactNode } from 'react';
import type { BoardEntry } from '../tabletop/shown/manifest.ts';

/** Colours are `#rrggbb`. */
export interface Theme {
  /** The cloth, and what is written straight on it. */
  readonly table: string;
  readonly onTable: string;
  /** What is lit, and what is written on that. */
  readonly accent: string;
  readonly onAccent: string;
  readonly paper: string;
  readonly ink: string;
  /** One for each seat. White shows on all of them. */
  readonly seats: readonly string[];
}

export type PieceShape = 'card' | 'square' | 'hex' | 'token';

/** `small` is for less than about 90 pixels across, or a card that others partly cover: it has large marks, and no small print. */
export type Detail = 'full' | 'small';

export interface PieceFace {
  readonly id: string;
  readonly name: string;
  readonly shape: PieceShape;
  /** Its height over its width. A hex stands on a corner. */
  readonly ratio: number;
  readonly colour: string;
  /** All that its face says, for a screen reader: "Kite, cost 2. +1 coin. Draw 1". */
  readonly spoken: string;
  /** Each drawing is a whole `<svg>` with a view box, hidden from screen readers. */
  front(detail: Detail): ReactNode;
  back(): ReactNode;
}

/** Where a board's cells lie, in units of one cell's width. */
export interface BoardFace {
  readonly width: number;
  readonly height: number;
  readonly cellShape: 'square' | 'hex' | 'round';
  /** The centres, in the order of the board's cells. */
  readonly centres: readonly { readonly x: number; readonly y: number }[];
  /** The empty board. */
  drawing(): ReactNode;
}

export interface Faces {
  readonly theme: Theme;
  piece(id: string): PieceFace;
  /** `aspect` is the width over the height that there is room for, to which a track or a map is folded. */
  board(board: BoardEntry, aspect: number): BoardFace;
  /** One side of a die. With `null`, a side that can't be seen. */
  die(side: string | number | null): ReactNode;
  /** The icon of a word such as `coins`, if it has one. */
  icon(word: string): ReactNode;
}
