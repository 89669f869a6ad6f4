// The effects that remove and move marks. None of them touches a closed board or makes a line.
import { PUBLIC } from '../../../engine/index.ts';
import type { Emit } from './events.ts';
import { BESIDE, boardOf, cellAt, COMPLETING, has, RAYS, spotOf } from './grid.ts';
import { holds, NONE, type State } from './state.ts';

type Reach = 'beside' | 'neighbours' | 'last';

/** The enemy marks on `board` that a mark at `cell` would remove, as a mask. */
function victimsOn(state: State, board: number, cell: number, reach: Reach): number {
  if (has(state.closed, board)) return 0;
  const enemy = state.players[state.turn ^ 1];
  switch (reach) {
    case 'beside':
      return board === boardOf(cell) ? enemy.marks[board] & BESIDE[spotOf(cell)] : 0;
    case 'neighbours':
      return has(BESIDE[boardOf(cell)], board) ? enemy.marks[board] & (1 << spotOf(cell)) : 0;
    case 'last':
      if (enemy.lastCell === NONE || board !== boardOf(enemy.lastCell)) return 0;
      return enemy.marks[board] & (1 << spotOf(enemy.lastCell));
  }
}

export function canRemove(state: State, cell: number, reach: Reach, wins: boolean): boolean {
  for (let board = 0; board < 9; board++) {
    const closing = wins && board === boardOf(cell);
    if (!closing && victimsOn(state, board, cell, reach) !== 0) return true;
  }
  return false;
}

export function remove(state: State, cell: number, reach: Reach, emit?: Emit): void {
  const seat = state.turn ^ 1;
  for (let board = 0; board < 9; board++) {
    const victims = victimsOn(state, board, cell, reach);
    if (victims === 0) continue;
    state.players[seat].marks[board] &= ~victims;
    state.empty[board] |= victims;
    for (let spot = 0; emit && spot < 9; spot++) {
      if (has(victims, spot)) emit({ type: 'removed', seat, cell: cellAt(board, spot) }, PUBLIC);
    }
  }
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
    if (holds(player, ray[step]) && !has(state.closed, boardOf(ray[step]))) return ray[step];
  }
  return NONE;
}

export function canPull(state: State, cell: number): boolean {
  return RAYS[cell].some((ray) => pulledAlong(state, cell, ray) !== NONE);
}

export function pull(state: State, cell: number, emit?: Emit): void {
  const { marks } = state.players[state.turn];
  for (const ray of RAYS[cell]) {
    const from = pulledAlong(state, cell, ray);
    if (from === NONE) continue;
    const to = ray[0];
    marks[boardOf(from)] &= ~(1 << spotOf(from));
    marks[boardOf(to)] |= 1 << spotOf(to);
    state.empty[boardOf(from)] |= 1 << spotOf(from);
    state.empty[boardOf(to)] &= ~(1 << spotOf(to));
    emit?.({ type: 'moved', seat: state.turn, from, to }, PUBLIC);
  }
}
