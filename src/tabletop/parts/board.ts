import { quote } from '../../engine/errors.ts';
import type { Piece } from '../pieces.ts';
import type { Stage } from '../stage.ts';
import { Place, type PlaceSettings } from './place.ts';
import type { Shape, Site } from './shapes.ts';
import type { Board, Cell } from './types.ts';

export class Space extends Place implements Cell {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  neighbours: readonly Space[] = [];
  private distances: Map<Cell, number> | undefined;

  constructor(
    stage: Stage,
    settings: PlaceSettings,
    site: Site,
    readonly index: number,
  ) {
    super(stage, settings);
    this.name = site.name;
    this.x = site.x;
    this.y = site.y;
  }

  distance(other: Cell): number {
    if (!this.distances) {
      const distances = (this.distances = new Map<Cell, number>([[this, 0]]));
      for (const [{ neighbours }, steps] of distances) {
        for (const next of neighbours) if (!distances.has(next)) distances.set(next, steps + 1);
      }
    }
    return this.distances.get(other) ?? Infinity;
  }
}

export class Spaces implements Board {
  private readonly rows: (Space[] | undefined)[] = [];
  /** Hexes count from their centre, so coordinates may be this far below zero. */
  private readonly margin: number;

  constructor(
    readonly label: string,
    readonly cells: readonly Space[],
    readonly shape: Shape,
  ) {
    this.margin = -Math.min(...cells.map(({ x }) => x));
    for (const cell of cells) {
      cell.neighbours = shape.links[cell.index].map((place) => cells[place]);
      (this.rows[cell.y + this.margin] ??= [])[cell.x + this.margin] = cell;
    }
  }

  cell(name: string): Space {
    const cell = this.cells.find((one) => one.name === name);
    if (!cell) throw new Error(`There is no cell ${quote(`${name}`)} on ${this.label}`);
    return cell;
  }

  at(x: number, y = 0): Space | undefined {
    return this.rows[y + this.margin]?.[x + this.margin];
  }

  find(piece: Piece): Space | undefined {
    return this.cells.find((cell) => cell.has(piece));
  }

  ahead({ index }: Cell, steps: number): Space {
    const { length } = this.cells;
    if (this.shape.loops) return this.cells[(((index + steps) % length) + length) % length];
    return this.cells[Math.max(0, Math.min(length - 1, index + steps))];
  }

  groups(kindOf: (cell: Cell) => unknown): Space[][] {
    const left = this.cells.map((cell) => kindOf(cell));
    const groups: Space[][] = [];
    for (const start of this.cells) {
      const kind = left[start.index];
      if (!kind && kind !== 0) continue;
      left[start.index] = false;
      const group = [start];
      for (const { neighbours } of group) {
        for (const next of neighbours) {
          if (left[next.index] !== kind) continue;
          left[next.index] = false;
          group.push(next);
        }
      }
      groups.push(group);
    }
    return groups;
  }
}
