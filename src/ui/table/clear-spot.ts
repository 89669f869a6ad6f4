// Where an enlarged piece hides the least of what a player needs.

export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Obstacle extends Rect {
  /** What it costs to cover it. */
  readonly weight: number;
}

type Size = Pick<Rect, 'width' | 'height'>;

/** The weights of what may be covered. The piece that is enlarged counts as `vital`. */
export const WEIGHTS = { vital: 10_000, sharedCounter: 200, counter: 30, choice: 25, other: 5 };

const MARGIN = 6;
/** A smaller picture is harder to read, so each scale has its cost. */
const SCALES = [
  [1, 0],
  [0.86, 18],
  [0.74, 45],
];
/** Of being a picture's height away from its piece. */
const DISTANCE_COST = 12;

const overlap = (from: number, size: number, otherFrom: number, otherSize: number) =>
  Math.max(0, Math.min(from + size, otherFrom + otherSize) - Math.max(from, otherFrom));

/** Half a number is no number, so a sliver costs half as much as the whole. */
function coverCost(spot: Rect, { left, top, width, height, weight }: Obstacle): number {
  const area =
    overlap(spot.left, spot.width, left, width) * overlap(spot.top, spot.height, top, height);
  return area > 0 ? (weight * (1 + area / (width * height))) / 2 : 0;
}

/** Along one axis: in line with the piece, or just clear of something. */
function startsOf(spans: readonly number[][], size: number, room: number): Set<number> {
  const [[from, length]] = spans;
  const clear = spans.flatMap(([at, extent]) => [at - size - MARGIN, at + extent + MARGIN]);
  const within = (start: number) => Math.max(MARGIN, Math.min(room - size - MARGIN, start));
  return new Set([from + (length - size) / 2, ...clear].map((start) => Math.round(within(start))));
}

export function clearSpot(
  piece: Rect,
  full: Size,
  screen: Size,
  others: readonly Obstacle[],
): Rect {
  // A piece that is chosen rises a little.
  const raised = { ...piece, top: piece.top - MARGIN, height: piece.height + MARGIN };
  const obstacles = [{ ...raised, weight: WEIGHTS.vital }, ...others];
  const columns = obstacles.map(({ left, width }) => [left, width]);
  const rows = obstacles.map(({ top, height }) => [top, height]);
  let best = { spot: { left: MARGIN, top: MARGIN, ...full }, cost: Infinity };
  for (const [scale, scaleCost] of SCALES) {
    const [width, height] = [full.width * scale, full.height * scale];
    const tops = startsOf(rows, height, screen.height);
    for (const left of startsOf(columns, width, screen.width)) {
      for (const top of tops) {
        const spot = { left, top, width, height };
        const distance = Math.hypot(
          left + width / 2 - piece.left - piece.width / 2,
          top + height / 2 - piece.top - piece.height / 2,
        );
        const least = scaleCost + (DISTANCE_COST * distance) / height;
        if (least >= best.cost) continue;
        const cost = obstacles.reduce((sum, one) => sum + coverCost(spot, one), least);
        if (cost < best.cost) best = { spot, cost };
      }
    }
  }
  return best.spot;
}
