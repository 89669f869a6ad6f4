import { InputError, parseData } from '../engine/index.ts';
import { imageOf, resolvePath, type Files } from './files.ts';
import type { Image, Rectangle, Tile, Tileset } from './model.ts';
import { tilesetSchema, type Reference } from './schema.ts';

const FLIPS = { horizontal: 0x80000000, vertical: 0x40000000, diagonal: 0x20000000 };
/** The fourth bit is for hexagonal maps, but Tiled may leave it set in any. */
const ID_BITS = 0x0fffffff;

export const idOf = (rawGid: number): number => rawGid & ID_BITS;

/** The same flips on another tile. */
const withId = (rawGid: number, id: number): number => ((rawGid & ~ID_BITS) | id) >>> 0;

/** Swap the axes first, then mirror. */
export function flipsOf(rawGid: number) {
  const has = (bit: number) => (rawGid & bit) !== 0;
  return {
    horizontal: has(FLIPS.horizontal),
    vertical: has(FLIPS.vertical),
    diagonal: has(FLIPS.diagonal),
  };
}

function anchorOf(alignment: string) {
  if (alignment === 'unspecified') return { x: 0, y: 1 };
  const along = (start: string, end: string) =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  return { x: along('left', 'right'), y: along('top', 'bottom') };
}

/** Reads a tileset that the file `from` holds or names. */
export function readTileset(files: Files, from: string, reference: Reference): Tileset {
  const path = reference.source === undefined ? undefined : resolvePath(from, reference.source);
  const raw = path
    ? files.read(tilesetSchema, path, `${from}: its tileset`)
    : parseData(tilesetSchema, reference, `${from}: the tileset from ${reference.firstgid}`);
  const { margin, spacing, tilewidth, tileheight } = raw;
  const fitting = (size = 0, tile = 1) =>
    Math.max(0, Math.floor((size - margin + spacing) / Math.max(1, tile + spacing)));
  const columns = raw.columns ?? fitting(raw.imagewidth, tilewidth);
  const onSheet = raw.image ? (raw.tilecount ?? columns * fitting(raw.imageheight, tileheight)) : 0;
  const tiles = raw.tiles.map((tile): [number, Tile] => {
    const image = imageOf(path ?? from, tile);
    const {
      x = 0,
      y = 0,
      width = image?.width ?? tilewidth,
      height = image?.height ?? tileheight,
    } = tile;
    const animation = tile.animation.map(({ tileid, duration }) => ({
      tile: tileid,
      milliseconds: duration,
    }));
    const part = image && { x, y, width, height };
    return [
      tile.id,
      { class: tile.class ?? tile.type ?? '', properties: tile.properties, image, part, animation },
    ];
  });
  return {
    firstGid: reference.firstgid,
    name: raw.name,
    path,
    tileWidth: tilewidth,
    tileHeight: tileheight,
    margin,
    spacing,
    columns,
    span: tiles.reduce((span, [id]) => Math.max(span, id + 1), onSheet),
    offset: raw.tileoffset,
    anchor: anchorOf(raw.objectalignment),
    image: imageOf(path ?? from, raw),
    properties: raw.properties,
    tiles: Object.fromEntries(tiles),
  };
}

export interface Found {
  readonly tileset: Tileset;
  readonly id: number;
  readonly tile: Tile | undefined;
  readonly image: Image;
  /** Of the image, in pixels. */
  readonly part: Rectangle;
}

/** The tile that a gid means, among tilesets in the order of their first gids. */
export function findTile(tilesets: readonly Tileset[], rawGid: number): Found | undefined {
  const tileset = tilesets.findLast(({ firstGid }) => firstGid <= idOf(rawGid));
  if (!tileset) return undefined;
  const id = idOf(rawGid) - tileset.firstGid;
  const tile: Tile | undefined = tileset.tiles[id];
  if (tile?.image && tile.part) return { tileset, id, tile, image: tile.image, part: tile.part };
  const { image, span, columns, margin, spacing, tileWidth: width, tileHeight: height } = tileset;
  if (!image || id >= span || columns === 0) return undefined;
  const x = margin + (id % columns) * (width + spacing);
  const y = margin + Math.floor(id / columns) * (height + spacing);
  return { tileset, id, tile, image, part: { x, y, width, height } };
}

/** A template numbers tiles by its own tileset. This gives the map's gid, adding that tileset if it must. */
export function adoptGid(tilesets: Tileset[], own: Tileset, rawGid: number, place: string): number {
  const id = idOf(rawGid) - own.firstGid;
  if (id < 0) throw new InputError(`${place}: its tile comes before its tileset.`);
  let tileset = tilesets.find(({ path }) => path !== undefined && path === own.path);
  if (!tileset) {
    const last = tilesets.at(-1);
    tileset = { ...own, firstGid: last ? last.firstGid + Math.max(1, last.span) : 1 };
    tilesets.push(tileset);
  }
  return withId(rawGid, tileset.firstGid + id);
}
