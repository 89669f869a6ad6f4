import { InputError } from '../engine/index.ts';
import { resolvePath, type Files } from './files.ts';
import type { Layer, MapObject, Tileset } from './model.ts';
import { templateSchema, type RawObject } from './schema.ts';
import { adoptGid, findTile, readTileset } from './tilesets.ts';

const SHAPES = ['polygon', 'polyline', 'text', 'ellipse', 'capsule', 'point'] as const;

/** Reads the objects of one map. A template's tileset that the map lacks is added to `tilesets`. */
export class ObjectReader {
  private readonly templates = new Map<string, RawObject>();

  constructor(
    private readonly files: Files,
    private readonly mapPath: string,
    private readonly tilesets: Tileset[],
  ) {}

  read(own: RawObject, layer: Layer): MapObject {
    const base = own.template === undefined ? undefined : this.template(own.template);
    const given = Object.entries(own).filter(([, value]) => value !== undefined);
    const raw: RawObject = { ...(base ?? own), ...Object.fromEntries(given) };
    const found = raw.gid === undefined ? undefined : findTile(this.tilesets, raw.gid);
    const width = raw.width || (found?.part.width ?? 0);
    const height = raw.height || (found?.part.height ?? 0);
    const anchor =
      raw.gid === undefined ? { x: 0, y: 0 } : (found?.tileset.anchor ?? { x: 0, y: 1 });
    return {
      id: own.id ?? 0,
      name: raw.name ?? '',
      class: own.class || own.type || base?.class || base?.type || (found?.tile?.class ?? ''),
      layer: layer.name,
      shape: raw.gid === undefined ? (SHAPES.find((shape) => raw[shape]) ?? 'rectangle') : 'tile',
      x: layer.offset.x + (raw.x ?? 0) - anchor.x * width,
      y: layer.offset.y + (raw.y ?? 0) - anchor.y * height,
      width,
      height,
      rotation: raw.rotation ?? 0,
      visible: layer.visible && (raw.visible ?? true),
      gid: raw.gid,
      points: raw.polygon ?? raw.polyline,
      text: raw.text?.text,
      properties: { ...found?.tile?.properties, ...base?.properties, ...own.properties },
    };
  }

  private template(written: string): RawObject {
    const path = resolvePath(this.mapPath, written);
    const known = this.templates.get(path);
    if (known) return known;
    const { object, tileset } = this.files.read(
      templateSchema,
      path,
      `${this.mapPath}: its template`,
    );
    if (object.gid !== undefined) {
      if (!tileset) throw new InputError(`${path}: its object is a tile, but it names no tileset.`);
      object.gid = adoptGid(
        this.tilesets,
        readTileset(this.files, path, tileset),
        object.gid,
        path,
      );
    }
    this.templates.set(path, object);
    return object;
  }
}
