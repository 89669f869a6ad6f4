import type { Geometry } from '../geometry.ts';
import type { Zone } from './draft.ts';

export interface Spot {
  readonly x: number;
  readonly y: number;
  /** In degrees. */
  readonly turn: number;
  readonly scale: number;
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

export function spotOf(geometry: Geometry, zone: Zone, place: number, count: number): Spot {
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

/** The place nearest to `x` in a row of `count` cards. */
export function placeAt(geometry: Geometry, zone: Zone, x: number, count: number): number {
  const place = Math.round((x - geometry.centre) / stepOf(geometry, zone, count) + (count - 1) / 2);
  return Math.max(0, Math.min(count - 1, place));
}
