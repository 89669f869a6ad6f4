// Tiled's JSON, as far as it is read. XML gives numbers and flags as text, so both are taken.
import { z } from 'zod';

const number = z.preprocess(
  (value) => (typeof value === 'string' && value.trim() !== '' ? Number(value) : value),
  z.number(),
);
const whole = number.pipe(z.int());
const count = number.pipe(z.int().min(0).max(0x10000000));
const flag = z.preprocess(
  (value) => (value === '0' || value === '1' ? value === '1' : value),
  z.boolean(),
);
const point = z.object({ x: number, y: number });
const text = z.string();

/** In JSON, a list holds items with types of their own, also within a class. */
function plain(value: unknown): unknown {
  if (Array.isArray(value))
    return value.map((item: unknown) =>
      plain(z.object({ value: z.unknown() }).safeParse(item).data?.value ?? item),
    );
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, plain(member)]));
}

const properties = z
  .array(z.object({ name: text, value: z.unknown() }))
  .default([])
  .transform((list) => Object.fromEntries(list.map(({ name, value }) => [name, plain(value)])));

const picture = {
  image: text.optional(),
  imagewidth: count.optional(),
  imageheight: count.optional(),
};
const box = {
  x: number.optional(),
  y: number.optional(),
  width: number.optional(),
  height: number.optional(),
};
/** Tiled 1.9 wrote `class` where earlier and later versions write `type`. */
const classed = { class: text.optional(), type: text.optional() };

export const objectSchema = z.object({
  id: count.optional(),
  template: text.optional(),
  name: text.optional(),
  ...classed,
  ...box,
  rotation: number.optional(),
  visible: flag.optional(),
  gid: number.pipe(z.int().min(0).max(0xffffffff)).optional(),
  ellipse: flag.optional(),
  capsule: flag.optional(),
  point: flag.optional(),
  polygon: z.array(point).optional(),
  polyline: z.array(point).optional(),
  text: z.object({ text }).optional(),
  properties,
});

export const tilesetSchema = z.object({
  name: text.default(''),
  tilewidth: count,
  tileheight: count,
  tilecount: count.optional(),
  columns: count.optional(),
  margin: count.default(0),
  spacing: count.default(0),
  objectalignment: text.default('unspecified'),
  tileoffset: point.default({ x: 0, y: 0 }),
  ...picture,
  properties,
  tiles: z
    .array(
      z.object({
        id: count,
        ...classed,
        ...picture,
        ...box,
        properties,
        animation: z.array(z.object({ tileid: count, duration: count })).default([]),
      }),
    )
    .default([]),
});

const reference = z.looseObject({ firstgid: count.pipe(z.int().min(1)), source: text.optional() });

export const templateSchema = z.object({ tileset: reference.optional(), object: objectSchema });

/** A list of gids is checked as it is decoded, which is much quicker. */
const data = z.union([text, z.custom<readonly unknown[]>(Array.isArray)], {
  error: 'expected tile data',
});

export const layerSchema = z.object({
  type: z.enum(['tilelayer', 'objectgroup', 'imagelayer', 'group'], {
    error: ({ input }) => `unknown layer type ${JSON.stringify(input)?.slice(0, 40)}`,
  }),
  name: text.default(''),
  class: text.default(''),
  visible: flag.default(true),
  opacity: number.default(1),
  offsetx: number.default(0),
  offsety: number.default(0),
  parallaxx: number.default(1),
  parallaxy: number.default(1),
  repeatx: flag.default(false),
  repeaty: flag.default(false),
  ...picture,
  properties,
  width: count.optional(),
  height: count.optional(),
  encoding: z.enum(['csv', 'base64']).default('csv'),
  compression: z.enum(['', 'gzip', 'zlib', 'zstd']).default(''),
  data: data.optional(),
  chunks: z.array(z.object({ x: whole, y: whole, width: count, height: count, data })).optional(),
  objects: z.array(objectSchema).default([]),
  layers: z.array(z.unknown()).default([]),
});

export const mapSchema = z.object({
  orientation: z.literal('orthogonal', {
    error: ({ input }) =>
      typeof input === 'string'
        ? `only orthogonal maps are read, and this one is ${input.slice(0, 40)}`
        : 'it is missing, so this is no Tiled map',
  }),
  width: count,
  height: count,
  infinite: flag.default(false),
  tilewidth: count.pipe(z.int().min(1)),
  tileheight: count.pipe(z.int().min(1)),
  properties,
  tilesets: z.array(reference).default([]),
  layers: z.array(z.unknown()).default([]),
});

export type RawLayer = z.infer<typeof layerSchema>;
export type RawObject = z.infer<typeof objectSchema>;
export type Reference = z.infer<typeof reference>;
