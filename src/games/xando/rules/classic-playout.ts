// Search's fastest path: a random game of classic mode, on two small arrays. It draws as `randomMove`
// does, and leaves the mark that ends the game to the rules.
import type { Rng } from '../../../engine/index.ts';
import { LINE_IN, NTH, SIZE } from './grid.ts';
import { mark, settle } from './play.ts';
import type { State } from './state.ts';
import type { Table } from './table.ts';

// The compiler folds a module's own constants into the code, but not imported ones.
const SIZES = SIZE;
/** By mask: all ones if it holds a line, so that a won board closes without a branch. */
const HAS_LINE = Int8Array.from(LINE_IN, (line) => (line === 0 ? 0 : -1));
/** At `mask * 16 + n`: the mask's member number `n`. */
const MEMBERS = Uint8Array.from({ length: 512 * 16 }, (_, at) => NTH[(at >> 4) * 9 + (at & 15)]);

/** By board: the mask of its empty spots times 16, plus their count. No mark sends to `NOWHERE`. */
const open = new Int32Array(16);
const NOWHERE = 15;
const COUNT = 15;
/** At `seat * 16 + board`: the seat's marks. */
const held = new Int32Array(32);

// A mask on an index shows the compiler that it is within its array, which spares a check.
export function playOutClassic(table: Table, state: State, rng: Rng): void {
  if (state.ending !== null) return;
  const { players } = state;
  let cells = load(state) | 0;
  let side = (state.turn & 1) << 4;
  let board = state.sentTo & NOWHERE;
  let ownBoards = players[state.turn].won | 0;
  let otherBoards = players[state.turn ^ 1].won | 0;
  let otherCell = players[state.turn ^ 1].lastCell | 0;
  for (;;) {
    let before = open[board & 15];
    if (before === 0) before = open[(board = boardWith(rng.int(cells)) & 15)];
    const spot = MEMBERS[((before & ~COUNT) + rng.int(before & COUNT)) & 8191] & 15;
    const marks = held[(side | board) & 31] | (1 << spot);
    const wins = HAS_LINE[marks & 511];
    const won = ownBoards | ((1 << board) & wins);
    const after = (before - (16 << spot) - 1) | 0;
    cells = (cells - 1 - (after & COUNT & wins)) | 0;
    if (HAS_LINE[won & 511] !== 0 || cells === 0) {
      state.turn = side >> 4;
      players[state.turn].won = ownBoards;
      players[state.turn ^ 1].won = otherBoards;
      players[state.turn ^ 1].lastCell = otherCell;
      store(state);
      mark(table, state, board, spot);
      return settle(state, board);
    }
    held[(side | board) & 31] = marks;
    open[board & 15] = after & ~wins;
    ownBoards = otherBoards;
    otherBoards = won;
    otherCell = (board & 15) * 9 + spot;
    board = spot;
    side ^= 16;
  }
}

/** Returns how many cells are open. */
function load({ empty, players }: State): number {
  const first = players[0].marks;
  const second = players[1].marks;
  let cells = 0;
  for (let board = 0; board < 9; board++) {
    const count = SIZES[empty[board] & 511];
    open[board] = (empty[board] << 4) | count;
    cells += count;
    held[board] = first[board];
    held[16 + board] = second[board];
  }
  return cells;
}

function store(state: State): void {
  const { empty, players } = state;
  const first = players[0].marks;
  const second = players[1].marks;
  let closed = 0;
  for (let board = 0; board < 9; board++) {
    empty[board] = open[board] >> 4;
    closed |= ((open[board] - 1) >>> 31) << board;
    first[board] = held[board];
    second[board] = held[16 + board];
  }
  state.closed = closed;
}

/** The board of the open cell with this number. */
function boardWith(cell: number): number {
  // Each term is -1 if the cell comes before a board, without a branch that can't be predicted.
  const past1 = (cell - (open[0] & COUNT)) | 0;
  const past2 = (past1 - (open[1] & COUNT)) | 0;
  const past3 = (past2 - (open[2] & COUNT)) | 0;
  const past4 = (past3 - (open[3] & COUNT)) | 0;
  const past5 = (past4 - (open[4] & COUNT)) | 0;
  const past6 = (past5 - (open[5] & COUNT)) | 0;
  const past7 = (past6 - (open[6] & COUNT)) | 0;
  const past8 = (past7 - (open[7] & COUNT)) | 0;
  const early = (past1 >> 31) + (past2 >> 31) + (past3 >> 31) + (past4 >> 31);
  return 8 + early + (past5 >> 31) + (past6 >> 31) + (past7 >> 31) + (past8 >> 31);
}
