import type { Point } from '../rules/rings.ts';

export function samePoint(first: Point | undefined, second: Point | undefined): boolean {
  return first?.x === second?.x && first?.y === second?.y;
}
