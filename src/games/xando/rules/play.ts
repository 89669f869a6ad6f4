import { PUBLIC } from '../../../engine/index.ts';
import type { Emit } from './events.ts';
import { ALL, boardOf, has, LINE_IN, spotOf } from './grid.ts';
import { hurt } from './health.ts';
import { markable } from './legal.ts';
import { cellOf, powerCodeOf, type Move } from './move.ts';
import { usePower } from './powers.ts';
import { ANYWHERE, bountyOn, emptySpots, NONE, type Ending, type State } from './state.ts';
import type { Table } from './table.ts';

/** One whole move: the mark, then its power, then the check for an ending, then the next turn. */
export function play(table: Table, state: State, move: Move, emit?: Emit): void {
  const cell = cellOf(move);
  const board = boardOf(cell);
  const closedBefore = state.closed;
  state.extraTurn = false;
  state.sentTo = spotOf(cell);
  mark(table, state, cell, emit);
  const code = powerCodeOf(move);
  if (code === 0) {
    closeIfFull(state, board, emit);
  } else {
    usePower(table, state, code, cell, emit);
    for (let other = 0; other < 9; other++) closeIfFull(state, other, emit);
  }
  if ((code !== 0 || state.closed !== closedBefore) && checkEnding(state)) return;
  passTurn(state, emit);
}

function mark(table: Table, state: State, cell: number, emit?: Emit): void {
  const seat = state.turn;
  const player = state.players[seat];
  const board = boardOf(cell);
  const marks = player.marks[board] | (1 << spotOf(cell));
  const wins = LINE_IN[marks] !== 0;
  if (wins && has(state.players[seat ^ 1].wards, board)) return breakWard(state, cell, emit);
  player.marks[board] = marks;
  player.lastCell = cell;
  emit?.({ type: 'marked', seat, cell }, PUBLIC);
  if (wins) winBoard(table, state, board, emit);
}

function breakWard(state: State, cell: number, emit?: Emit): void {
  const seat = state.turn;
  state.players[seat ^ 1].wards &= ~(1 << boardOf(cell));
  state.players[seat].lastCell = NONE;
  emit?.({ type: 'cancelled', seat, cell }, PUBLIC);
}

function winBoard(table: Table, state: State, board: number, emit?: Emit): void {
  const seat = state.turn;
  const player = state.players[seat];
  player.won |= 1 << board;
  state.closed |= 1 << board;
  emit?.({ type: 'boardWon', seat, board }, PUBLIC);
  hurt(state, seat ^ 1, table.boardDamage, 'board', emit);
  hurt(state, seat ^ 1, bountyOn(player, board), 'bounty', emit);
}

function closeIfFull(state: State, board: number, emit?: Emit): void {
  if (emptySpots(state, board) !== 0 || has(state.closed, board)) return;
  state.closed |= 1 << board;
  emit?.({ type: 'boardDrawn', board }, PUBLIC);
}

function checkEnding(state: State): boolean {
  const seat = state.turn;
  const player = state.players[seat];
  const enemy = state.players[seat ^ 1];
  if (LINE_IN[player.won] !== 0) return end(state, 'ko', seat);
  if (enemy.health === 0) return end(state, 'tko', seat);
  if (state.closed !== ALL) return false;
  if (player.health === enemy.health) return end(state, 'draw', NONE);
  return end(state, 'health', player.health > enemy.health ? seat : seat ^ 1);
}

function end(state: State, ending: Ending, winner: number): true {
  state.ending = ending;
  state.winner = winner;
  state.extraTurn = false;
  state.sentTo = ANYWHERE;
  return true;
}

function passTurn(state: State, emit?: Emit): void {
  if (state.extraTurn && (state.sentTo === ANYWHERE || markable(state, state.sentTo) === 0)) {
    state.extraTurn = false;
  }
  if (!state.extraTurn) {
    state.turn ^= 1;
    const next = state.players[state.turn];
    if (next.anchor !== NONE) {
      if (!has(state.closed, next.anchor)) state.sentTo = next.anchor;
      next.anchor = NONE;
    }
    if (state.sentTo !== ANYWHERE && has(state.closed, state.sentTo)) state.sentTo = ANYWHERE;
  }
  emit?.(
    { type: 'sent', seat: state.turn, board: state.sentTo, extraTurn: state.extraTurn },
    PUBLIC,
  );
}
