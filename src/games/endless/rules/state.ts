import type { Seat } from '../../../engine/index.ts';
import type { Line } from './move.ts';
import { tilesWithin } from './rings.ts';

export const EMPTY = -1;

export interface Player {
  /** The lines that this player's latest mark made, and that are not yet claimed. */
  open: Line[];
  /** Each is a point. */
  claimed: Line[];
  missed: Line[];
  /** After a false claim, until the next mark. */
  locked: boolean;
  falseClaims: number;
}

export interface State {
  /** 1 for 3×3. */
  radius: number;
  /** By tile: its owner's seat, or `EMPTY`. */
  marks: number[];
  /** The empty tiles, in no order, and by each tile from the innermost of them its place in that list. */
  free: number[];
  places: number[];
  /** Who makes the next mark. */
  turn: Seat;
  /** Whether they make the one after it too. */
  again: boolean;
  /** The latest mark, or `EMPTY`. */
  last: number;
  /** Whom batch runs ask next: whoever has just made a line, until they claim it or wait. */
  asked: Seat;
  /** A winning claim that waits while the player on turn, whose line came first, has a last call. */
  held: Line | null;
  players: [Player, Player];
  ending: 'target' | 'line' | 'finished' | null;
}

export function initialState(): State {
  const player = (): Player => ({
    open: [],
    claimed: [],
    missed: [],
    locked: false,
    falseClaims: 0,
  });
  const tiles = Array.from({ length: tilesWithin(1) }, (_, tile) => tile);
  return {
    radius: 1,
    marks: tiles.map(() => EMPTY),
    free: tiles,
    places: [...tiles],
    turn: 0,
    again: false,
    last: EMPTY,
    asked: 0,
    held: null,
    players: [player(), player()],
    ending: null,
  };
}

function clonePlayer({ open, claimed, missed, locked, falseClaims }: Player): Player {
  return {
    open: open.slice(),
    claimed: claimed.slice(),
    missed: missed.slice(),
    locked,
    falseClaims,
  };
}

export function cloneState(state: State): State {
  return {
    radius: state.radius,
    marks: state.marks.slice(),
    free: state.free.slice(),
    places: state.places.slice(),
    turn: state.turn,
    again: state.again,
    last: state.last,
    asked: state.asked,
    held: state.held,
    players: [clonePlayer(state.players[0]), clonePlayer(state.players[1])],
    ending: state.ending,
  };
}

export interface View {
  readonly radius: number;
  readonly marks: readonly number[];
  readonly turn: Seat;
  readonly last: number;
  readonly held: Line | null;
  readonly players: readonly {
    readonly claimed: readonly Line[];
    /** Empty until the match is over. */
    readonly missed: readonly Line[];
    readonly locked: boolean;
  }[];
}

/** The board is no secret, but no view names a line that nobody has claimed. */
export function viewOf({ radius, marks, turn, last, held, players, ending }: State): View {
  return {
    radius,
    marks,
    turn,
    last,
    held,
    players: players.map(({ claimed, missed, open, locked }) => ({
      claimed,
      missed: ending === null ? [] : [...missed, ...open],
      locked,
    })),
  };
}
