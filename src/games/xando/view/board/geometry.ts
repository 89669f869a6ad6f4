// Where things are in the board's picture, which is SIDE units square.
import { boardOf, spotOf } from '../../rules/grid.ts';

export const CELL = 94;
const PADDING = 6;
const GAP = 15;
export const BOARD = CELL * 3 + PADDING * 2;
export const SIDE = BOARD * 3 + GAP * 2;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The step from the middle of a 3×3 grid to one of its places. */
function offset(index: number, pitch: number): Point {
  return { x: ((index % 3) - 1) * pitch, y: (Math.floor(index / 3) - 1) * pitch };
}

export function boardCentre(board: number): Point {
  const { x, y } = offset(board, BOARD + GAP);
  return { x: SIDE / 2 + x, y: SIDE / 2 + y };
}

export function cellCentre(cell: number): Point {
  const board = boardCentre(boardOf(cell));
  const { x, y } = offset(spotOf(cell), CELL);
  return { x: board.x + x, y: board.y + y };
}

export const at = ({ x, y }: Point): string => `translate(${x} ${y})`;

/** The attributes of a rounded square around the origin. */
export function square(side: number, rx: number) {
  return { x: -side / 2, y: -side / 2, width: side, height: side, rx };
}
