import type { Rng, Viewer } from '../../../engine/index.ts';
import type { Answer } from './generate.ts';
import type { Heard } from './heard.ts';
import type { Maze } from './maze.ts';
import type { Place } from './move.ts';
import {
  freshGate,
  initialState,
  isOver,
  type GateResult,
  type Setting,
  type State,
} from './state.ts';

export interface BoardPanel {
  readonly station: 'board';
  readonly maze: Maze;
  readonly starts: readonly number[];
  readonly pieces: readonly number[];
  readonly arrivals: readonly number[];
  readonly namedAt: number | null;
  /** How many called steps that piece has made, or `null` once it has strayed. */
  readonly driven: number | null;
}

export interface ControlsPanel {
  readonly station: 'controls';
  readonly selected: number;
  readonly presses: number;
  readonly followed: number;
}

export interface SolutionPanel {
  readonly station: 'solution';
  readonly answer: Answer;
}

export type Panel = BoardPanel | ControlsPanel | SolutionPanel;

export interface View {
  /** Counts from 0, and stays at the last gate when the team has left it. */
  readonly gate: number;
  readonly open: boolean;
  readonly results: readonly GateResult[];
  readonly places: readonly Place[];
  readonly heard: Heard;
  /** How many live containers there are, which is no secret. Fewer may fit than were asked for. */
  readonly hazardCount: number;
  /** The one station where the viewer stands. Spectators get none, or a player could peek. */
  readonly panel: Panel | null;
  /** Only when the gate is open: the maze and its answer together, for everyone. */
  readonly debrief: { readonly board: BoardPanel; readonly answer: Answer } | null;
}

export function viewOf(state: State, viewer: Viewer): View {
  const index = isOver(state) ? state.gate - 1 : state.gate;
  const { maze, starts, answer } = state.gates[index];
  const {
    open,
    results,
    places,
    heard,
    pieces,
    arrivals,
    namedAt,
    driven,
    selected,
    presses,
    followed,
  } = state;
  const board: BoardPanel = { station: 'board', maze, starts, pieces, arrivals, namedAt, driven };
  const panels: Record<Place, Panel | null> = {
    board,
    controls: { station: 'controls', selected, presses, followed },
    solution: { station: 'solution', answer },
    floor: null,
  };
  return {
    gate: index,
    open,
    results,
    places,
    heard,
    hazardCount: answer.hazards.length,
    panel: viewer === 'spectator' ? null : panels[places[viewer]],
    debrief: open ? { board, answer } : null,
  };
}

/** Draws a new match, and lays over it what the view shows. */
export function sample(setting: Setting, view: View, seat: number, rng: Rng): State {
  const { gate: index, open, results, places, heard, panel, debrief } = view;
  let drawn = initialState(setting, rng);
  while (drawn.gates[index].answer.hazards.length !== view.hazardCount)
    drawn = initialState(setting, rng);
  const board = debrief?.board ?? (panel?.station === 'board' ? panel : undefined);
  const answer =
    debrief?.answer ?? (panel?.station === 'solution' ? panel.answer : drawn.gates[index].answer);
  const { maze, starts } = board ?? drawn.gates[index];
  const gate = { maze, starts, answer };
  return {
    ...freshGate(gate),
    selected: rng.int(starts.length),
    namedAt: heard.piece === null ? null : starts[heard.piece],
    ...(board && {
      pieces: board.pieces,
      arrivals: board.arrivals,
      namedAt: board.namedAt,
      driven: board.driven,
    }),
    ...(panel?.station === 'controls' && {
      selected: panel.selected,
      presses: panel.presses,
      followed: panel.followed,
    }),
    gates: drawn.gates.with(index, gate),
    gate: index,
    open,
    results,
    places,
    heard,
    turn: seat,
  };
}
