import { TILE_GAP, type Geometry } from '../geometry.ts';
import type { Zone } from './draft.ts';

export interface Spot {
  readonly x: number;
  readonly y: number;
  /** In degrees. */
  readonly turn: number;
  readonly scale: number;
  /** Whether it lies as a square in one of two rows. */
  readonly tiled?: boolean;
}

/** The widest step from card to card, in widths of a card. */
const STEPS = { hand: 0.88, plan: 1.1 };

/** Steps from the middle of a row: six cards run from −2.5 to 2.5. */
export function offsetOf(place: number, count: number): number {
  return place - (count - 1) / 2;
}

/** A crowded row shrinks by up to this much, so that less of each card is covered. */
const LEAST_SHRINK = { hand: 0.9, plan: 0.78 };

function scaleOf(geometry: Geometry, zone: Zone, count: number): number {
  const { width, scale } = geometry[zone];
  const fitting = width / (count * geometry.card * 0.75);
  return Math.max(scale * LEAST_SHRINK[zone], Math.min(scale, fitting));
}

function stepOf(geometry: Geometry, zone: Zone, count: number): number {
  const { width } = geometry[zone];
  const card = geometry.card * scaleOf(geometry, zone, count);
  return Math.min(card * STEPS[zone], (width - card) / Math.max(1, count - 1));
}

/** With less of each card in sight than this many pixels, a fan can't be read or pressed. */
const LEAST_STEP = 52;

/** How many cards the upper and the lower row hold, if the hand is too crowded for a fan. */
function rowsOf(geometry: Geometry, zone: Zone, count: number): number[] | undefined {
  if (geometry.wide || zone === 'plan' || stepOf(geometry, zone, count) >= LEAST_STEP) return;
  return [Math.ceil(count / 2), Math.floor(count / 2)];
}

export function spotOf(geometry: Geometry, zone: Zone, place: number, count: number): Spot {
  const rows = rowsOf(geometry, zone, count);
  if (rows) {
    const row = Number(place >= rows[0]);
    const step = geometry.tile + TILE_GAP;
    const x = geometry.centre + offsetOf(place - row * rows[0], rows[row]) * step;
    return { x, y: geometry.hand.y + offsetOf(row, 2) * step, turn: 0, scale: 1, tiled: true };
  }
  const { y, width } = geometry[zone];
  const scale = scaleOf(geometry, zone, count);
  const across = offsetOf(place, count) * stepOf(geometry, zone, count);
  const bend = zone === 'hand' ? (2 * across) / width : 0;
  return {
    x: geometry.centre + across,
    y: y + bend * bend * geometry.card * 0.16,
    turn: bend * 9,
    scale,
  };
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
