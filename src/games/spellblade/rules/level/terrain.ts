import { InputError } from '../../../../engine/index.ts';
import { TILE, type Box } from '../geometry.ts';
import type { TiledMap, TileLayer } from '../../../../tiled/index.ts';

/** A `veil` looks like rock and is air. The last three are walls until the right tool breaks them. */
export const MATERIALS = [
  'air',
  'rock',
  'ledge',
  'thorns',
  'lava',
  'veil',
  'bramble',
  'cracked',
  'wax',
] as const;

export type Material = (typeof MATERIALS)[number];

const MOST_CELLS = 4_000_000;

export const isBreakable = (material: Material): boolean =>
  material === 'bramble' || material === 'cracked' || material === 'wax';

/** Touching cells of one breakable material, which break together. */
export interface Block extends Box {
  readonly id: number;
  readonly material: Material;
}

export function materialOf(layer: TileLayer, source: string): Material {
  const { material = 'air' } = layer.properties;
  const known = MATERIALS.find((name) => name === material);
  if (known) return known;
  throw new InputError(
    `${source}: layer "${layer.name}": its material must be one of ${MATERIALS.join(', ')}.`,
  );
}

/** What each cell is made of. Rock surrounds the map, but for a bottomless pit below. */
export class Terrain {
  /** In tiles. `right` and `bottom` are just outside. */
  readonly left: number = 0;
  readonly top: number = 0;
  readonly right: number;
  readonly bottom: number;
  readonly blocks: Block[] = [];

  private readonly cells: Uint8Array;
  /** By cell: one more than the id of its block, or 0. */
  private readonly blockNumbers: Uint32Array;

  constructor(map: TiledMap, source: string) {
    this.right = map.width;
    this.bottom = map.height;
    for (const layer of map.layers) {
      for (const [x, y] of cellsOf(map, layer)) {
        this.left = Math.min(this.left, x);
        this.top = Math.min(this.top, y);
        this.right = Math.max(this.right, x + 1);
        this.bottom = Math.max(this.bottom, y + 1);
      }
    }
    const size = (this.right - this.left) * (this.bottom - this.top);
    if (size > MOST_CELLS) {
      throw new InputError(`${source}: a level may span ${MOST_CELLS.toLocaleString('en')} tiles.`);
    }
    this.cells = new Uint8Array(size);
    this.blockNumbers = new Uint32Array(size);
    for (const layer of map.layers) {
      const code = MATERIALS.indexOf(materialOf(layer, source));
      if (code > 0) for (const [x, y] of cellsOf(map, layer)) this.cells[this.indexOf(x, y)] = code;
    }
    for (let y = this.top; y < this.bottom; y++) {
      for (let x = this.left; x < this.right; x++) {
        if (isBreakable(this.at(x, y)) && !this.blockAt(x, y)) this.gatherBlock(x, y);
      }
    }
  }

  /** In pixels. */
  get bounds(): Box {
    const { left, top, right, bottom } = this;
    return {
      x: left * TILE,
      y: top * TILE,
      width: (right - left) * TILE,
      height: (bottom - top) * TILE,
    };
  }

  /** As the map was drawn, with every block whole. */
  at(x: number, y: number): Material {
    if (x < this.left || x >= this.right || y < this.top) return 'rock';
    return y >= this.bottom ? 'air' : MATERIALS[this.cells[this.indexOf(x, y)]];
  }

  /** As it is now. */
  standing(x: number, y: number, broken: readonly number[]): Material {
    const material = this.at(x, y);
    return isBreakable(material) && broken.includes(this.blockAt(x, y)?.id ?? -1)
      ? 'air'
      : material;
  }

  isWall(x: number, y: number, broken: readonly number[]): boolean {
    const material = this.standing(x, y, broken);
    return material === 'rock' || isBreakable(material);
  }

  blockAt(x: number, y: number): Block | undefined {
    const number = this.blockNumbers[this.indexOf(x, y)];
    return number ? this.blocks[number - 1] : undefined;
  }

  indexOf(x: number, y: number): number {
    return (y - this.top) * (this.right - this.left) + x - this.left;
  }

  private gatherBlock(startX: number, startY: number): void {
    const id = this.blocks.length;
    const material = this.at(startX, startY);
    const open = [[startX, startY]];
    this.blockNumbers[this.indexOf(startX, startY)] = id + 1;
    let [left, right, bottom] = [startX, startX, startY];
    for (let next = open.pop(); next; next = open.pop()) {
      const [x, y] = next;
      left = Math.min(left, x);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
      for (const near of [
        [x + 1, y],
        [x - 1, y],
        [x, y + 1],
        [x, y - 1],
      ]) {
        const index = this.indexOf(near[0], near[1]);
        if (this.at(near[0], near[1]) !== material || this.blockNumbers[index]) continue;
        this.blockNumbers[index] = id + 1;
        open.push(near);
      }
    }
    const size = { width: (right - left + 1) * TILE, height: (bottom - startY + 1) * TILE };
    this.blocks.push({ id, material, x: left * TILE, y: startY * TILE, ...size });
  }
}

/** A layer's cells, moved by its offset to the nearest whole tile. */
export function cellsOf(map: TiledMap, { cells, offset }: TileLayer): TileLayer['cells'] {
  const across = Math.round(offset.x / map.tileWidth);
  const down = Math.round(offset.y / map.tileHeight);
  return across === 0 && down === 0
    ? cells
    : cells.map(([x, y, gid]) => [x + across, y + down, gid]);
}
