// What a map's objects mean to the game.
import { z } from 'zod';
import { InputError, parseData } from '../../../../engine/index.ts';
import { TILE, type Box } from '../geometry.ts';
import type { MapObject, TiledMap } from '../../../../tiled/index.ts';

const SPOTS = ['start', 'checkpoint', 'heart', 'mana', 'secret', 'power', 'sign', 'goal'];
const AREAS = ['screen', 'camera', 'arena', 'pillar'];
const LARGEST = 1000;

const propertiesSchema = z.object({
  /** Whether it is there before the page turns, after, or in both crossings. */
  when: z.enum(['always', 'before', 'after']).default('always'),
  /** A sign's words. */
  text: z.string().max(400).default(''),
  /** A screen's. */
  scenery: z.enum(['meadow', 'cave']).default('meadow'),
  part: z.string().max(60).default(''),
  /** How many ticks a pillar is ahead of others. */
  lead: z.int().min(0).max(10_000).default(0),
  /** Whether a pillar waits for Kyx to enter it, and then rises slowly and for good. */
  chases: z.boolean().default(false),
});

export interface Thing extends Box, Readonly<z.infer<typeof propertiesSchema>> {
  /** Its place in the level's list. */
  readonly id: number;
  readonly kind: string;
  readonly name: string;
}

/** Objects without a class are decoration. */
export function thingsOf(map: TiledMap, foes: readonly string[], source: string): Thing[] {
  const kinds = [...SPOTS, ...AREAS, ...foes];
  const read = (object: MapObject, id: number): Thing => {
    const place = `${source}: object ${object.id} in layer "${object.layer}"`;
    const kind = object.class.toLowerCase();
    if (!kinds.includes(kind)) {
      throw new InputError(`${place}: its class must be empty or one of ${kinds.join(', ')}.`);
    }
    const box = boxOf(map, object);
    if (AREAS.includes(kind) && (object.width <= 0 || object.height <= 0)) {
      throw new InputError(`${place}: a ${kind} must be a rectangle.`);
    }
    if (Math.max(box.width, box.height) > LARGEST * TILE) {
      throw new InputError(`${place}: an object may be up to ${LARGEST} tiles across.`);
    }
    const properties = parseData(propertiesSchema, object.properties, place);
    return { id, kind, name: object.name.slice(0, 80), ...box, ...properties };
  };
  return map.objects.filter((object) => object.class !== '').map(read);
}

/** In the rules' pixels. A point stands for a tile whose feet are there. */
export function boxOf(map: TiledMap, object: MapObject): Box {
  const across = TILE / map.tileWidth;
  const down = TILE / map.tileHeight;
  const [x, y] = [object.x * across, object.y * down];
  if (object.width > 0 && object.height > 0) {
    return { x, y, width: object.width * across, height: object.height * down };
  }
  return { x: x - TILE / 2, y: y - TILE, width: TILE, height: TILE };
}

export function isPresent({ when }: Thing, turned: boolean): boolean {
  return when === 'always' || turned === (when === 'after');
}
