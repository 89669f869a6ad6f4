// What a map draws with its own tilesets: tile layers, tile objects and image layers.
import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { InputError } from '../../../../engine/index.ts';
import { overlap, TILE, type Box } from '../../rules/geometry.ts';
import type { Bundle } from '../../rules/level/bundle.ts';
import type { Level } from '../../rules/level/level.ts';
import { isBreakable, materialOf } from '../../rules/level/terrain.ts';
import { boxOf } from '../../rules/level/things.ts';
import { findTile, flipsOf, type TiledMap, type TileLayer } from '../../../../tiled/index.ts';
import { canvasOf } from '../art/brush.ts';
import { cellsIn } from '../art/contour.ts';
import { isPaintedByGame, patchOf } from './ground.ts';
import { shine } from './light.ts';
import type { Sheet } from './sheet.ts';
import { grown, type Take } from './take.ts';

export type Images = ReadonlyMap<string, CanvasSource>;

/** Tiles this small are pixel art, which smoothing would blur. */
const PIXEL_ART = 32;
/** How far a tile that is larger than its cell may reach into sight. */
const OVERHANG = 6 * TILE;

export async function loadImages({ files }: Bundle, map: TiledMap): Promise<Images> {
  const scaleMode = map.tileWidth <= PIXEL_ART ? 'nearest' : 'linear';
  const load = async ([path, url]: [string, string]) => {
    const image = new Image();
    image.src = url;
    await image.decode().catch(() => {
      throw new InputError(`${path}: this browser can't read it as an image.`);
    });
    const resource = canvasOf({
      box: [0, 0, image.width, image.height],
      detail: 1,
      paint: (brush) => brush.drawImage(image, 0, 0),
    });
    return [path, new CanvasSource({ resource, scaleMode })] as const;
  };
  const images = Object.entries(files).filter(([, content]) => content.startsWith('data:image/'));
  return new Map(await Promise.all(images.map(load)));
}

export class Tiles {
  private readonly layers;
  private readonly textures = new Map<string, Texture>();

  constructor(
    private readonly level: Level,
    private readonly images: Images,
  ) {
    const own = level.map.layers.filter((layer) => layer.visible && !isPaintedByGame(layer));
    this.layers = own.map((layer) => ({
      layer,
      material: materialOf(layer, layer.name),
      gids: new Map(layer.cells.map(([x, y, gid]) => [`${x} ${y}`, gid])),
    }));
  }

  draw(take: Take): void {
    const { map } = this.level;
    const { sight, behind, state } = take;
    const [wide, tall] = [TILE / map.tileWidth, TILE / map.tileHeight];
    for (const layer of map.imageLayers) {
      const source = layer.visible && layer.image && this.images.get(layer.image.path);
      if (!source) continue;
      const { x, y } = this.shiftOf(layer, sight);
      const [width, height] = [source.width * wide, source.height * tall];
      const across = layer.repeat.x ? repeatsOf(sight.x - x, sight.width, width) : [0];
      const down = layer.repeat.y ? repeatsOf(sight.y - y, sight.height, height) : [0];
      const texture = this.textureOf(source, new Rectangle(0, 0, source.width, source.height));
      for (const left of across) {
        for (const top of down)
          behind.put(texture, {
            x: x + left + width / 2,
            y: y + top + height / 2,
            wide,
            tall,
            alpha: layer.opacity,
          });
      }
    }
    for (const { layer, material, gids } of this.layers) {
      const shift = this.shiftOf(layer, sight);
      const sheet = material !== 'air' || layer.properties.front === true ? take.ground : behind;
      const seen = grown({ ...sight, x: sight.x - shift.x, y: sight.y - shift.y }, OVERHANG);
      sheet.within({ alpha: layer.opacity }, () => {
        for (const [x, y] of cellsIn(patchOf(seen))) {
          const gid = gids.get(`${x} ${y}`);
          if (
            gid === undefined ||
            (isBreakable(material) && !this.level.terrain.isWall(x, y, state.broken))
          )
            continue;
          this.drawTile(take, sheet, gid, x * TILE + shift.x, (y + 1) * TILE + shift.y);
        }
      });
    }
    for (const object of map.objects) {
      const { gid, visible, rotation } = object;
      if (gid === undefined || !visible || object.class !== '') continue;
      const box = boxOf(map, object);
      if (!overlap(box, grown(sight, OVERHANG))) continue;
      const corner = { x: box.x, y: box.y + box.height, turn: (rotation * Math.PI) / 180 };
      behind.within(corner, () => this.drawTile(take, behind, gid, 0, 0, box));
    }
  }

