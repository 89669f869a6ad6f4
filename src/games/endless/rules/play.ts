import { PUBLIC, type Emit, type Seat } from '../../../engine/index.ts';
import { cameSecond, isHeld } from './last-call.ts';
import { pushLinesThrough } from './lines.ts';
import { FINISH, isMark, tileOf, tilesOn, WAIT, type Line, type Move } from './move.ts';
import { lengthNeeded, sparesTile, trailingOpens, type Options } from './options.ts';
import { ringTiles } from './rings.ts';
import { EMPTY, type State } from './state.ts';

export type Event =
  | { type: 'marked'; seat: Seat; tile: number }
  | { type: 'grew'; radius: number; opener: Seat; twice: boolean }
  | { type: 'claimed'; seat: Seat; line: Line }
  /** A winning claim, which waits because the rival's winning line came first. */
  | { type: 'held'; seat: Seat; line: Line }
  /** `broken` if a tile is not the claimant's, and `stale` if all are but no line there is open. */
  | { type: 'misclaimed'; seat: Seat; line: Line; why: 'broken' | 'stale' };

export function play(options: Options, state: State, seat: Seat, move: Move, emit?: Emit<Event>) {
  if (isMark(move)) mark(options, state, seat, tileOf(move), emit);
  else if (move === FINISH) state.ending = 'finished';
  else if (move !== WAIT) claim(options, state, seat, move, emit);
  const waiter = state.turn ^ 1;
  const { open, locked } = state.players[waiter];
  const mayClaim = open.length > 0 && !locked && state.held === null;
  state.asked = seat === waiter && move !== WAIT && mayClaim ? waiter : state.turn;
}

function mark(options: Options, state: State, seat: Seat, tile: number, emit?: Emit<Event>): void {
  const player = state.players[seat];
  if (player.open.length > 0) player.missed.push(...player.open.splice(0));
  player.locked = false;
  state.marks[tile] = seat;
  state.last = tile;
  state.turn = state.again ? seat : seat ^ 1;
  state.again = false;
  takeFromFree(state, tile);
  emit?.({ type: 'marked', seat, tile }, PUBLIC);
  pushLinesThrough(state.marks, tile, seat, lengthNeeded(options, state.radius), player.open);
  while (options.assist && player.open.length > 0 && state.ending === null) {
    take(options, state, seat, player.open[0], emit);
  }
  endLastCall(options, state, seat, emit);
  const spare = sparesTile(options) ? 1 : 0;
  if (state.free.length === spare && state.ending === null) grow(options, state, emit);
}

/** The last of the list takes the tile's place, so the cost doesn't grow with the ring. */
function takeFromFree({ marks, free, places }: State, tile: number): void {
  const first = marks.length - places.length;
  const moved = free[free.length - 1];
  free[places[tile - first]] = moved;
  places[moved - first] = places[tile - first];
  free.pop();
}

function grow(options: Options, state: State, emit?: Emit<Event>): void {
  state.radius++;
  const ring = ringTiles(state.radius);
  for (let added = 0; added < ring.length; added++) state.marks.push(EMPTY);
  state.free = [...state.free, ...ring];
  const [first] = state.free;
  state.places = new Array<number>(state.marks.length - first).fill(0);
  state.free.forEach((tile, place) => (state.places[tile - first] = place));
  if (trailingOpens(options)) favourTrailing(options, state);
  emit?.({ type: 'grew', radius: state.radius, opener: state.turn, twice: state.again }, PUBLIC);
}

function favourTrailing({ catchUp }: Options, state: State): void {
  const lead = state.players[0].claimed.length - state.players[1].claimed.length;
  if (lead !== 0) state.turn = lead > 0 ? 1 : 0;
  state.again = Math.abs(lead) >= catchUp;
}

/** A run of the claimant's own marks takes every open line within it. Any other claim is false. */
function claim(options: Options, state: State, seat: Seat, line: Line, emit?: Emit<Event>): void {
  const player = state.players[seat];
  if (player.open.includes(line)) return take(options, state, seat, line, emit);
  const tiles = tilesOn(line);
  const whole = tiles.every((tile) => state.marks[tile] === seat);
  const within = player.open.filter((open) => tilesOn(open).every((tile) => tiles.includes(tile)));
  if (!whole || within.length === 0) {
    player.locked = true;
    player.falseClaims++;
    emit?.({ type: 'misclaimed', seat, line, why: whole ? 'stale' : 'broken' }, PUBLIC);
    return endLastCall(options, state, seat, emit);
  }
  for (const open of within) {
    if (state.ending === null && !isHeld(state, seat)) take(options, state, seat, open, emit);
  }
}

/** Scores an open line, unless it would win before a rival whose winning line came first. */
function take(options: Options, state: State, seat: Seat, line: Line, emit?: Emit<Event>): void {
  const { open, claimed } = state.players[seat];
  const wins = options.mode === 'sudden' || claimed.length + 1 === options.target;
  const waits = wins && options.lastCall && cameSecond(options, state, seat);
  open.splice(open.indexOf(line), 1);
  if (!waits) return score(options, state, seat, line, emit);
  state.held = line;
  // The last call is the rival's turn, so that clocks and abandonment apply to it as to any other.
  state.turn = seat ^ 1;
  emit?.({ type: 'held', seat, line }, PUBLIC);
}

/** After a mark or a false claim by this seat, a claim that waited for it wins. */
function endLastCall(options: Options, state: State, seat: Seat, emit?: Emit<Event>): void {
  if (state.held !== null) score(options, state, seat ^ 1, state.held, emit);
}

function score(options: Options, state: State, seat: Seat, line: Line, emit?: Emit<Event>): void {
  const { claimed } = state.players[seat];
  claimed.push(line);
  emit?.({ type: 'claimed', seat, line }, PUBLIC);
  if (options.mode === 'sudden') state.ending = 'line';
  else if (claimed.length === options.target) state.ending = 'target';
  if (state.ending !== null) state.held = null;
}
