import { InputError } from '../../../../engine/index.ts';
import { clamp, overlap, TILE, type Point } from '../geometry.ts';
import type { TiledMap } from '../../../../tiled/index.ts';
import { Terrain } from './terrain.ts';
import { thingsOf, type Thing } from './things.ts';

const SECTOR = 8 * TILE;
/** In sectors around Kyx's own: a little more than any screen shows. */
const REACH = { across: 4, down: 2 };

/** The fixed part of a match: a map, made quick to ask. */
export class Level {
  readonly terrain: Terrain;
  readonly things: readonly Thing[];
  readonly start: Thing;
  readonly hasBoss: boolean;
  readonly hasPower: boolean;

  private readonly columns: number;
  private readonly neighbourhoods = new Map<number, readonly Thing[]>();

  constructor(
    readonly map: TiledMap,
    foes: Readonly<Record<string, { readonly isBoss?: boolean }>>,
    source: string,
  ) {
    this.terrain = new Terrain(map, source);
    this.things = thingsOf(map, Object.keys(foes), source);
    this.columns = Math.ceil(this.terrain.bounds.width / SECTOR) + 1;
    this.hasBoss = this.things.some(({ kind }) => foes[kind]?.isBoss);
    this.hasPower = this.things.some(({ kind }) => kind === 'power');
    const start = this.things.find(({ kind }) => kind === 'start');
    if (!start) throw new InputError(`${source}: it needs an object of the class "start".`);
    this.start = start;
  }

  all(kind: string): Thing[] {
    return this.things.filter((thing) => thing.kind === kind);
  }

  sectorOf({ x, y }: Point): number {
    const { bounds } = this.terrain;
    const column = clamp(Math.floor((x - bounds.x) / SECTOR), 0, this.columns - 1);
    return Math.max(0, Math.floor((y - bounds.y) / SECTOR)) * this.columns + column;
  }

  /** The things in and around a sector. */
  near(sector: number): readonly Thing[] {
    const known = this.neighbourhoods.get(sector);
    if (known) return known;
    const { bounds } = this.terrain;
    const around = {
      x: bounds.x + ((sector % this.columns) - REACH.across) * SECTOR,
      y: bounds.y + (Math.floor(sector / this.columns) - REACH.down) * SECTOR,
      width: (2 * REACH.across + 1) * SECTOR,
      height: (2 * REACH.down + 1) * SECTOR,
    };
    const found = this.things.filter((thing) => overlap(thing, around));
    this.neighbourhoods.set(sector, found);
    return found;
  }
}
