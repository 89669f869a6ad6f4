// Search's fast paths. A random move is a uniformly random cell, which carries a random power if
// one is drawn and fits there.
import type { Rng } from '../../../engine/index.ts';
import { playOutClassic } from './classic-playout.ts';
import { cellAt, NTH, SIZE } from './grid.ts';
import { markable } from './legal.ts';
import { moveOf, type Move } from './move.ts';
import { carry, mark, passTurn, settle } from './play.ts';
import { canCarry } from './powers.ts';
import type { State } from './state.ts';
import type { Table } from './table.ts';

// The compiler folds a module's own constants into the code, but not imported ones.
const SIZES = SIZE;
const MEMBERS = NTH;

export function randomMove(table: Table, state: State, rng: Rng): Move {
  const board = state.sentTo >= 0 ? state.sentTo : randomBoard(state, rng);
  const cell = cellAt(board, randomSpot(state, board, rng));
  return moveOf(cell, table.classic ? 0 : randomPower(table, state, cell, rng));
}

/** `randomMove` and `play` in a loop, without packing each move into a number and out again. */
export function playOut(table: Table, state: State, rng: Rng): void {
  if (table.classic) return playOutClassic(table, state, rng);
  while (state.ending === null) {
    const board = state.sentTo >= 0 ? state.sentTo : randomBoard(state, rng);
    const spot = randomSpot(state, board, rng);
    const code = randomPower(table, state, cellAt(board, spot), rng);
    const closes = mark(table, state, board, spot);
    if (code !== 0) carry(table, state, code, cellAt(board, spot));
    else if (closes) settle(state, board);
    if (state.ending === null) passTurn(state);
  }
}

/** A board, as likely as its share of the empty cells. An extra turn is never a free choice. */
function randomBoard({ empty }: State, rng: Rng): number {
  // Running totals, written out so that they stay in registers.
  const upTo1 = SIZES[empty[0]];
  const upTo2 = upTo1 + SIZES[empty[1]];
  const upTo3 = upTo2 + SIZES[empty[2]];
  const upTo4 = upTo3 + SIZES[empty[3]];
  const upTo5 = upTo4 + SIZES[empty[4]];
  const upTo6 = upTo5 + SIZES[empty[5]];
  const upTo7 = upTo6 + SIZES[empty[6]];
  const upTo8 = upTo7 + SIZES[empty[7]];
  const cell = rng.int(upTo8 + SIZES[empty[8]]);
  // Each term is -1 if the cell comes before that total, without a branch that can't be predicted.
  const early = ((cell - upTo1) >> 31) + ((cell - upTo2) >> 31) + ((cell - upTo3) >> 31);
  const middle = ((cell - upTo4) >> 31) + ((cell - upTo5) >> 31) + ((cell - upTo6) >> 31);
  return 8 + early + middle + ((cell - upTo7) >> 31) + ((cell - upTo8) >> 31);
}

function randomSpot(state: State, board: number, rng: Rng): number {
  return randomMember(state.extraTurn ? markable(state, board) : state.empty[board], rng);
}

function randomMember(mask: number, rng: Rng): number {
  return MEMBERS[mask * 9 + rng.int(SIZES[mask])];
}

function randomPower(table: Table, state: State, cell: number, rng: Rng): number {
  const hand = table.hands[state.turn];
  const slot = rng.int(hand.length + 1);
  if (slot === hand.length || state.players[state.turn].uses[slot] === 0) return 0;
  return !state.extraTurn && canCarry(state, hand[slot], cell) ? hand[slot].code : 0;
}
