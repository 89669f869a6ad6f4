import type { Box, Point } from '../../content/home.ts';

/** Polynomials, since the built-in sine differs between browsers. */
function sine(degrees: number): number {
  const wrapped = degrees - 360 * Math.round(degrees / 360);
  const folded = Math.abs(wrapped) > 90 ? Math.sign(wrapped) * 180 - wrapped : wrapped;
  const radians = (folded * Math.PI) / 180;
  const square = radians * radians;
  return (
    radians * (1 - (square / 6) * (1 - (square / 20) * (1 - (square / 42) * (1 - square / 72))))
  );
}

/** 0° is east, and 90° south. */
export function ahead(from: Point, degrees: number, metres: number): Point {
  return { x: from.x + sine(degrees + 90) * metres, y: from.y + sine(degrees) * metres };
}

export function distance(one: Point, other: Point): number {
  const [east, south] = [one.x - other.x, one.y - other.y];
  return Math.sqrt(east * east + south * south);
}

export function nearestIn(box: Box, { x, y }: Point): Point {
  return {
    x: Math.min(Math.max(x, box.x), box.x + box.width),
    y: Math.min(Math.max(y, box.y), box.y + box.height),
  };
}

export const isInside = (box: Box, point: Point) => distance(nearestIn(box, point), point) === 0;
