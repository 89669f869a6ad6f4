// The `playbench/tiled` entry point.
export { resolvePath } from './files.ts';
export type { ImageLayer, MapObject, TiledMap, TileLayer, Tileset } from './model.ts';
export { readMap } from './read-map.ts';
export { findTile, flipsOf } from './tilesets.ts';
export { warningsOf } from './warnings.ts';
