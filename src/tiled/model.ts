// A Tiled map with its files joined and its groups flattened. Paths are relative to where the map's is.

export const LIMITS = { cells: 16_000_000, objects: 100_000, files: 1000, groups: 32 } as const;

/** The text of a file, or `undefined` if there is none. */
export type Load = (path: string) => string | undefined;

/** A class is a record, and a list an array. A file's path is left as written. */
export type Properties = Readonly<Record<string, unknown>>;

export interface Image {
  readonly path: string;
  readonly width?: number;
  readonly height?: number;
}

export interface Tile {
  /** From `class` or `type`, whichever the file has. */
  readonly class: string;
  readonly properties: Properties;
  /** In a collection of images: its own, and the part of it that is used. */
  readonly image?: Image;
  readonly part?: Rectangle;
  readonly animation: readonly { readonly tile: number; readonly milliseconds: number }[];
}

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Tileset {
  readonly firstGid: number;
  readonly name: string;
  /** Of its own file, if it has one. */
  readonly path?: string;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly margin: number;
  readonly spacing: number;
  readonly columns: number;
  /** One more than its highest tile id. A collection may have gaps below that. */
  readonly span: number;
  readonly offset: { readonly x: number; readonly y: number };
  /** The point of a tile object that its position gives, from 0 to 1 across and down. */
  readonly anchor: { readonly x: number; readonly y: number };
  /** Absent for a collection of images. */
  readonly image?: Image;
  readonly properties: Properties;
  /** By id: the tiles that have anything of their own. */
  readonly tiles: Readonly<Record<number, Tile>>;
}

/** In tiles, without the layer's offset. The gid is unsigned, and keeps its flip bits. */
export type Cell = readonly [x: number, y: number, rawGid: number];

/** All of this includes what the groups around the layer add. */
export interface Layer {
  readonly name: string;
  readonly class: string;
  readonly visible: boolean;
  readonly opacity: number;
  readonly offset: { readonly x: number; readonly y: number };
  readonly parallax: { readonly x: number; readonly y: number };
  readonly properties: Properties;
}

export interface TileLayer extends Layer {
  /** The non-empty ones, by y and then x. */
  readonly cells: readonly Cell[];
}

export interface ImageLayer extends Layer {
  readonly image?: Image;
  readonly repeat: { readonly x: boolean; readonly y: boolean };
}

/** `x` and `y` are its top left in the map's pixels, for a tile object too, before any rotation. */
export interface MapObject extends Rectangle {
  readonly id: number;
  readonly name: string;
  readonly class: string;
  readonly layer: string;
  readonly shape:
    'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'text' | 'tile';
  /** In degrees, clockwise. */
  readonly rotation: number;
  readonly visible: boolean;
  readonly gid?: number;
  readonly points?: readonly { readonly x: number; readonly y: number }[];
  readonly text?: string;
  /** Its own, over its template's, over its tile's. */
  readonly properties: Properties;
}

export interface TiledMap {
  /** In tiles. An infinite map's cells may lie outside. */
  readonly width: number;
  readonly height: number;
  readonly infinite: boolean;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly properties: Properties;
  readonly tilesets: readonly Tileset[];
  readonly layers: readonly TileLayer[];
  readonly imageLayers: readonly ImageLayer[];
  readonly objects: readonly MapObject[];
}
