import type { Seat } from '../../../engine/index.ts';
import { ALL, boardOf, has, spotOf } from './grid.ts';
import type { Table } from './table.ts';

export const ANYWHERE = -1;
export const NONE = -1;

export interface Player {
  /** By board: the mask of this player's marks. */
  marks: number[];
  /** The mask of boards won. */
  won: number;
  health: number;
  /** By slot: how many uses are left, and how many were played. Disarmed uses are in neither. */
  uses: number[];
  played: number[];
  /** The mask of boards that this player has warded. */
  wards: number;
  /** Three bits a board; read it with `bountyOn`. */
  bounties: number;
  /** The board of this player's next turn, or `NONE`. */
  anchor: number;
  /** The cell of this player's latest mark while it is there, or `NONE`. */
  lastCell: number;
  /** The slot of the power that this player played last, or `NONE`. */
  lastSlot: number;
}

export type Ending = 'ko' | 'tko' | 'health' | 'draw';

/** XANDO has no secrets, so this is the view as well. */
export interface State {
  players: [Player, Player];
  turn: Seat;
  /** The open board that must be played, or `ANYWHERE`. */
  sentTo: number;
  /** The mask of boards that are won or full. */
  closed: number;
  /** By board: the mask of its empty spots, or 0 once it is closed. */
  empty: number[];
  /** Whether this is an extra turn, whose mark can't win a board or carry a power. */
  extraTurn: boolean;
  ending: Ending | null;
  /** The winning seat, or `NONE`. */
  winner: number;
}

export function initialState(table: Table): State {
  const player = (seat: Seat): Player => ({
    marks: [0, 0, 0, 0, 0, 0, 0, 0, 0],
    won: 0,
    health: table.health,
    uses: table.hands[seat].map((power) => power.uses),
    played: table.hands[seat].map(() => 0),
    wards: 0,
    bounties: 0,
    anchor: NONE,
    lastCell: NONE,
    lastSlot: NONE,
  });
  return {
    players: [player(0), player(1)],
    turn: 0,
    sentTo: ANYWHERE,
    closed: 0,
    empty: [ALL, ALL, ALL, ALL, ALL, ALL, ALL, ALL, ALL],
    extraTurn: false,
    ending: null,
    winner: NONE,
  };
}

export function cloneState(state: State): State {
  return {
    players: [clonePlayer(state.players[0]), clonePlayer(state.players[1])],
    turn: state.turn,
    sentTo: state.sentTo,
    closed: state.closed,
    empty: copyNine(state.empty),
    extraTurn: state.extraTurn,
    ending: state.ending,
    winner: state.winner,
  };
}

function clonePlayer(player: Player): Player {
  return {
    marks: copyNine(player.marks),
    won: player.won,
    health: player.health,
    uses: copyHand(player.uses),
    played: copyHand(player.played),
    wards: player.wards,
    bounties: player.bounties,
    anchor: player.anchor,
    lastCell: player.lastCell,
    lastSlot: player.lastSlot,
  };
}

export function overwrite(spare: State, state: State): void {
  overwritePlayer(spare.players[0], state.players[0]);
  overwritePlayer(spare.players[1], state.players[1]);
  spare.turn = state.turn;
  spare.sentTo = state.sentTo;
  spare.closed = state.closed;
  overwriteList(spare.empty, state.empty);
  spare.extraTurn = state.extraTurn;
  spare.ending = state.ending;
  spare.winner = state.winner;
}

function overwritePlayer(spare: Player, player: Player): void {
  overwriteList(spare.marks, player.marks);
  spare.won = player.won;
  spare.health = player.health;
  overwriteList(spare.uses, player.uses);
  overwriteList(spare.played, player.played);
  spare.wards = player.wards;
  spare.bounties = player.bounties;
  spare.anchor = player.anchor;
  spare.lastCell = player.lastCell;
  spare.lastSlot = player.lastSlot;
}

function overwriteList(spare: number[], list: readonly number[]): void {
  for (let index = 0; index < list.length; index++) spare[index] = list[index];
}

/** A literal is allocated inline, where `slice` is a call. */
function copyNine(list: readonly number[]): number[] {
  return [list[0], list[1], list[2], list[3], list[4], list[5], list[6], list[7], list[8]];
}

function copyHand(list: readonly number[]): number[] {
  if (list.length === 0) return [];
  return list.length === 3 ? [list[0], list[1], list[2]] : list.slice();
}

/** Whether the seat's next power will spend no use. */
export function hasFreePower(table: Table, state: State, seat: Seat): boolean {
  return seat === 1 && table.freePower && state.players[seat].lastSlot === NONE;
}

export function holds(player: Player, cell: number): boolean {
  return has(player.marks[boardOf(cell)], spotOf(cell));
}

/** The extra damage that the player would deal by winning the board. */
export function bountyOn(player: Player, board: number): number {
  return (player.bounties >> (board * 3)) & 7;
}
