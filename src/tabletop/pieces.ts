import { quote } from '../engine/errors.ts';
import type { Seat } from '../engine/rules.ts';

/** A card or a token. Copies are alike, and one object stands for them all, so `===` compares them. */
export interface Piece {
  readonly id: string;
  readonly name: string;
}

/** A row of a sheet, with its id. */
export type Card<Row> = Piece & Readonly<Row>;

/** A token in one seat's colour. */
export interface Token extends Piece {
  readonly seat: Seat;
}

/** The columns that say nothing of what a card does. */
export const BOOKKEEPING = ['id', 'name', 'copies'];

const KIND = Symbol('kind');
const ID = /^[^\s:+]+$/;

/** The number by which states know a piece. */
export function kindOf(piece: Piece & { readonly [KIND]?: number }): number {
  const kind = piece?.[KIND];
  if (kind !== undefined) return kind;
  throw new TypeError(`Expected a card or token of this game, but got ${JSON.stringify(piece)}`);
}

export const isPiece = (value: unknown): value is Piece =>
  typeof value === 'object' && value !== null && KIND in value;

/** All the kinds of piece in a game. */
export class Pieces {
  readonly all: Piece[] = [];
  /** By kind: the cards of the same sheet. A token has none. */
  readonly sheets: (readonly Piece[])[] = [];
  private readonly columns = new Map<string, readonly number[]>();
  private readonly byId = new Map<string, Piece>();

  addSheet(rows: Readonly<Record<string, object>>): readonly Piece[] {
    const cards = Object.entries(rows).map(([id, row]) => this.add(id, row));
    for (const card of cards) this.sheets[kindOf(card)] = cards;
    return Object.freeze(cards);
  }

  add(id: string, fields: object): Piece {
    if (!ID.test(id)) throw new Error(`The id ${quote(id)} has a space, a colon or a plus in it`);
    if (this.byId.has(id)) throw new Error(`Two cards or tokens have the id ${quote(id)}`);
    const piece = Object.freeze({ name: id, ...fields, id, [KIND]: this.all.length });
    this.all.push(piece);
    this.sheets.push([]);
    this.byId.set(id, piece);
    return piece;
  }

  /** By kind: the number in a column, or 0. */
  column(name: string): readonly number[] {
    let column = this.columns.get(name);
    if (column) return column;
    if (!this.all.some((piece) => name in piece)) throw new Error(`No card has a column ${name}`);
    column = this.all.map((piece) => Number(Reflect.get(piece, name)) || 0);
    this.columns.set(name, column);
    return column;
  }

  get(id: string): Piece {
    const piece = this.byId.get(id);
    if (piece) return piece;
    const ids = [...this.byId.keys()].join(', ');
    throw new Error(`No card or token has the id ${quote(id)}. The ids are ${ids}`);
  }
}
