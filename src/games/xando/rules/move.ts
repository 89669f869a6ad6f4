import { InputError, type Notation } from '../../../engine/index.ts';
import { cellFrom, columnOf, rowOf } from './grid.ts';
import type { Table } from './table.ts';

/** A cell, and above it the code of the power that the mark carries. */
export type Move = number;

const COLUMNS = 'abcdefghi';

export const moveOf = (cell: number, powerCode = 0): Move => cell | (powerCode << 7);
export const cellOf = (move: Move): number => move & 127;
export const powerCodeOf = (move: Move): number => move >> 7;

export function cellName(cell: number): string {
  return `${COLUMNS[columnOf(cell)]}${rowOf(cell) + 1}`;
}

/** `e5` is a plain mark, and `e5+blast` carries a power. */
export function notationFor({ powers }: Table): Notation<Move> {
  return {
    format(move) {
      const code = powerCodeOf(move);
      return cellName(cellOf(move)) + (code === 0 ? '' : `+${powers[code - 1].id}`);
    },
    parse(text) {
      const parts = /^([a-i])([1-9])(?:\+(.+))?$/.exec(text.toLowerCase());
      if (!parts) throw new InputError('Write a cell from a1 to i9, and a power as in e5+ward.');
      const [, column, row, id] = parts;
      const power = powers.find((candidate) => candidate.id === id);
      if (id && !power) {
        throw new InputError(`The powers are ${powers.map((known) => known.id).join(', ')}.`);
      }
      return moveOf(cellFrom(COLUMNS.indexOf(column), Number(row) - 1), power?.code);
    },
  };
}
