import { DIRECTIONS, OFFSETS, OPPOSITE, type Direction } from './compass.ts';
import type { Options } from './options.ts';
import { isOpen, SIDE, type Prefab } from './prefab.ts';

export interface Size {
  /** In containers. */
  readonly width: number;
  readonly height: number;
}

/** Containers, and the cells of the whole maze, count from 0 in reading order. */
export interface Maze extends Size {
  /** By container: its place in `kitOf`. */
  readonly containers: readonly number[];
}

/** The four corner prefabs, then all the others. */
export type Kit = readonly Prefab[];

export const kitOf = (options: Options): Kit => [...options.corners, ...options.prefabs];

export function cellPosition({ width }: Size, cell: number): { x: number; y: number } {
  return { x: cell % (width * SIDE), y: Math.floor(cell / (width * SIDE)) };
}

export function containerOf({ width }: Size, cell: number): number {
  const across = width * SIDE;
  return Math.floor(cell / (across * SIDE)) * width + Math.floor((cell % across) / SIDE);
}

/** The cell of each corner's end point. */
export function endPoints({ width, height }: Size): number[] {
  const across = width * SIDE;
  const cells = across * height * SIDE;
  return [0, across - 1, cells - across, cells - 1];
}

/** Where a step leads: to the same cell if it is blocked. A door needs both its sides open. */
export function step(kit: Kit, maze: Maze, cell: number, direction: Direction): number {
  const across = maze.width * SIDE;
  const x = cell % across;
  const y = (cell - x) / across;
  const offset = OFFSETS[direction];
  const toX = x + offset[0];
  const toY = y + offset[1];
  if (toX < 0 || toY < 0 || toX >= across || toY >= maze.height * SIDE) return cell;
  const to = toY * across + toX;
  const here = kit[maze.containers[containerOf(maze, cell)]].plan;
  const there = kit[maze.containers[containerOf(maze, to)]].plan;
  const open =
    isOpen(here, x % SIDE, y % SIDE, direction) &&
    isOpen(there, toX % SIDE, toY % SIDE, OPPOSITE[direction]);
  return open ? to : cell;
}

/** Where a press takes one piece. */
export type Stepper = (cell: number, direction: Direction) => number;

/** Steps for a piece that a live container sends back to `start`. */
export function stepperFor(
  kit: Kit,
  maze: Maze,
  hazards: readonly number[],
  start: number,
): Stepper {
  return (cell, direction) => {
    const to = step(kit, maze, cell, direction);
    return hazards.length > 0 && hazards.includes(containerOf(maze, to)) ? start : to;
  };
}

/** The fewest presses, at least one, that bring a piece to a cell. `undefined` if there is no way. */
export function shortestWay(stepper: Stepper, from: number, goal: number): Direction[] | undefined {
  const cameBy = new Map<number, { cell: number; direction: Direction }>();
  const queue = [from];
  for (let head = 0; head < queue.length && !cameBy.has(goal); head++) {
    const cell = queue[head];
    // Going straight on is tried first, which makes for fewer, longer call-outs.
    const heading = cameBy.get(cell)?.direction;
    for (const direction of heading ? [heading, ...DIRECTIONS] : DIRECTIONS) {
      const to = stepper(cell, direction);
      if (to === cell || cameBy.has(to) || (to === from && to !== goal)) continue;
      cameBy.set(to, { cell, direction });
      queue.push(to);
    }
  }
  const way: Direction[] = [];
  for (
    let last = cameBy.get(goal);
    last;
    last = last.cell === from ? undefined : cameBy.get(last.cell)
  ) {
    way.push(last.direction);
  }
  return way.length > 0 ? way.reverse() : undefined;
}
