import type { Event } from './events.ts';
import type { Move } from './move.ts';
import { play } from './play.ts';
import { cloneState, type State } from './state.ts';
import type { Table } from './table.ts';

export interface Preview {
  readonly after: State;
  readonly events: readonly Event[];
}

/** What a legal move would do, found by making it on a copy. */
export function preview(table: Table, state: State, move: Move): Preview {
  const after = cloneState(state);
  const events: Event[] = [];
  play(table, after, move, (event) => events.push(event));
  return { after, events };
}
