import { fanOut, type Spot as TableSpot } from '../../../../ui/index.ts';
import { TILE_GAP, type Geometry } from '../geometry.ts';
import type { Zone } from './draft.ts';

export interface Spot extends TableSpot {
  readonly scale: number;
  /** Whether it lies as a square in one of two rows. */
  readonly tiled: boolean;
}

/** The widest step from card to card, in widths of a card. */
const STEPS = { hand: 0.88, plan: 1.1 };

/** A crowded row shrinks by up to this much, so that less of each card is covered. */
const LEAST_SHRINK = { hand: 0.9, plan: 0.78 };

function scaleOf(geometry: Geometry, zone: Zone, count: number): number {
  const { width, scale } = geometry[zone];
  const fitting = width / (count * geometry.card * 0.75);
  return Math.max(scale * LEAST_SHRINK[zone], Math.min(scale, fitting));
}

/** With less of each card in sight than this many pixels, a fan can't be read or pressed. */
const LEAST_STEP = 52;

export function spotOf(geometry: Geometry, zone: Zone, place: number, count: number): Spot {
  const { centre: x, card, tile, wide } = geometry;
  const { y, width: room } = geometry[zone];
  const scale = scaleOf(geometry, zone, count);
  const bend = zone === 'hand' ? 1 : 0;
  const fan = fanOut(Math.max(count, place + 1), {
    x,
    y,
    room,
    card: card * scale,
    step: STEPS[zone],
    bend,
  });
  const tiled = !wide && zone === 'hand' && count > 1 && fan[1].x - fan[0].x < LEAST_STEP;
  if (!tiled) return { ...fan[place], width: card, scale, tiled };
  const step = tile + TILE_GAP;
  const rows = { room: Infinity, card: tile, step: step / tile, rows: 2, rowStep: step };
  return { ...fanOut(count, { x, y, ...rows })[place], scale: 1, tiled };
}

export function zoneAt({ hand, plan }: Geometry, y: number): Zone {
  return y < (hand.y + plan.y) / 2 ? 'plan' : 'hand';
}

/** The place nearest to a point, among `count` cards. */
export function placeAt(geometry: Geometry, zone: Zone, x: number, y: number, count: number) {
  const distances = Array.from({ length: count }, (_, place) => {
    const spot = spotOf(geometry, zone, place, count);
    return Math.hypot(spot.x - x, spot.tiled ? spot.y - y : 0);
  });
  return distances.indexOf(Math.min(...distances));
}
