import { isBuiltIn } from './built-in.ts';
import type { TiledMap } from './model.ts';
import { findTile, idOf } from './tilesets.ts';

const IDS_NAMED = 5;

/** What doesn't stop a map from being read, but would stop it from being drawn. */
export function warningsOf(map: TiledMap, exists: (path: string) => boolean): string[] {
  const holders = [
    ...map.imageLayers,
    ...map.tilesets.flatMap((tileset) => [tileset, ...Object.values(tileset.tiles)]),
  ];
  const images = new Set(holders.flatMap(({ image }) => image?.path ?? []));
  const used = new Set<number>();
  for (const { cells } of map.layers) for (const [, , gid] of cells) used.add(idOf(gid));
  for (const { gid } of map.objects) if (gid !== undefined) used.add(idOf(gid));
  // A map keeps the name of the editor's own tileset even if none of its tiles is placed.
  const shown = new Set([...used].map((gid) => findTile(map.tilesets, gid)?.image.path));
  const warnings = [...images].flatMap((path) => {
    if (!isBuiltIn(path)) return exists(path) ? [] : `the image ${path} is missing`;
    return shown.has(path) ? `the image ${path} is only in the Tiled editor` : [];
  });
  const unknown = [...used].filter((gid) => !findTile(map.tilesets, gid));
  const named = `${unknown.slice(0, IDS_NAMED).join(', ')}${unknown.length > IDS_NAMED ? ' and more' : ''}`;
  return unknown.length > 0 ? [...warnings, `no tileset has the tile ${named}`] : warnings;
}
