import type { Rng, Seat } from '../../../engine/index.ts';
import { generateGate, type Gate } from './generate.ts';
import { SILENCE, type Heard } from './heard.ts';
import type { Kit } from './maze.ts';
import { STATIONS, type Place } from './move.ts';
import type { GateSpec } from './options.ts';

/** What is fixed for a whole match. */
export interface Setting {
  readonly kit: Kit;
  readonly specs: readonly GateSpec[];
  readonly players: number;
}

export interface GateResult {
  /** Presses of the direction pad, blocked ones too. */
  readonly presses: number;
  readonly par: number;
}

/** Members are replaced, never changed within, so a shallow copy is a whole one. */
export interface State {
  /** All the gates are drawn at set-up, so that the seed alone decides them. */
  gates: readonly Gate[];
  /** The gate in hand. It equals the number of gates once the team has left the last. */
  gate: number;
  /** Once open, a gate stays so. */
  open: boolean;
  results: readonly GateResult[];
  /** By seat. */
  places: readonly Place[];
  heard: Heard;
  /** Whose turn it is. When all act at once, it only tells batch runs whom to ask. */
  turn: Seat;

  // Board's.
  /** By piece: its cell. */
  pieces: readonly number[];
  /** The pieces that stand on any end point, in the order in which they came. */
  arrivals: readonly number[];
  /** Where the piece last named stood at that moment. */
  namedAt: number | null;
  /** How many called steps it has made since, or `null` once it has made another. */
  driven: number | null;

  // Controls'.
  selected: number;
  presses: number;
  /** How many of the called steps have been pressed. */
  followed: number;
}

export function initialState({ kit, specs, players }: Setting, rng: Rng): State {
  const gates = specs.map((spec) => generateGate(kit, spec, rng));
  return {
    gates,
    gate: 0,
    results: [],
    places: STATIONS.slice(0, players),
    turn: 0,
    ...freshGate(gates[0]),
  };
}

export function freshGate({ starts }: Gate) {
  return {
    open: false,
    heard: SILENCE,
    pieces: starts,
    arrivals: [],
    namedAt: null,
    driven: 0,
    selected: 0,
    presses: 0,
    followed: 0,
  };
}

export const isOver = (state: State): boolean => state.gate === state.gates.length;
