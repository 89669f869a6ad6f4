import type { ReactNode } from 'react';
import type { Floor } from '../rules/floor.ts';
import { roomName } from '../rules/names.ts';

interface PlanProps {
  readonly floor: Floor;
  readonly door: (position: number) => ReactNode;
}

/** Every door of the floor at a glance, from left to right, under the name of its room. */
export function Plan({ floor, door }: PlanProps) {
  return (
    <div className="zulzo-plan">
      {Array.from({ length: floor.rooms }, (_, room) => (
        <div key={room} role="group" aria-label={`Doors of the ${roomName(floor, room)}`}>
          <small>{roomName(floor, room)}</small>
          <div>{floor.doors.map((one, position) => one.room === room && door(position))}</div>
        </div>
      ))}
    </div>
  );
}
