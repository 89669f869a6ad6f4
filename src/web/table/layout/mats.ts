// The room that a seat's mat needs, and the order of the mats.
import { heightOf, type Area } from '../pack.ts';
import type { Parts } from '../parts.ts';
import type { Detail, MatBox, Screen } from './screen.ts';

const HEAD_LINE = 25;
const HEAD_WIDTH = 138;
export const NAME_WIDTH = 56;
export const MAT_PADDING = 12;

/** The near seat's hand is no part of its mat. */
export function areaOf(parts: Parts, seat: number, detail: Detail, isNear: boolean): Area {
  const members = parts.of(seat).filter((part) => !isNear || part !== parts.fanOf(seat));
  if (detail === 'own' || detail === 'rival') return { parts, standing: detail, members };
  return {
    parts,
    standing: 'brief',
    members: members.filter(({ kind }) => detail === 'brief' && kind !== 'board'),
  };
}

/** Clockwise from the near seat's left. */
export const rivalsOf = ({ parts: { manifest }, near }: Screen) =>
  Array.from({ length: manifest.seats - 1 }, (_, step) => (near + step + 1) % manifest.seats);

export function headHeight({ counters }: Screen, name: number, room: number): number {
  let [lines, used] = [1, name];
  for (const counter of counters) {
    if (used + counter > room) [lines, used] = [lines + 1, 0];
    used += counter;
  }
  return lines * HEAD_LINE;
}

/** A wide mat may be lower with its name and counters beside its zones, and not above them. */
export function matPlan(screen: Screen, area: Area, unit: number, width: number) {
  const room = width - MAT_PADDING;
  const body = (across: number) => (area.members.length > 0 ? heightOf(area, unit, across) + 2 : 0);
  const above = headHeight(screen, NAME_WIDTH, room) + body(room);
  const beside =
    room > HEAD_WIDTH * 2
      ? Math.max(headHeight(screen, HEAD_WIDTH, HEAD_WIDTH), body(room - HEAD_WIDTH))
      : Infinity;
  return { height: Math.min(above, beside) + 8, isBeside: beside < above };
}

export function bySeat(screen: Screen, near: MatBox, rivals: readonly MatBox[]): MatBox[] {
  const mats: MatBox[] = [];
  mats[screen.near] = near;
  rivalsOf(screen).forEach((seat, at) => (mats[seat] = rivals[at]));
  return mats;
}
