/**
 * Geometry. Boards, and the spots within a board, count 0 to 8 in reading order. A cell is
 * `board * 9 + spot`. A set of spots or of boards is a 9-bit mask.
 */
export const ALL = 0b111_111_111;
export const NINE: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

export const TRIPLES: readonly number[] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

export const cellAt = (board: number, spot: number): number => board * 9 + spot;
export const boardOf = (cell: number): number => (cell / 9) | 0;
export const spotOf = (cell: number): number => cell % 9;
export const has = (mask: number, index: number): boolean => (mask & (1 << index)) !== 0;
export const members = (mask: number): number[] => NINE.filter((index) => has(mask, index));

/** A cell's column and row on the whole 9×9 grid. */
export const columnOf = (cell: number): number => (boardOf(cell) % 3) * 3 + (cell % 3);
export const rowOf = (cell: number): number => third(boardOf(cell)) * 3 + third(spotOf(cell));

export function cellFrom(column: number, row: number): number {
  return cellAt(third(row) * 3 + third(column), (row % 3) * 3 + (column % 3));
}

function third(index: number): number {
  return (index / 3) | 0;
}

function tabulate(entry: (mask: number) => number): Uint16Array {
  return Uint16Array.from({ length: ALL + 1 }, (_, mask) => entry(mask));
}

function maskOf(test: (index: number) => boolean): number {
  return NINE.filter(test).reduce((mask, index) => mask | (1 << index), 0);
}

/** By mask: how many members it has. */
export const SIZE = tabulate((mask) => members(mask).length);

/** By mask: a line that it holds, or 0. */
export const LINE_IN = tabulate((mask) => TRIPLES.find((line) => (mask & line) === line) ?? 0);

/** By mask: the spots that would give it a line. */
export const COMPLETING = tabulate((mask) => maskOf((spot) => LINE_IN[mask | (1 << spot)] !== 0));

/** At `mask * 9 + n`: the mask's member number `n`. */
export const NTH = Uint8Array.from(
  { length: (ALL + 1) * 9 },
  (_, index) => members(boardOf(index))[index % 9] ?? 0,
);

/** By spot or board: those above, below, left and right of it. */
export const BESIDE: readonly number[] = NINE.map((from) =>
  maskOf((to) => Math.abs((from % 3) - (to % 3)) + Math.abs(third(from) - third(to)) === 1),
);

/** By cell: the cells in each straight direction, nearest first. */
export const RAYS: readonly (readonly number[])[][] = Array.from({ length: 81 }, (_, cell) => {
  const column = columnOf(cell);
  const row = rowOf(cell);
  const across = NINE.map((index) => cellFrom(index, row));
  const down = NINE.map((index) => cellFrom(column, index));
  return [
    down.slice(0, row).reverse(),
    across.slice(column + 1),
    down.slice(row + 1),
    across.slice(0, column).reverse(),
  ];
});
