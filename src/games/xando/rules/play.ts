import { PUBLIC } from '../../../engine/index.ts';
import type { Emit } from './events.ts';
import { ALL, boardOf, cellAt, has, LINE_IN, members, spotOf } from './grid.ts';
import { hurt } from './health.ts';
import { markable } from './legal.ts';
import { cellOf, powerCodeOf, type Move } from './move.ts';
import { usePower } from './powers.ts';
import { ANYWHERE, bountyOn, NONE, type Ending, type State } from './state.ts';
import type { Table } from './table.ts';

// The compiler folds a module's own constants into the code, but not imported ones.
const LINES = LINE_IN;

/** One whole move: the mark, then its power, then the check for an ending, then the next turn. */
export function play(table: Table, state: State, move: Move, emit?: Emit): void {
  const cell = cellOf(move);
  const code = powerCodeOf(move);
  const closes = mark(table, state, boardOf(cell), spotOf(cell), emit);
  if (code !== 0) usePower(table, state, code, cell, emit);
  if (closes || code !== 0) settle(state, emit);
  if (state.ending === null) passTurn(state, emit);
}

/** Makes the mover's mark. Returns whether it leaves the board with nowhere to play. */
export function mark(
  table: Table,
  state: State,
  board: number,
  spot: number,
  emit?: Emit,
): boolean {
  const player = state.players[state.turn];
  const marks = player.marks[board] | (1 << spot);
  state.sentTo = spot;
  state.extraTurn = false;
  if (LINES[marks] !== 0) return markLine(table, state, board, spot, emit);
  player.marks[board] = marks;
  player.lastCell = board * 9 + spot;
  emit?.({ type: 'marked', seat: state.turn, cell: player.lastCell }, PUBLIC);
  return (state.empty[board] &= ~(1 << spot)) === 0;
}

function markLine(table: Table, state: State, board: number, spot: number, emit?: Emit): boolean {
  const seat = state.turn;
  const player = state.players[seat];
  const cell = cellAt(board, spot);
  if (has(state.players[seat ^ 1].wards, board)) {
    breakWard(state, cell, emit);
    return false;
  }
  player.marks[board] |= 1 << spot;
  player.lastCell = cell;
  emit?.({ type: 'marked', seat, cell }, PUBLIC);
  winBoard(table, state, board, emit);
  return true;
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
  state.empty[board] = 0;
  state.closed |= 1 << board;
  emit?.({ type: 'boardWon', seat, board }, PUBLIC);
  hurt(state, seat ^ 1, table.boardDamage, 'board', emit);
  hurt(state, seat ^ 1, bountyOn(player, board), 'bounty', emit);
}

/** Closes full boards, and ends the match if it is decided. A KO outranks a TKO. */
export function settle(state: State, emit?: Emit): void {
  let unplayable = 0;
  // `empty - 1` is negative for 0 alone, which spares a branch that can't be predicted.
  for (let board = 0; board < 9; board++) unplayable |= ((state.empty[board] - 1) >>> 31) << board;
  if (emit) {
    for (const board of members(unplayable & ~state.closed))
      emit({ type: 'boardDrawn', board }, PUBLIC);
  }
  state.closed = unplayable;

  const seat = state.turn;
  const player = state.players[seat];
  const enemy = state.players[seat ^ 1];
  if (LINES[player.won] !== 0) return end(state, 'ko', seat);
  if (enemy.health === 0) return end(state, 'tko', seat);
  if (state.closed !== ALL) return;
  if (player.health === enemy.health) return end(state, 'draw', NONE);
  end(state, 'health', player.health > enemy.health ? seat : seat ^ 1);
}

function end(state: State, ending: Ending, winner: number): void {
  state.ending = ending;
  state.winner = winner;
  state.extraTurn = false;
  state.sentTo = ANYWHERE;
}

export function passTurn(state: State, emit?: Emit): void {
  if (!state.extraTurn || !keepsExtraTurn(state)) {
    state.turn ^= 1;
    if (state.players[state.turn].anchor >= 0) followAnchor(state);
    if (state.sentTo >= 0 && state.empty[state.sentTo] === 0) state.sentTo = ANYWHERE;
  }
  if (emit) announceTurn(state, emit);
}

/** An extra turn lapses if there is no mark to make where the mover was sent. */
function keepsExtraTurn(state: State): boolean {
  state.extraTurn = state.sentTo !== ANYWHERE && markable(state, state.sentTo) !== 0;
  return state.extraTurn;
}

function followAnchor(state: State): void {
  const player = state.players[state.turn];
  if (!has(state.closed, player.anchor)) state.sentTo = player.anchor;
  player.anchor = NONE;
}

function announceTurn({ turn, sentTo, extraTurn }: State, emit: Emit): void {
  emit({ type: 'sent', seat: turn, board: sentTo, extraTurn }, PUBLIC);
}
