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
const ARCH = 85;
/** Below this zoom, words and lanes keep their size on the screen. */
const LEGIBLE_ZOOM = 0.46;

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

const PITCH = { x: 370, y: 430 };

/** Clockwise round the edge of a grid, which leaves its middle to the lanes. */
function circuit(zones: number, columns: number): Spots {
  const rows = Math.max(2, Math.ceil(zones / 2) - columns + 2);
  const [right, bottom] = [columns - 1, rows - 1];
  return Array.from({ length: zones }, (_, zone) => {
    const back = zone - right - bottom;
    const column = back < 0 ? Math.min(zone, right) : Math.max(0, right - back);
    const row = back < 0 ? Math.max(0, zone - right) : bottom - Math.max(0, back - right);
    return [column * PITCH.x, row * PITCH.y];
  });
}

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The arrangement that is drawn largest in a frame. A wide one is preferred. */
export function layoutFor(zones: number, lanes: readonly (readonly number[])[], frame: Size) {
  const arrangements =
    zones <= WIDE.length
      ? [WIDE[zones - 1], TALL[zones - 1]]
      : Array.from({ length: Math.ceil(zones / 2) - 1 }, (_, fewer) =>
          circuit(zones, Math.ceil(zones / 2) - fewer),
        );
  return arrangements
    .map((spots) => layoutOf(spots, lanes, frame))
    .reduce((best, next) => (next.zoom > 1.1 * best.zoom ? next : best));
}

function layoutOf(spots: Spots, lanes: readonly (readonly number[])[], frame: Size) {
  const points = spots.map(([x, y]) => ({ x, y }));
  const centre = points.reduce((total, { x }) => total + x, 0) / spots.length;
  const berthOf = (zone: number): Point => ({ x: points[zone].x, y: points[zone].y - HOVER });
  const midway = (from: number, to: number): Point => {
    const [start, end] = [berthOf(from), berthOf(to)];
    const bow = start.x === end.x ? (start.x > centre ? BOW : -BOW) : 0;
    // A lane that passes over a zone in its own row arches, so that it isn't taken for two.
    const passes = points.some(
      ({ x, y }) => start.y === end.y && y - HOVER === start.y && (x - start.x) * (x - end.x) < 0,
    );
    return { x: (start.x + end.x) / 2 + bow, y: (start.y + end.y) / 2 - (passes ? ARCH : 0) };
  };
  const xs = [
    ...points.flatMap(({ x }) => [x - CELL.half, x + CELL.half]),
    ...lanes.flatMap(([from, to]) => [midway(from, to).x - 60, midway(from, to).x + 60]),
  ];
  const ys = points.flatMap(({ y }) => [y - CELL.above - 20, y + CELL.below]);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const zoom = Math.min(frame.width / width, frame.height / height);
  const boost = zoom > 0 ? Math.max(1, LEGIBLE_ZOOM / zoom) : 1;
  return { points, berthOf, midway, zoom, boost, viewBox: `${left} ${top} ${width} ${height}` };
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
