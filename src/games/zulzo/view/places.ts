// Where everything stands. `x` counts in rooms from the left, and rows from the top.
import type { Floor } from '../rules/floor.ts';

export const ROWS = { wall: 0, door: 1, ground: 2 } as const;

export interface Place {
  readonly id: string;
  readonly type: 'door' | 'source';
  /** Among the floor's doors, or its sources. */
  readonly index: number;
  readonly room: number;
  readonly row: number;
  readonly x: number;
}

/** The share of a room at each side that is left to its pillars. */
const MARGIN = 0.06;

export function placesOf({ doors, sources }: Floor): Place[] {
  const things = [
    ...doors.map(({ room }, index) => ({ type: 'door' as const, index, room, row: ROWS.door })),
    ...sources.map(({ room, type }, index) => {
      return {
        type: 'source' as const,
        index,
        room,
        row: type === 'wall' ? ROWS.wall : ROWS.ground,
      };
    }),
  ];
  return things.map((thing) => {
    const line = things.filter(({ room, row }) => room === thing.room && row === thing.row);
    const share = (line.indexOf(thing) + 0.5) / line.length;
    return {
      ...thing,
      id: `${thing.type}-${thing.index}`,
      x: thing.room + MARGIN + (1 - 2 * MARGIN) * share,
    };
  });
}

export function nearest(places: readonly Place[], x: number): Place | undefined {
  return places.toSorted((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x)).at(0);
}

export type Direction = 'up' | 'down' | 'left' | 'right';

/** Where a step leads: along the row and through the rooms, or to the room's next row. */
export function stepFrom(
  places: readonly Place[],
  from: Place,
  direction: Direction,
): Place | undefined {
  const sign = direction === 'right' || direction === 'down' ? 1 : -1;
  if (direction === 'up' || direction === 'down') {
    return nearest(
      places.filter(({ room, row }) => room === from.room && row === from.row + sign),
      from.x,
    );
  }
  const ahead = places.filter(({ x }) => (x - from.x) * sign > 0);
  const near = ahead.filter(({ room, row }) => row === from.row && Math.abs(room - from.room) <= 1);
  return (
    nearest(near, from.x) ??
    nearest(
      ahead.filter(({ room }) => room !== from.room),
      from.x,
    )
  );
}
