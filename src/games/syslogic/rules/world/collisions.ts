import { CAT, SOLIDS, type Point } from '../../content/home.ts';
import { ahead, distance, nearestIn } from './geometry.ts';
import type { Body, World } from './world.ts';

export const BODY_RADIUS = 0.36;
const TOUCH = 0.005;

function clearance({ cat }: World, point: Point): number {
  let least = distance(cat, point) - CAT.radius;
  for (const solid of SOLIDS) least = Math.min(least, distance(nearestIn(solid, point), point));
  return least;
}

/** How far a circle can travel before it touches something, up to `range`. */
export function sweep(world: World, from: Point, degrees: number, radius: number, range: number) {
  let travelled = 0;
  while (travelled < range) {
    const free = clearance(world, ahead(from, degrees, travelled)) - radius;
    if (free < TOUCH) return travelled;
    travelled += free;
  }
  return range;
}

/** Moves a body ahead. It slides along what it meets. */
export function advance(world: World, body: Body, metres: number): void {
  Object.assign(body, ahead(body, body.heading, metres));
  const wasTouching = body.touching;
  body.touching = false;
  for (const solid of SOLIDS) {
    const nearest = nearestIn(solid, body);
    const gap = distance(nearest, body);
    if (gap >= BODY_RADIUS || gap === 0) continue;
    body.x = nearest.x + ((body.x - nearest.x) * BODY_RADIUS) / gap;
    body.y = nearest.y + ((body.y - nearest.y) * BODY_RADIUS) / gap;
    body.touching = true;
  }
  if (body.touching && !wasTouching) world.events.push('bump');
}