  destroy(): void {
    for (const source of this.images.values()) source.destroy();
  }

  private shiftOf({ offset, parallax }: Pick<TileLayer, 'offset' | 'parallax'>, sight: Box) {
    const { tileWidth, tileHeight } = this.level.map;
    return {
      x: (offset.x * TILE) / tileWidth + (sight.x + sight.width / 2) * (1 - parallax.x),
      y: (offset.y * TILE) / tileHeight + (sight.y + sight.height / 2) * (1 - parallax.y),
    };
  }

  /** By its bottom left, at its own size unless it is an object's. */
  private drawTile(
    take: Take,
    sheet: Sheet,
    gid: number,
    left: number,
    bottom: number,
    size?: Box,
  ): void {
    const { tilesets, tileWidth, tileHeight } = this.level.map;
    const first = findTile(tilesets, gid);
    if (!first) return;
    const frame = frameAt(
      first.tile?.animation ?? [],
      take.time * 1000 + (size ? 0 : Math.abs(left) * 9),
    );
    const { image, part, tileset } =
      (frame !== undefined && findTile(tilesets, first.tileset.firstGid + frame)) || first;
    const source = this.images.get(image.path);
    if (!source) return;
    const width = size?.width ?? (part.width * TILE) / tileWidth;
    const height = size?.height ?? (part.height * TILE) / tileHeight;
    const x = left + width / 2 + (tileset.offset.x * TILE) / tileWidth;
    const y = bottom - height / 2 + (tileset.offset.y * TILE) / tileHeight;
    const { horizontal, vertical, diagonal } = flipsOf(gid);
    // A hair larger than its cell, or seams would show between tiles.
    const stretch = {
      wide: ((horizontal ? -1.01 : 1.01) * width) / part.width,
      tall: ((vertical ? -1.01 : 1.01) * height) / part.height,
    };
    const texture = this.textureOf(source, new Rectangle(part.x, part.y, part.width, part.height));
    sheet.within({ x, y, ...stretch }, () =>
      sheet.put(texture, diagonal ? { turn: Math.PI / 2, tall: -1 } : {}),
    );
    const light = first.tile?.properties.light;
    if (size || typeof light !== 'string' || !/^#[\da-f]{6,8}$/i.test(light)) return;
    shine(
      take,
      { x, y: y - 3 },
      78 + 3 * Math.sin(take.time * 9 + left),
      parseInt(light.slice(-6), 16),
    );
  }

  private textureOf(source: CanvasSource, frame: Rectangle): Texture {
    const key = `${source.uid} ${frame.x} ${frame.y} ${frame.width} ${frame.height}`;
    const known = this.textures.get(key);
    if (known) return known;
    // Reading to the very edge would bleed the neighbouring tile in.
    const inset = frame.clone().pad(source.scaleMode === 'nearest' ? -0.02 : -0.5);
    const texture = new Texture({
      source,
      frame: inset,
      orig: frame,
      defaultAnchor: { x: 0.5, y: 0.5 },
    });
    this.textures.set(key, texture);
    return texture;
  }
}

function repeatsOf(from: number, length: number, size: number): number[] {
  const first = Math.floor(from / size);
  const count = Math.min(64, Math.ceil(length / size) + 1);
  return Array.from({ length: count }, (_, index) => (first + index) * size);
}

function frameAt(
  frames: readonly { tile: number; milliseconds: number }[],
  now: number,
): number | undefined {
  let left = now % frames.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
  return frames.find(({ milliseconds }) => (left -= milliseconds) < 0)?.tile;
}
