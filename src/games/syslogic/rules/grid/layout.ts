import { ENTITIES, type EntityId } from '../../content/entities.ts';
import type { Port } from '../module.ts';
import { initialSettings, MODULES } from '../tiles.ts';

export const COLUMNS = 8;
export const ROWS = 6;

const LETTERS = 'abcdefgh';
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** A module on a grid. Cells are named as on a chessboard, with `a1` at the top left. */
export interface Part {
  readonly type: string;
  readonly at: string;
  /** Quarter turns clockwise. */
  readonly turn: number;
  readonly settings: Readonly<Record<string, number>>;
  readonly fixed: boolean;
  readonly locked: boolean;
}

/** From an output to an input, each named as in `b3.out`. */
export interface Wire {
  readonly from: string;
  readonly to: string;
  /** The cells between them. */
  readonly path: readonly string[];
}

export interface Layout {
  readonly parts: readonly Part[];
  readonly wires: readonly Wire[];
  readonly obstacles: readonly string[];
}

/** A port as it lies on the grid. */
export interface Socket extends Port {
  readonly name: string;
  readonly at: string;
  readonly isOutput: boolean;
  /** Among its module's inputs, or outputs. */
  readonly index: number;
}

export function cellAt(column: number, row: number): string | undefined {
  const isOnGrid = column >= 0 && column < COLUMNS && row >= 0 && row < ROWS;
  return isOnGrid ? `${LETTERS[column]}${row + 1}` : undefined;
}

export const CELLS = Array.from({ length: ROWS }, (_, row) =>
  [...LETTERS].map((letter) => `${letter}${row + 1}`),
).flat();

/** Of a cell or a port. */
export const placeOf = (name: string) => ({
  column: LETTERS.indexOf(name[0]),
  row: Number(name[1]) - 1,
});

export const cellOf = (port: string) => port.slice(0, 2);

export function beside(cell: string, side: number): string | undefined {
  const { column, row } = placeOf(cell);
  return cellAt(column + STEPS[side][0], row + STEPS[side][1]);
}

export const partAt = ({ parts }: Layout, cell: string) => parts.find(({ at }) => at === cell);

export function socketsOf({ type, at, turn, locked }: Part): Socket[] {
  if (locked) return [];
  const { inputs = [], outputs = [] } = MODULES[type];
  const lay = (isOutput: boolean) => (port: Port, index: number) => ({
    ...port,
    side: (port.side + turn) % 4,
    name: `${at}.${port.id}`,
    at,
    isOutput,
    index,
  });
  return [...inputs.map(lay(false)), ...outputs.map(lay(true))];
}

export function socketAt(layout: Layout, name: string): Socket | undefined {
  const part = partAt(layout, cellOf(name));
  return part && socketsOf(part).find((socket) => socket.name === name);
}

/** An entity's grid with only what is built in. */
export function bareLayout(entity: EntityId, unlockedTiles: readonly string[]): Layout {
  const { fixtures, obstacles } = ENTITIES[entity];
  const parts = fixtures.map(({ type, at, turn = 0, settings, lock }) => ({
    type,
    at,
    turn,
    settings: { ...initialSettings(type), ...settings },
    fixed: true,
    locked: lock !== undefined && !unlockedTiles.includes(lock),
  }));
  return { parts, wires: [], obstacles };
}
