// The floor plan, in metres. x runs east and y south.
export interface Point {
  x: number;
  y: number;
}

export type Box = Readonly<Point & { width: number; height: number }>;

const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });

export const HOME = box(0, 0, 16, 10);

export const ROOMS = {
  living: box(0, 0, 7, 5.5),
  kitchen: box(7, 0, 4.5, 5.5),
  laundry: box(0, 5.5, 6, 4.5),
  bedroom: box(6, 5.5, 5.5, 4.5),
  garden: box(11.5, 0, 4.5, 10),
};

export type RoomId = keyof typeof ROOMS;

export const WALLS = [
  box(-0.1, -0.1, 11.7, 0.2),
  box(-0.1, 9.9, 11.7, 0.2),
  box(-0.1, 0, 0.2, 10),
  box(11.4, 0, 0.2, 10),
  box(6.9, 0, 0.2, 5.5),
  box(0, 5.4, 11.5, 0.2),
  box(5.9, 5.5, 0.2, 4.5),
];

export const FENCES = [box(11.6, -0.1, 4.5, 0.2), box(11.6, 9.9, 4.5, 0.2), box(15.9, 0, 0.2, 10)];

export const FURNITURE = {
  sofa: box(1.9, 0.1, 3.2, 1.1),
  shelf: box(6.3, 0.1, 0.6, 1.9),
  pot: box(0.1, 0.1, 0.9, 0.9),
  counter: box(7.1, 0.1, 4.3, 1.1),
  table: box(8.3, 3, 2, 1.4),
  bed: box(9.6, 5.6, 1.8, 2.5),
  pond: box(13.35, 3.6, 0.8, 2.8),
};

export const SOLIDS: readonly Box[] = [...WALLS, ...FENCES, ...Object.values(FURNITURE)];

export const FLOWERS: readonly Point[] = [
  { x: 12.3, y: 7.2 },
  { x: 12.3, y: 5.6 },
  { x: 12.3, y: 4 },
  { x: 12.3, y: 2.4 },
  { x: 15.2, y: 3.4 },
  { x: 15.2, y: 5 },
  { x: 15.2, y: 6.6 },
];

/** How moist each flower's soil is at the start. */
export const SOIL = [0.15, 0.8, 0.1, 0.2, 0.15, 0.8, 0.1];

export const BELT = { from: 0.6, to: 5.2, y: 7.3, gap: 1.1 };

export const COLOURS = ['red', 'green', 'blue', 'yellow'] as const;
export type Colour = (typeof COLOURS)[number];

/** The socks come in this order, over and over. */
export const WASH: readonly Colour[] = [
  'red',
  'blue',
  'green',
  'red',
  'yellow',
  'green',
  'blue',
  'red',
  'green',
  'yellow',
];

/** The cat strolls between the rug and the cushion under the lamp, and rests at each. */
export const CAT = {
  rug: { x: 10.4, y: 9.1 },
  cushion: { x: 7.75, y: 9.1 },
  radius: 0.3,
  walk: 2,
  rest: 3,
};

/** The pan smokes from `from` to `to` seconds of every `every`. Rates are a second. */
export const PAN = { every: 20, from: 3, to: 7, smoke: 0.28, clearing: 0.08 };

/** In °C. The bedroom loses this share of its lead over the outside each second. */
export const WEATHER = { start: 14, outside: 10, loss: 0.08, scale: 40 };
