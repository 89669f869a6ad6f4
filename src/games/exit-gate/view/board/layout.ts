// Where things are drawn. One unit is one cell.
import { DIRECTIONS, OFFSETS } from '../../rules/compass.ts';
import { cellPosition, step, type Kit, type Maze } from '../../rules/maze.ts';
import { SIDE } from '../../rules/prefab.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function layoutOf(maze: Maze, spacing: number) {
  const pitch = SIDE + spacing;
  const along = (index: number) => index + Math.floor(index / SIDE) * spacing + 0.5;
  return {
    width: maze.width * pitch - spacing,
    height: maze.height * pitch - spacing,
    pitch,
    /** The middle of a cell. */
    middle(this: void, cell: number): Point {
      const { x, y } = cellPosition(maze, cell);
      return { x: along(x), y: along(y) };
    },
    /** The top left of a container. */
    origin: (container: number): Point => ({
      x: (container % maze.width) * pitch,
      y: Math.floor(container / maze.width) * pitch,
    }),
  };
}

export type Layout = ReturnType<typeof layoutOf>;

/** Paths of all the walls and of the gangways between containers, found by trying every step. */
export function traceMaze(kit: Kit, maze: Maze, { middle }: Layout) {
  let walls = '';
  let gangways = '';
  for (let cell = 0; cell < maze.containers.length * SIDE * SIDE; cell++) {
    const { x, y } = middle(cell);
    for (const direction of DIRECTIONS) {
      const [dx, dy] = OFFSETS[direction];
      const to = step(kit, maze, cell, direction);
      const edge = { x: x + dx / 2, y: y + dy / 2 };
      const across = dx === 0 ? 'h1' : 'v1';
      const first = `M${edge.x - Math.abs(dy) / 2} ${edge.y - Math.abs(dx) / 2}`;
      if (to === cell) {
        walls += first + across;
        continue;
      }
      const gap = middle(to).x - x + middle(to).y - y - 1;
      if (gap < 0.01) continue;
      const over = `${dx === 0 ? 'v' : 'h'}${gap}`;
      gangways += `${first}${over}${across}${over.replace(/^./, '$&-')}z`;
      walls += `${first}${over}${first}m${Math.abs(dy)} ${Math.abs(dx)}${over}`;
    }
  }
  return { walls, gangways };
}
