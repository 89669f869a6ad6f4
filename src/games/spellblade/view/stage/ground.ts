// The layers that the game paints itself, in chunks that are made as the camera nears them.
import { overlap, TILE, tileOf, type Box } from '../../rules/geometry.ts';
import type { Level } from '../../rules/level/level.ts';
import { cellsOf, materialOf, type Block, type Material } from '../../rules/level/terrain.ts';
import type { TileLayer } from '../../../../tiled/index.ts';
import { blockPainting } from '../art/blocks.ts';
import { noise, type Painting } from '../art/brush.ts';
import { cellsIn, type Patch } from '../art/contour.ts';
import { depthAt, paintGround, paintWall, type Land, type Rock } from '../art/land.ts';
import { CRACKS } from '../art/lava.ts';
import { drawLavaCell } from './lava.ts';
import { shine } from './light.ts';
import { grown, type Take } from './take.ts';
import { discard, isPainted, workOn } from './textures.ts';

const CHUNK = 8;
const MOST_CHUNKS = 90;
const ROCK_NAMES: readonly Rock[] = ['earth', 'basalt', 'masonry'];

interface Chunk {
  readonly x: number;
  readonly y: number;
  readonly ground?: Painting;
  readonly wall?: Painting;
  readonly cracks: readonly (readonly [number, number])[];
  readonly lava: readonly (readonly [number, number])[];
  readonly veils: readonly (readonly [number, number])[];
}

export const isPaintedByGame = ({ properties }: TileLayer): boolean =>
  properties.paint !== undefined;

export function patchOf({ x, y, width, height }: Box, size = TILE): Patch {
  const at = (pixels: number) => Math.floor(pixels / size);
  return { left: at(x), top: at(y), right: at(x + width) + 1, bottom: at(y + height) + 1 };
}

export class Ground {
  private readonly rocks = new Map<number, Rock>();
  private readonly walls = new Set<number>();
  private readonly others = new Map<number, Material>();
  /** The least recently seen first. */
  private readonly chunks = new Map<string, Chunk>();
  private readonly blocks = new Map<Block, Painting>();
  private readonly land: Land;

  /** `detail` is canvas pixels to one of the rules'. */
  constructor(
    private readonly level: Level,
    readonly detail: number,
  ) {
    const { map } = level;
    for (const layer of map.layers.filter((one) => one.visible && isPaintedByGame(one))) {
      const material = materialOf(layer, layer.name);
      const rock = ROCK_NAMES.find((name) => name === layer.properties.paint) ?? 'earth';
      for (const [x, y] of cellsOf(map, layer)) {
        const index = this.indexOf(x, y);
        if (material === 'rock' || material === 'veil') this.rocks.set(index, rock);
        if (material === 'air') this.walls.add(index);
        else if (material !== 'rock') this.others.set(index, material);
      }
    }
    this.land = {
      rock: (x, y) => this.rocks.get(this.indexOf(x, y)),
      wall: (x, y) => this.walls.has(this.indexOf(x, y)),
      trim: (x, y) => {
        const material = this.others.get(this.indexOf(x, y));
        return material === 'ledge' || material === 'thorns' || material === 'lava'
          ? material
          : undefined;
      },
    };
  }

  drawWalls({ sight, behind }: Take): void {
    for (const { wall, x, y } of this.chunksIn(sight)) if (wall) behind.put(wall, { x, y });
  }

