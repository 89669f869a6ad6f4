// Where things stand on the star map. A zone's point is the middle of its landing deck.

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The room that a zone needs around its point, with a ship above it. */
const CELL = { half: 162, above: 215, below: 172 };
const HOVER = 135;
/** How far a lane between two zones, one above the other, swings out to miss them. */
const BOW = 185;

type Spots = readonly (readonly [x: number, y: number])[];

// prettier-ignore
const WIDE: readonly Spots[] = [
  [[0, 0]], [[0, 0], [520, 0]], [[0, 0], [370, 170], [740, 0]],
  [[0, 185], [440, 0], [440, 375], [880, 185]],
];
// prettier-ignore
const TALL: readonly Spots[] = [
  [[0, 0]], [[0, 0], [330, 110]], [[0, 0], [380, 185], [0, 375]],
  [[0, 0], [400, 0], [0, 375], [400, 375]],
];

function ring(zones: number, wide: boolean): Spots {
  const radius = 260 / Math.sin(Math.PI / zones);
  return Array.from({ length: zones }, (_, zone) => {
    const angle = (2 * Math.PI * zone) / zones;
    return [-Math.cos(angle) * radius * (wide ? 1.4 : 0.9), -Math.sin(angle) * radius * 0.8];
  });
}

export function layoutOf(zones: number, wide: boolean, lanes: readonly (readonly number[])[]) {
  const spots = (wide ? WIDE : TALL).at(zones - 1) ?? ring(zones, wide);
  const points = spots.map(([x, y]) => ({ x, y }));
  const centre = points.reduce((total, { x }) => total + x, 0) / zones;
  const berthOf = (zone: number): Point => ({ x: points[zone].x, y: points[zone].y - HOVER });
  const midway = (from: number, to: number): Point => {
    const [start, end] = [berthOf(from), berthOf(to)];
    const bow = start.x === end.x ? (start.x > centre ? BOW : -BOW) : 0;
    return { x: (start.x + end.x) / 2 + bow, y: (start.y + end.y) / 2 };
  };
  const xs = [
    ...points.flatMap(({ x }) => [x - CELL.half, x + CELL.half]),
    ...lanes.flatMap(([from, to]) => [midway(from, to).x - 60, midway(from, to).x + 60]),
  ];
  const ys = points.flatMap(({ y }) => [y - CELL.above - 20, y + CELL.below]);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  return { points, berthOf, midway, width, height, viewBox: `${left} ${top} ${width} ${height}` };
}

export type Layout = ReturnType<typeof layoutOf>;

export const at = ({ x, y }: Point) => `translate(${x} ${y})`;

export interface Piece {
  readonly type: number;
  /** Its place among those of its type. */
  readonly nth: number;
  /** More than 1 for a stack. */
  readonly count: number;
}

/** One piece an item, or else, if there are more than `most`, one stack a type. */
export function piecesOf(manifest: readonly number[], most: number): Piece[] {
  const stacked = manifest.reduce((total, count) => total + count, 0) > most;
  return manifest.flatMap((count, type) => {
    if (stacked) return count > 0 ? [{ type, nth: 0, count }] : [];
    return Array.from({ length: count }, (_, nth) => ({ type, nth, count: 1 }));
  });
}

/** Where the pieces of a deck stand: in one row, or in two when there are many. */
export function standingPlace(index: number, pieces: number): Point & { scale: number } {
  const back = pieces > 4 ? Math.ceil(pieces / 2) : 0;
  const inBack = index < back;
  const row = inBack ? back : pieces - back;
  const gap = Math.min(back > 0 ? 72 : 76, 256 / Math.max(row, back));
  const stagger = back > 0 && pieces % 2 === 0 ? (inBack ? -0.22 : 0.22) : 0;
  const x = ((inBack ? index : index - back) - (row - 1) / 2 + stagger) * gap;
  const y = back === 0 ? 10 : inBack ? -14 : 24;
  return { x, y, scale: Math.min(back > 0 ? 0.66 : 0.82, gap / 84) };
}
