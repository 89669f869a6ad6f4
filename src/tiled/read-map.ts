import { InputError, parseData } from '../engine/index.ts';
import { Files, imageOf } from './files.ts';
import { LIMITS, type Cell, type ImageLayer, type Layer, type Load } from './model.ts';
import type { MapObject, TiledMap, TileLayer } from './model.ts';
import { ObjectReader } from './objects.ts';
import { layerSchema, mapSchema, type RawLayer } from './schema.ts';
import { decodeGids } from './tile-data.ts';
import { readTileset } from './tilesets.ts';

const ROOT: Layer = {
  name: '',
  class: '',
  visible: true,
  opacity: 1,
  offset: { x: 0, y: 0 },
  parallax: { x: 1, y: 1 },
  properties: {},
};

function within(group: Layer, raw: RawLayer): Layer {
  return {
    name: raw.name,
    class: raw.class,
    visible: group.visible && raw.visible,
    opacity: group.opacity * raw.opacity,
    offset: { x: group.offset.x + raw.offsetx, y: group.offset.y + raw.offsety },
    parallax: { x: group.parallax.x * raw.parallaxx, y: group.parallax.y * raw.parallaxy },
    properties: { ...group.properties, ...raw.properties },
  };
}

/** Reads an orthogonal map, TMX or JSON, with the tilesets and templates that it names. No image is read. */
export function readMap(path: string, load: Load): TiledMap {
  const files = new Files(load);
  const map = files.read(mapSchema, path);
  const tilesets = map.tilesets
    .map((reference) => readTileset(files, path, reference))
    .sort((a, b) => a.firstGid - b.firstGid);
  const objectReader = new ObjectReader(files, path, tilesets);
  const layers: TileLayer[] = [];
  const imageLayers: ImageLayer[] = [];
  const objects: MapObject[] = [];
  let cellsLeft: number = LIMITS.cells;

  function cellsOf(raw: RawLayer, place: string): Cell[] {
    const { width = map.width, height = map.height, data = [] } = raw;
    const isBlank = map.infinite && (typeof data === 'string' ? data.trim() : data).length === 0;
    const cells: Cell[] = [];
    for (const chunk of raw.chunks ?? (isBlank ? [] : [{ x: 0, y: 0, width, height, data }])) {
      cellsLeft -= chunk.width * chunk.height;
      if (cellsLeft < 0)
        throw new InputError(
          `${place}: a map's layers may have ${LIMITS.cells.toLocaleString('en')} cells in all.`,
        );
      decodeGids(raw, chunk.data, chunk.width * chunk.height, place).forEach((gid, index) => {
        if (gid !== 0)
          cells.push([
            chunk.x + (index % chunk.width),
            chunk.y + Math.floor(index / chunk.width),
            gid,
          ]);
      });
    }
    return raw.chunks ? cells.sort((a, b) => a[1] - b[1] || a[0] - b[0]) : cells;
  }

  function readLayers(members: readonly unknown[], group: Layer, depth: number): void {
    if (depth > LIMITS.groups)
      throw new InputError(`${path}: groups may be nested ${LIMITS.groups} deep.`);
    for (const [index, member] of members.entries()) {
      const raw = parseData(
        layerSchema,
        member,
        `${path}: layer ${index + 1}${depth > 0 ? ` of group "${group.name}"` : ''}`,
      );
      const layer = within(group, raw);
      if (raw.type === 'group') readLayers(raw.layers, layer, depth + 1);
      if (raw.type === 'tilelayer')
        layers.push({ ...layer, cells: cellsOf(raw, `${path}: layer "${raw.name}"`) });
      if (raw.type === 'imagelayer')
        imageLayers.push({
          ...layer,
          image: imageOf(path, raw),
          repeat: { x: raw.repeatx, y: raw.repeaty },
        });
      if (objects.length + raw.objects.length > LIMITS.objects) {
        throw new InputError(
          `${path}: a map may have ${LIMITS.objects.toLocaleString('en')} objects.`,
        );
      }
      for (const object of raw.objects) objects.push(objectReader.read(object, layer));
    }
  }

  readLayers(map.layers, ROOT, 0);
  const { width, height, infinite, properties } = map;
  const tileSize = { tileWidth: map.tilewidth, tileHeight: map.tileheight };
  return {
    width,
    height,
    infinite,
    ...tileSize,
    properties,
    tilesets,
    layers,
    imageLayers,
    objects,
  };
}
