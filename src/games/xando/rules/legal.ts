import { boardOf, cellAt, COMPLETING, has, NTH, SIZE, spotOf } from './grid.ts';
import { cellName, cellOf, moveOf, powerCodeOf, type Move } from './move.ts';
import { canCarry, meetsCondition, wouldBeCancelled } from './powers.ts';
import { ANYWHERE, type State } from './state.ts';
import type { Table } from './table.ts';

/** The spots of a board that the mover could mark if sent there. */
export function markable(state: State, board: number): number {
  const empty = state.empty[board];
  return state.extraTurn ? empty & ~COMPLETING[state.players[state.turn].marks[board]] : empty;
}

export function pushMoves(table: Table, state: State, out: Move[]): void {
  const hand = table.hands[state.turn];
  const { uses } = state.players[state.turn];
  const free = state.sentTo === ANYWHERE;
  const lastBoard = free ? 8 : state.sentTo;
  for (let board = free ? 0 : state.sentTo; board <= lastBoard; board++) {
    const spots = markable(state, board);
    for (let index = 0; index < SIZE[spots]; index++) {
      const cell = cellAt(board, NTH[spots * 9 + index]);
      out.push(moveOf(cell));
      for (let slot = 0; slot < hand.length && !state.extraTurn; slot++) {
        const power = hand[slot];
        if (uses[slot] > 0 && canCarry(state, power, cell)) out.push(moveOf(cell, power.code));
      }
    }
  }
}

export const BOARD_NAMES: readonly string[] = [
  'top left',
  'top',
  'top right',
  'left',
  'centre',
  'right',
  'bottom left',
  'bottom',
  'bottom right',
];

const CONDITIONS = {
  always: 'can be made',
  blocks: 'blocks two in a row',
  threatens: 'makes two in a row',
  wins: 'wins a board',
  exposes: 'would hand your opponent a board or a free choice',
} as const;

/** Why a move that `pushMoves` doesn't list is illegal. */
export function whyIllegal(table: Table, state: State, move: Move): string {
  const cell = cellOf(move);
  const code = powerCodeOf(move);
  if (!Number.isInteger(move) || move < 0 || cell > 80 || code > table.powers.length) {
    return 'That is not a XANDO move.';
  }
  const board = boardOf(cell);
  if (has(state.closed, board)) return `The ${BOARD_NAMES[board]} board is closed.`;
  if (!has(state.empty[board], spotOf(cell))) return `${cellName(cell)} is already marked.`;
  if (state.sentTo !== ANYWHERE && board !== state.sentTo) {
    return `You were sent to the ${BOARD_NAMES[state.sentTo]} board.`;
  }
  if (state.extraTurn) return "An extra mark can't win a board or carry a power.";
  if (table.classic) return 'Classic mode has no powers.';
  const power = table.powers[code - 1];
  const slot = table.hands[state.turn].indexOf(power);
  if (slot < 0) return `${power.name} is not in your deck.`;
  if (state.players[state.turn].uses[slot] === 0) return `${power.name} has no uses left.`;
  if (!meetsCondition(state, power, cell)) {
    return `${power.name} needs a mark that ${CONDITIONS[power.when]}.`;
  }
  if (wouldBeCancelled(state, cell)) return 'A ward would cancel that mark and its power.';
  return `${power.name} would do nothing on ${cellName(cell)}.`;
}
