// A position as the inputs of the learned evaluation. Side 0 is the mover, and side 1 the other.
import type { ValueNet } from '../../../ai/index.ts';
import { COMPLETING, has, NTH, SIZE, TRIPLES } from './grid.ts';
import type { State } from './state.ts';
import type { Table } from './table.ts';

let total = 0;
/** Sets aside so many inputs, and returns the first. */
const block = (count: number) => (total += count) - count;

/** By board, or 9 for a free choice, and by who could win a board there. */
const SENT = block(10 * 4);
/** By side and cell: a mark on an open board, and a cell that would win its board. */
const MARK = block(2 * 81);
const THREAT = block(2 * 81);
/** By board: won by either side or drawn, or else each side's threats, up to two. */
const BOARD = block(9 * 12);
/** By side: a line of boards that is still open to it, by its boards won and threatened. */
const LINE = block(2 * 16);
/** By side: boards that would win the game, those with a threat, and that the mover may play there. */
const DECIDER = block(2 * 3);
/** How many of the mover's cells would hand over a free choice, a board or the game. */
const RISK = block(3);
/** How many of them hand over none of those, up to three. */
const SAFE = block(4);
export const CLASSIC_INPUTS = total;

const HEALTH_STEPS = 16;
const MOST_POWERS = 12;
/** By side and sixteenth of the full health. */
const HEALTH = block(2 * (HEALTH_STEPS + 1));
const USES = block(2 * MOST_POWERS);
/** By side: wards, bounties and an anchor. */
const PENDING = block(2 * 3);
const EXTRA_TURN = block(1);
export const POWER_INPUTS = total;

type Sink = Pick<ValueNet, 'add'>;

export function addInputs(table: Table, state: State, sink: Sink): void {
  const { empty, closed, sentTo } = state;
  const mover = state.players[state.turn];
  const other = state.players[state.turn ^ 1];
  let [mine, theirs] = [0, 0];
  for (let board = 0; board < 9; board++) {
    if (empty[board] === 0) {
      const owner = has(mover.won, board) ? 0 : has(other.won, board) ? 1 : 2;
      sink.add(BOARD + board * 12 + owner);
      continue;
    }
    const own = addBoard(0, board, mover.marks[board], empty[board], sink);
    const rival = addBoard(1, board, other.marks[board], empty[board], sink);
    sink.add(BOARD + board * 12 + 3 + own * 3 + rival);
    if (own > 0) mine |= 1 << board;
    if (rival > 0) theirs |= 1 << board;
  }
  const playable = sentTo < 0 ? ~closed : 1 << sentTo;
  const contest = (mine & playable ? 1 : 0) + (theirs & playable ? 2 : 0);
  sink.add(SENT + (sentTo < 0 ? 9 : sentTo) * 4 + contest);
  addLines(0, mover.won, mine, closed, playable, sink);
  addLines(1, other.won, theirs, closed, playable, sink);
  if (sentTo >= 0) addRisks(empty[sentTo], closed, theirs, COMPLETING[other.won], sink);
  if (!table.classic) addPowers(table, state, sink);
}

/** Returns the side's threats there, up to two. */
function addBoard(side: number, board: number, marks: number, empty: number, sink: Sink): number {
  const first = side * 81 + board * 9;
  const threats = COMPLETING[marks] & empty;
  for (let n = 0; n < SIZE[marks]; n++) sink.add(MARK + first + NTH[marks * 9 + n]);
  for (let n = 0; n < SIZE[threats]; n++) sink.add(THREAT + first + NTH[threats * 9 + n]);
  return Math.min(SIZE[threats], 2);
}

function addLines(
  side: number,
  won: number,
  threatened: number,
  closed: number,
  playable: number,
  sink: Sink,
): void {
  for (const line of TRIPLES) {
    const progress = SIZE[line & won] * 4 + SIZE[line & threatened];
    if ((line & closed & ~won) === 0 && progress > 0) sink.add(LINE + side * 16 + progress);
  }
  const deciders = COMPLETING[won] & ~closed;
  if (deciders === 0) return;
  sink.add(DECIDER + side * 3, SIZE[deciders]);
  if (deciders & threatened) sink.add(DECIDER + side * 3 + 1, SIZE[deciders & threatened]);
  if (deciders & threatened & playable) sink.add(DECIDER + side * 3 + 2);
}

function addRisks(spots: number, closed: number, threatened: number, deciders: number, sink: Sink) {
  const lethal = threatened & deciders;
  const share = 1 / SIZE[spots];
  sink.add(RISK, SIZE[spots & closed] * share);
  sink.add(RISK + 1, SIZE[spots & threatened] * share);
  if (lethal !== 0) sink.add(RISK + 2, SIZE[spots & (lethal | closed)] * share);
  sink.add(SAFE + Math.min(SIZE[spots & ~closed & ~threatened], 3));
}

function addPowers(table: Table, state: State, sink: Sink): void {
  for (let side = 0; side < 2; side++) {
    const seat = state.turn ^ side;
    const { health, uses, wards, bounties, anchor } = state.players[seat];
    const step = Math.ceil((HEALTH_STEPS * health) / table.health);
    sink.add(HEALTH + side * (HEALTH_STEPS + 1) + step);
    for (let slot = 0; slot < uses.length; slot++) {
      const { code } = table.hands[seat][slot];
      if (uses[slot] > 0) sink.add(USES + side * MOST_POWERS + code - 1, uses[slot]);
    }
    if (wards & ~state.closed) sink.add(PENDING + side * 3, SIZE[wards & ~state.closed]);
    if (bounties !== 0) sink.add(PENDING + side * 3 + 1);
    if (anchor >= 0) sink.add(PENDING + side * 3 + 2);
  }
  if (state.extraTurn) sink.add(EXTRA_TURN);
}