  draw(take: Take): void {
    const { sight, ground, glow, time, state } = take;
    for (const chunk of this.chunksIn(grown(sight, 2 * TILE))) {
      for (const [x, y] of chunk.lava) {
        const isSurface = this.others.get(this.indexOf(x, y - 1)) !== 'lava';
        drawLavaCell(take, x, y * TILE, isSurface);
      }
      if (chunk.ground) ground.put(chunk.ground, { x: chunk.x, y: chunk.y });
      for (const [column, row] of chunk.cracks) {
        const luck = noise(column, row, 21);
        const at = { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
        const alpha = (state.bossDead ? 0.8 : 0.5) + 0.25 * Math.sin(time * 1.7 + luck * 40);
        glow.put(CRACKS[Math.floor(luck * CRACKS.length)], { ...at, turn: luck * 60, alpha });
        shine(take, at, 34, 0x702810, 0);
      }
      // A false wall gives itself away to those who look.
      for (const [column, row] of chunk.veils) {
        const alpha = 0.5 + 0.5 * Math.sin(time * 2.4 + noise(column, row) * 9);
        glow.put(CRACKS[0], {
          x: (column + 0.5) * TILE,
          y: (row + 0.5) * TILE,
          scale: 0.4,
          turn: row,
          tint: 0x60c0ff,
          alpha,
        });
      }
    }
    this.drawBlocks(take);
    this.paintAhead(sight);
  }

  destroy(): void {
    for (const key of this.chunks.keys()) this.forget(key);
    for (const painting of this.blocks.values()) discard(painting);
  }

  /** Beyond the map's edge, its last cells go on. */
  private indexOf(x: number, y: number): number {
    const { terrain } = this.level;
    const column = Math.max(terrain.left, Math.min(terrain.right - 1, x));
    return terrain.indexOf(column, Math.max(terrain.top, Math.min(terrain.bottom - 1, y)));
  }

  private drawBlocks({ sight, state, actors }: Take): void {
    const { terrain } = this.level;
    for (const block of terrain.blocks) {
      if (!overlap(block, grown(sight, TILE)) || state.broken.includes(block.id)) continue;
      const firstRow = cellsIn({ ...patchOf(block), bottom: tileOf(block.y) + 1 });
      if (!firstRow.some(([x, y]) => this.others.get(this.indexOf(x, y)) === block.material))
        continue;
      const painting = this.blocks.get(block) ?? blockPainting(block, terrain);
      this.blocks.set(block, painting);
      actors.put(painting, { x: block.x, y: block.y });
    }
  }

  /** A little in each frame, so that the next screen is ready before the camera slides to it. */
  private paintAhead(sight: Box): void {
    const around = {
      ...grown(sight, 10 * TILE),
      x: sight.x - 22 * TILE,
      width: sight.width + 44 * TILE,
    };
    const distance = ({ x, y }: Chunk) =>
      Math.abs(x - sight.x - sight.width / 2) + 1.5 * Math.abs(y - sight.y - sight.height / 2);
    const nearestFirst = this.chunksIn(around).sort((a, b) => distance(a) - distance(b));
    const waiting = nearestFirst.flatMap(({ ground, wall }) => [ground ?? [], wall ?? []].flat());
    const next = waiting.find((painting) => !isPainted(painting));
    if (next) workOn(next);
    const surplus = this.chunks.size - Math.max(MOST_CHUNKS, nearestFirst.length);
    for (const key of [...this.chunks.keys()].slice(0, Math.max(0, surplus))) this.forget(key);
  }

  private forget(key: string): void {
    const { ground, wall } = this.chunks.get(key) ?? {};
    if (ground) discard(ground);
    if (wall) discard(wall);
    this.chunks.delete(key);
  }

  private chunksIn(box: Box): Chunk[] {
    return cellsIn(patchOf(box, CHUNK * TILE)).map(([column, row]) => {
      const key = `${column} ${row}`;
      const chunk = this.chunks.get(key) ?? this.makeChunk(column * CHUNK, row * CHUNK);
      this.chunks.delete(key);
      this.chunks.set(key, chunk);
      return chunk;
    });
  }

  private makeChunk(left: number, top: number): Chunk {
    const { land, others } = this;
    const own = cellsIn({ left, top, right: left + CHUNK, bottom: top + CHUNK });
    // Strokes spill over from the cells around it.
    const patch = {
      left: left - 2,
      top: top - 2,
      right: left + CHUNK + 2,
      bottom: top + CHUNK + 2,
    };
    const near = cellsIn(patch);
    const painting = (paint: typeof paintGround): Painting => ({
      box: [0, 0, CHUNK * TILE + 1, CHUNK * TILE + 1],
      detail: this.detail,
      paint(brush) {
        brush.translate(-left * TILE, -top * TILE);
        return paint(brush, land, patch);
      },
    });
    const isCracked = (x: number, y: number) =>
      land.rock(x, y) === 'basalt' && noise(x, y, 20) < 0.13 && depthAt(land, x, y) === 1;
    return {
      x: left * TILE,
      y: top * TILE,
      ground: near.some(([x, y]) => land.rock(x, y) ?? land.trim(x, y))
        ? painting(paintGround)
        : undefined,
      wall: near.some(([x, y]) => land.wall(x, y)) ? painting(paintWall) : undefined,
      cracks: own.filter(([x, y]) => isCracked(x, y)),
      lava: own.filter(([x, y]) => others.get(this.indexOf(x, y)) === 'lava'),
      veils: own.filter(([x, y]) => others.get(this.indexOf(x, y)) === 'veil'),
    };
  }
}
