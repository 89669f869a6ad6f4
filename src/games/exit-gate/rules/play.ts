import { PUBLIC, type Emit, type Seat, type Visibility } from '../../../engine/index.ts';
import { PIECES, type Direction } from './compass.ts';
import { parOf, piecesToMove } from './errands.ts';
import { calledSteps, hear } from './heard.ts';
import { endPoints, step, stepperFor } from './maze.ts';
import type { Call, Move, Place, Station } from './move.ts';
import { freshGate, isOver, type GateResult, type Setting, type State } from './state.ts';

export type Event =
  | { type: 'walked'; seat: Seat; from: Place; to: Place }
  | { type: 'said'; seat: Seat; call: Call }
  /** For Controls alone, and the same whether or not the piece moved. */
  | { type: 'pressed'; direction: Direction }
  | { type: 'selected'; piece: number }
  /** For Board alone. If the piece stepped into a live container, it is now at `sentBackTo`. */
  | { type: 'moved'; piece: number; from: number; to: number; sentBackTo: number | null }
  | { type: 'opened'; result: GateResult }
  | { type: 'left' };

const REVEAL: Visibility = { to: 'all', reveals: true };

function onlyAt(state: State, station: Station, reveals: boolean): Visibility {
  const seat = state.places.indexOf(station);
  return { to: seat < 0 ? [] : [seat], reveals };
}

export function play(
  setting: Setting,
  state: State,
  seat: Seat,
  move: Move,
  emit?: Emit<Event>,
): void {
  switch (move.type) {
    case 'press':
      return press(setting, state, move.direction, emit);
    case 'next':
    case 'previous':
      state.selected =
        (state.selected + PIECES.length + (move.type === 'next' ? 1 : -1)) % PIECES.length;
      return emit?.({ type: 'selected', piece: state.selected }, onlyAt(state, 'controls', false));
    case 'walk':
      emit?.({ type: 'walked', seat, from: state.places[seat], to: move.to }, REVEAL);
      state.places = state.places.with(seat, move.to);
      return;
    case 'say':
      return callOut(state, seat, move.call, emit);
    case 'leave':
      state.gate++;
      if (!isOver(state)) Object.assign(state, freshGate(state.gates[state.gate]));
      return emit?.({ type: 'left' }, REVEAL);
    case 'wait':
      state.turn = (seat + 1) % setting.players;
      return;
  }
}

function callOut(state: State, seat: Seat, call: Call, emit?: Emit<Event>): void {
  state.heard = hear(state.heard, state.gates[state.gate].maze, seat, call);
  if (call.kind === 'piece' || call.kind === 'again') {
    state.followed = 0;
    state.driven = 0;
    state.namedAt = call.kind === 'piece' ? state.pieces[call.piece] : null;
  }
  emit?.({ type: 'said', seat, call }, PUBLIC);
}

function press({ kit }: Setting, state: State, direction: Direction, emit?: Emit<Event>): void {
  const { heard, selected: piece } = state;
  state.presses++;
  if ((heard.piece ?? piece) === piece && calledSteps(heard)[state.followed] === direction)
    state.followed++;
  // Every press counts as a reveal. If only some did, asking for a take-back would tell which.
  emit?.({ type: 'pressed', direction }, onlyAt(state, 'controls', true));

  const gate = state.gates[state.gate];
  const from = state.pieces[piece];
  const to = step(kit, gate.maze, from, direction);
  if (to === from) return;
  const landing = stepperFor(
    kit,
    gate.maze,
    gate.answer.hazards,
    gate.starts[piece],
  )(from, direction);
  if (piece === heard.piece && state.driven !== null) {
    state.driven = calledSteps(heard)[state.driven] === direction ? state.driven + 1 : null;
  }
  const others = state.arrivals.filter((other) => other !== piece);
  state.pieces = state.pieces.with(piece, landing);
  state.arrivals = endPoints(gate.maze).includes(landing) ? [...others, piece] : others;
  const sentBackTo = landing === to ? null : landing;
  emit?.({ type: 'moved', piece, from, to, sentBackTo }, onlyAt(state, 'board', true));

  if (piecesToMove(gate, state).length > 0) return;
  const result = { presses: state.presses, par: parOf(kit, gate) };
  state.open = true;
  state.results = [...state.results, result];
  emit?.({ type: 'opened', result }, REVEAL);
}
