import type { Seat } from '../../../engine/index.ts';
import { isHeld } from './last-call.ts';
import { FINISH, isLine, isMark, markAt, tileOf, tilesOn, WAIT, type Move } from './move.ts';
import type { Options } from './options.ts';
import { EMPTY, type State } from './state.ts';

/** Marks and true claims. False claims and `finish` are legal too, but no bot should try them. */
export function pushMoves(state: State, seat: Seat, out: Move[]): void {
  const { open, locked } = state.players[seat];
  if (!locked && !isHeld(state, seat)) out.push(...open);
  if (seat !== state.turn) out.push(WAIT);
  else for (const tile of state.free) out.push(markAt(tile));
}

/** `undefined` for a legal move. No reason says whether a line is there to claim. */
export function whyIllegal(
  options: Options,
  state: State,
  seat: Seat,
  move: Move,
): string | undefined {
  const { marks, turn, players } = state;
  if (move === WAIT) return seat === turn ? 'It is your turn to mark a tile.' : undefined;
  if (move === FINISH) {
    if (options.mode !== 'score' || options.target > 0) return 'This match is played to its end.';
    return seat === turn ? undefined : 'It is not your turn.';
  }
  if (!Number.isInteger(move) || move < 0 || !(isMark(move) || isLine(move))) {
    return 'That is not a move of Endless.';
  }
  const tiles = isMark(move) ? [tileOf(move)] : tilesOn(move);
  if (tiles.some((tile) => tile >= marks.length)) return 'The board has not grown that far.';
  if (isMark(move)) {
    if (seat !== turn) return 'It is not your turn.';
    return marks[tileOf(move)] === EMPTY ? undefined : 'That tile is taken.';
  }
  if (options.assist) return 'Lines are claimed for you in this match.';
  if (isHeld(state, seat)) return 'Your claim is in. Your opponent has a last call.';
  return players[seat].locked
    ? 'After a false claim, you have no more until your next mark.'
    : undefined;
}
