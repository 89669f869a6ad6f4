// A finger starts a little early, stops a little late and drifts. Places here are in tiles, unrounded.
import type { Point } from '../rules/rings.ts';

const EARLY = 0.6;
const DRIFT = 0.6;
const SHORTEST_LINE = 3;

/** Adding 0 turns -0 into 0. */
export const tileNearest = ({ x, y }: Point): Point => ({
  x: Math.round(x) + 0,
  y: Math.round(y) + 0,
});

/** The tiles that a swipe may be meant to start on: the one under it, and the one just ahead. */
export function swipeStarts(from: Point, to: Point): Point[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const ahead = (start: number, end: number) => start + (EARLY * (end - start)) / length;
  return [from, { x: ahead(from.x, to.x), y: ahead(from.y, to.y) }].map(tileNearest);
}

/** Where a swipe from a mark is meant to end. It may run one tile past a line of marks, and no more. */
export function swipeEnd(anchor: Point, place: Point, isOwn: (tile: Point) => boolean): Point {
  const [across, down] = [place.x - anchor.x, place.y - anchor.y];
  const eighth = Math.PI / 4;
  const angle = Math.round(Math.atan2(down, across) / eighth) * eighth;
  const step = tileNearest({ x: Math.cos(angle), y: Math.sin(angle) });
  const drift = Math.abs(across * Math.sin(angle) - down * Math.cos(angle));
  if (drift > DRIFT) return tileNearest(place);
  const steps = Math.round((across * step.x + down * step.y) / (step.x ** 2 + step.y ** 2));
  const after = (count: number) => ({ x: anchor.x + count * step.x, y: anchor.y + count * step.y });
  return steps >= SHORTEST_LINE && !isOwn(after(steps)) && isOwn(after(steps - 1))
    ? after(steps - 1)
    : after(steps);
}
