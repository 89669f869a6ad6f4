import { mix } from '../../engine/digest.ts';
import { isList } from '../../engine/json.ts';
import type { Seat } from '../../engine/rules.ts';
import { Interner } from '../interner.ts';
import type { Sink } from './comparer.ts';
import type { Anchor, BoardLayout } from './layout.ts';

const EMPTY = 0;
const UNKNOWN = 14;
const OUTSIDE = 15;
/** How far a pattern reaches from its cell, which is also the width of the border round the board. */
const REACH = 4;

/** A board's cells in one list, row after row. A short row, such as a stack, ends in `undefined`. */
export function cellsOf(board: unknown, rows: number, columns: number): unknown[] {
  if (!isList(board)) return [];
  if (!isList(board[0])) return board;
  return Array.from({ length: rows * columns }, (_, cell) => {
    const row = board[Math.floor(cell / columns)];
    return isList(row) ? row[cell % columns] : undefined;
  });
}

export function symbolOf(cell: unknown): string {
  return JSON.stringify(cell ?? null);
}

/** The patterns of cells round the place that a move changes. */
export class Board {
  private readonly stride: number;
  private readonly grid: Uint8Array;
  private readonly directions: readonly number[];
  private readonly codes: Interner<number>;
  /** By seat, then symbol: the symbol as that seat sees it. */
  private readonly facing: readonly Uint8Array[];
  private salt = 0;

  constructor(
    private readonly layout: BoardLayout,
    seats: number,
  ) {
    const { rows, columns, symbols, marks } = layout;
    const stride = (this.stride = columns + 2 * REACH);
    this.grid = new Uint8Array(stride * (rows + 2 * REACH)).fill(OUTSIDE);
    this.directions = [1, stride, stride + 1, stride - 1];
    this.codes = new Interner((cell) => {
      const code = symbols.indexOf(symbolOf(cell));
      return code < 0 ? UNKNOWN : code;
    });
    this.facing = Array.from({ length: seats }, (_, seat) =>
      Uint8Array.from({ length: OUTSIDE }, (_code, code) => {
        const owner = marks?.indexOf(code) ?? -1;
        return marks && owner >= 0 ? marks[(owner - seat + seats) % seats] : code;
      }),
    );
  }

  /** Whether a board has the size that was learned. On any other, moves mean other cells. */
  fits(board: unknown): boolean {
    const { rows, columns } = this.layout;
    if (!isList(board)) return false;
    if (!isList(board[0])) return board.length === rows * columns;
    const hasStacks = this.layout.symbols[0] === 'null' && !board.flat().includes(null);
    return board.length === rows && (board[0].length === columns || hasStacks);
  }

  read(board: unknown, seat: Seat): void {
    const { grid, stride, codes } = this;
    const { rows, columns, marks } = this.layout;
    const facing = this.facing[seat % this.facing.length];
    this.salt = marks ? 0 : 1000 * (seat + 1);
    if (codes.size > 1000) codes.clear();
    if (!isList(board)) return;
    for (let row = 0; row < rows; row++) {
      const own = board[row];
      const cells = isList(own) ? own : board;
      const offset = cells === own ? 0 : row * columns;
      const first = (row + REACH) * stride + REACH;
      for (let column = 0; column < columns; column++) {
        grid[first + column] = facing[codes.of(cells[offset + column])];
      }
    }
  }

  /** Adds each pattern at a move's cells. `kind` keeps sorts of move apart. */
  patterns(anchors: readonly Anchor[], kind: number, sink: Sink): void {
    let salt = kind + this.salt;
    for (const { cells, stack } of anchors) {
      if (!stack) {
        for (const cell of cells) this.around(this.padded(cell), (salt += 100), sink);
        continue;
      }
      let height = 0;
      while (height < cells.length && this.grid[this.padded(cells[height])] !== EMPTY) height++;
      if (height === cells.length) continue;
      this.around(this.padded(cells[height]), (salt += 100), sink);
      // Filling a cell of a stack opens the next one to the other seats.
      if (height + 1 < cells.length) this.lines(this.padded(cells[height + 1]), salt + 50, sink);
    }
  }

  private padded(cell: number): number {
    const { columns } = this.layout;
    return (Math.floor(cell / columns) + REACH) * this.stride + (cell % columns) + REACH;
  }

  private around(at: number, salt: number, sink: Sink): void {
    const { grid, stride } = this;
    this.lines(at, salt, sink);
    const four = (a: number, b: number) =>
      grid[at + a] | (grid[at - a] << 4) | (grid[at + b] << 8) | (grid[at - b] << 12);
    const [sides, corners] = [four(1, stride), four(stride + 1, stride - 1)];
    sink.addPattern(mix(salt + 10, at * 16 + grid[at]));
    sink.addPattern(mix(salt + 11, sides));
    sink.addPattern(mix(salt + 12, corners));
    sink.addPattern(mix(salt + 13, sides | (corners << 16)));
  }

  /** Each line reads the same from either end. */
  private lines(at: number, salt: number, sink: Sink): void {
    const both = (one: number, other: number) => Math.min(one, other) * 4096 + Math.max(one, other);
    for (let direction = 0; direction < 4; direction++) {
      const step = this.directions[direction];
      sink.addPattern(mix(salt, both(this.run(at, step), this.run(at, -step))));
      const window = both(this.three(at, step), this.three(at, -step));
      sink.addPattern(mix(salt + 1 + Math.min(direction, 2), window));
    }
  }

  private three(at: number, step: number): number {
    const { grid } = this;
    return grid[at + step] | (grid[at + 2 * step] << 4) | (grid[at + 3 * step] << 8);
  }

  /** The neighbour in one direction, how many like it follow, and what ends them. */
  private run(at: number, step: number): number {
    const { grid } = this;
    const first = grid[at + step];
    if (first === EMPTY || first === OUTSIDE) return first;
    let length = 1;
    while (grid[at + (length + 1) * step] === first) length++;
    return first | (Math.min(length, REACH) << 4) | (grid[at + (length + 1) * step] << 8);
  }
}
