// Tiles are numbered outwards from the origin, ring by ring and clockwise from each ring's top left,
// so the board grows by appending, and no tile's number ever changes. x runs right, and y down.

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** How many tiles a board has whose outermost ring is this far from the origin. */
export const tilesWithin = (radius: number): number => (2 * radius + 1) * (2 * radius + 1);

export const radiusOf = (x: number, y: number): number => Math.max(Math.abs(x), Math.abs(y));

export function tileAt(x: number, y: number): number {
  const radius = radiusOf(x, y);
  if (radius === 0) return 0;
  const first = tilesWithin(radius - 1);
  if (y === -radius) return first + radius + x;
  if (x === radius) return first + 3 * radius + y;
  return y === radius ? first + 5 * radius - x : first + 7 * radius - y;
}

export function pointOf(tile: number): Point {
  if (tile === 0) return { x: 0, y: 0 };
  // A square root is exact on every engine, unlike `pow` and its kin.
  const radius = (Math.floor(Math.sqrt(tile)) + 1) >> 1;
  const place = tile - tilesWithin(radius - 1);
  if (place < 2 * radius) return { x: place - radius, y: -radius };
  if (place < 4 * radius) return { x: radius, y: place - 3 * radius };
  if (place < 6 * radius) return { x: 5 * radius - place, y: radius };
  return { x: -radius, y: 7 * radius - place };
}

/** The tiles of one ring, and none from inside it. */
export function ringTiles(radius: number): number[] {
  const first = tilesWithin(radius - 1);
  return Array.from({ length: tilesWithin(radius) - first }, (_, place) => first + place);
}
