// The effects that remove and move marks. None of them reopens a board or makes a line.
import { PUBLIC } from '../../../engine/index.ts';
import type { Emit } from './events.ts';
import {
  BESIDE,
  boardOf,
  cellAt,
  COMPLETING,
  has,
  members,
  NTH,
  RAYS,
  SIZE,
  spotOf,
} from './grid.ts';
import { holds, NONE, type State } from './state.ts';

type Reach = 'beside' | 'neighbours' | 'opposite' | 'last';

/** The spots that the effect clears on each board in its reach, as a mask. */
function spotsInReach(state: State, cell: number, reach: Reach): number {
  switch (reach) {
    case 'beside':
      return BESIDE[spotOf(cell)];
    case 'neighbours':
      return 1 << spotOf(cell);
    case 'opposite':
      return 1 << (8 - spotOf(cell));
    case 'last':
      return 1 << spotOf(state.players[state.turn ^ 1].lastCell);
  }
}

/** The boards on which the effect could find a mark, as a mask. */
function boardsInReach(state: State, cell: number, reach: Reach): number {
  switch (reach) {
    case 'beside':
      return 1 << boardOf(cell);
    case 'neighbours':
      return BESIDE[boardOf(cell)];
    case 'opposite':
      return 1 << (8 - boardOf(cell));
    case 'last': {
      const { lastCell } = state.players[state.turn ^ 1];
      return lastCell === NONE ? 0 : 1 << boardOf(lastCell);
    }
  }
}

export function canRemove(state: State, cell: number, reach: Reach, wins: boolean): boolean {
  const closed = state.closed | (wins ? 1 << boardOf(cell) : 0);
  const boards = boardsInReach(state, cell, reach) & ~closed;
  const spots = spotsInReach(state, cell, reach);
  const { marks } = state.players[state.turn ^ 1];
  for (let index = 0; index < SIZE[boards]; index++) {
    if ((marks[NTH[boards * 9 + index]] & spots) !== 0) return true;
  }
  return false;
}

export function remove(state: State, cell: number, reach: Reach, emit?: Emit): void {
  const seat = state.turn ^ 1;
  const { marks } = state.players[seat];
  const boards = boardsInReach(state, cell, reach) & ~state.closed;
  const spots = spotsInReach(state, cell, reach);
  for (let index = 0; index < SIZE[boards]; index++) {
    const board = NTH[boards * 9 + index];
    const victims = marks[board] & spots;
    marks[board] &= ~victims;
    state.empty[board] |= victims;
    if (!emit) continue;
    for (const spot of members(victims))
      emit({ type: 'removed', seat, cell: cellAt(board, spot) }, PUBLIC);
  }
}

/** The closed boards that the mover didn't win. Its marks there are of no more use. */
function lostBoards(state: State): number {
  return state.closed & ~state.players[state.turn].won;
}

/** The mark that would be pulled to the first cell of the ray, or `NONE`. */
function pulledAlong(state: State, cell: number, ray: readonly number[]): number {
  if (ray.length < 2) return NONE;
  const player = state.players[state.turn];
  const board = boardOf(ray[0]);
  const marks = player.marks[board] | (board === boardOf(cell) ? 1 << spotOf(cell) : 0);
  const landings = state.empty[board] & ~COMPLETING[marks];
  if (!has(landings, spotOf(ray[0]))) return NONE;
  for (let step = 1; step < ray.length; step++) {
    if (holds(player, ray[step]) && has(lostBoards(state), boardOf(ray[step]))) return ray[step];
  }
  return NONE;
}

export function canPull(state: State, cell: number): boolean {
  return (
    lostBoards(state) !== 0 && RAYS[cell].some((ray) => pulledAlong(state, cell, ray) !== NONE)
  );
}

export function pull(state: State, cell: number, emit?: Emit): void {
  const { marks } = state.players[state.turn];
  for (const ray of RAYS[cell]) {
    const from = pulledAlong(state, cell, ray);
    if (from === NONE) continue;
    const to = ray[0];
    marks[boardOf(from)] &= ~(1 << spotOf(from));
    marks[boardOf(to)] |= 1 << spotOf(to);
    state.empty[boardOf(to)] &= ~(1 << spotOf(to));
    emit?.({ type: 'moved', seat: state.turn, from, to }, PUBLIC);
  }
}
