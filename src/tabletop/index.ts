// The `playbench/tabletop` entry point. Every export is kept for good, so add one only when authors need it.
export { defineTable } from './define-table.ts';
export type { TableView } from './derived/view.ts';
export type { TableEvent } from './events.ts';
export { range, subsets } from './lists.ts';
export { defineLook, type FaceProps, type Look } from './look.ts';
export type { Board, Cell, Counter, Dice, Zone } from './parts/types.ts';
export type { Piece, Token } from './pieces.ts';
export type { Table } from './table.ts';
