import type { Seat } from '../../../engine/index.ts';
import { HEADINGS, lineFrom, type Line } from './move.ts';
import { pointOf, tileAt } from './rings.ts';

/** Pushes each line of the seat's marks that has this length and passes through the tile. */
export function pushLinesThrough(
  marks: readonly number[],
  tile: number,
  seat: Seat,
  length: number,
  out: Line[],
): void {
  const { x, y } = pointOf(tile);
  for (let heading = 0; heading < HEADINGS.length; heading++) {
    const step = HEADINGS[heading];
    let behind = 0;
    while (
      behind < length - 1 &&
      holds(marks, seat, x - step.x * (behind + 1), y - step.y * (behind + 1))
    ) {
      behind++;
    }
    let ahead = 0;
    while (
      ahead < length - 1 &&
      holds(marks, seat, x + step.x * (ahead + 1), y + step.y * (ahead + 1))
    ) {
      ahead++;
    }
    for (let back = behind; back + ahead >= length - 1; back--) {
      out.push(lineFrom(tileAt(x - step.x * back, y - step.y * back), heading, length));
    }
  }
}

function holds(marks: readonly number[], seat: Seat, x: number, y: number): boolean {
  const tile = tileAt(x, y);
  return tile < marks.length && marks[tile] === seat;
}
