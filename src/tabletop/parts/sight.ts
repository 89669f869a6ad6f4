import type { Seat } from '../../engine/rules.ts';
import type { Stage } from '../stage.ts';
import type { Sight } from './types.ts';

/** The set of viewers who see a part's faces. Spectators see only what all do. */
export function viewersOf(
  stage: Stage,
  name: string,
  sight: Sight,
  owner: Seat | undefined,
): number {
  if (sight === 'all') return stage.everyone;
  if (sight === 'none') return 0;
  if (typeof sight !== 'function' && sight !== 'owner' && sight !== 'others') {
    throw new Error(`The faces of ${name} must be all, owner, others, none or a function`);
  }
  if (typeof sight !== 'function' && owner === undefined) {
    throw new Error(`${name} has no owner to see its faces. Declare one for each seat, with each`);
  }
  const sees = (viewer: Seat) =>
    typeof sight === 'function'
      ? sight(viewer, owner ?? 0)
      : (viewer === owner) === (sight === 'owner');
  return stage.seats.reduce((viewers, seat) => viewers | (Number(sees(seat)) << seat), 0);
}

export function unseenRead(reader: Seat, part: string): Error {
  return new Error(
    `The choices of seat ${reader} depend on ${part}, which it can't see. Let it peek first, or choose by place`,
  );
}
