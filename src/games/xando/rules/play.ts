import { PUBLIC } from '../../../engine/index.ts';
import type { Emit } from './events.ts';
import { ALL, boardOf, cellAt, has, LINE_IN, spotOf } from './grid.ts';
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
  if (code !== 0) carry(table, state, code, cell, emit);
  else if (closes) settle(state, boardOf(cell), emit);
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

/** Runs a power, which may fill any board, or make room on the one that its mark filled. */
export function carry(table: Table, state: State, code: number, cell: number, emit?: Emit): void {
  usePower(table, state, code, cell, emit);
  for (let board = 0; board < 9; board++) {
    if (state.empty[board] === 0) close(state, board, emit);
  }
  checkEnding(state);
}

/** After a plain mark that left its board with nowhere to play. */
export function settle(state: State, board: number, emit?: Emit): void {
  close(state, board, emit);
  checkEnding(state);
}

/** A won board is closed already, so one that closes here is drawn. */
function close(state: State, board: number, emit?: Emit): void {
  if (emit && !has(state.closed, board)) emit({ type: 'boardDrawn', board }, PUBLIC);
  state.closed |= 1 << board;
}

/** A KO outranks a TKO. */
function checkEnding(state: State): void {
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
