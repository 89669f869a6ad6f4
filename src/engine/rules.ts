import type { Rng } from './rng.ts';

/** Seats count from 0. */
export type Seat = number;
export type Viewer = Seat | 'spectator';
export type Audience = 'all' | readonly Viewer[];

export interface Outcome {
  /** From 0 to 1 for each seat. In a two-seat game a draw is 0.5 each. */
  readonly scores: readonly number[];
  /** A short word for how it ended, which the lab counts. */
  readonly reason: string;
}

export interface Visibility {
  readonly to: Audience;
  /** Whether someone learns a secret. No take-back crosses a reveal. */
  readonly reveals: boolean;
}

/** For an event that everyone sees and that gives no secret away. */
export const PUBLIC: Visibility = Object.freeze({ to: 'all', reveals: false });

/** Tells views what to animate, in order. It is absent in search, so call it as `emit?.(…)`. */
export type Emit<Event> = (event: Event, visibility: Visibility) => void;

export interface Notation<Move> {
  /** The text has no white space. */
  format(move: Move): string;
  /** Throws if the text is no move at all. Whether it is legal is decided later. */
  parse(text: string): Move;
}

/** For games in which some seat may not know everything. */
export interface Hidden<State, Move, View> {
  /** Invents a state in which `seat` would have exactly this view. */
  sample(view: View, seat: Seat, rng: Rng): State;
  /** Who is told of this move, asked before it is applied. The mover always is. */
  audience(state: State, seat: Seat, move: Move): Audience;
}

/** Shortcuts for search. Each must agree with the plain rules, which `check` verifies. */
export interface FastPaths<State, Move> {
  clone?(state: State): State;
  /** Makes `spare`, a later state of the same match, equal to `state`. It is quicker than a clone. */
  overwrite?(spare: State, state: State): void;
  /** A legal move, without listing them all. It need not be uniform. */
  randomMove?(state: State, seat: Seat, rng: Rng): Move;
  /** Plays to the end, exactly as a loop of `randomMove` and `apply` would with this Rng. */
  playout?(state: State, rng: Rng): void;
}

/** For games too long to play out in search. */
export interface Cutoff<State> {
  /** How many random moves a playout makes before it asks `evaluate`. */
  readonly moves: number;
  /** The likely score of each seat, from 0 to 1. */
  evaluate(state: State): readonly number[];
}

export interface Solution<Move> {
  /** `null` if the solver hit a limit. */
  readonly solvable: boolean | null;
  /** Whether no solution is shorter. */
  readonly optimal: boolean;
  /** In the game's own unit, such as piece steps. It need not count every move. */
  readonly length: number;
  readonly moves: readonly { readonly seat: Seat; readonly move: Move }[];
  /** The game's own account of the solution, as lines of plain text, which `solve` prints. */
  readonly explanation?: readonly string[];
}

/**
 * For games that every scored seat can win together. `{}` is enough for the generic solver, and
 * each member makes it faster or smaller.
 */
export interface Puzzle<State, Move> {
  /**
   * Equal for two unfinished states only if they have the same future, so leave out counters and
   * the order of identical pieces. A safe integer takes the least memory. The default is JSON.
   */
  key?(state: State): number | string;
  /** Builds a state that has this key. The solver then keeps keys alone. */
  restore?(key: number | string): State;
  /** For A*: no more than the moves still needed to win, and it falls by at most 1 in a move. */
  estimate?(state: State): number;
  /** How many moves at the end of every solution its `length` leaves out. */
  readonly closingMoves?: number;
  /** Replaces the generic solver. It is given the whole state, secrets included, and may change it. */
  solve?(state: State): Solution<Move>;
}

export interface Statistic {
  readonly label: string;
  /** A `use` counts something that a seat chose to do; the lab adds the score of those who did. */
  readonly kind: 'amount' | 'use';
}

/** The game's own numbers, for the lab and the playtest log. */
export interface Statistics<State> {
  readonly definitions: Readonly<Record<string, Statistic>>;
  /** Asked of the last state. Leave out what doesn't apply, such as a power that the seat lacks. */
  measure(state: State, seat: Seat): Record<string, number>;
}

/** What the learner reads in place of views and moves, where those are not what matters to a player. */
export interface Features<Move, View> {
  view(view: View): unknown;
  /** What is under a key `columns` describes the move, and is no part of its name. */
  move(move: Move): unknown;
}

/**
 * A game's rules under one set of options. State, moves, views and events are plain JSON data.
 * Rules use no clock, no `Math.random`, and none of `Math.sin`, `pow`, `exp` and their kin.
 */
export interface Rules<State = unknown, Move = unknown, View = unknown, Event = unknown> {
  readonly seats: number;
  setup(rng: Rng): State;
  /** Who may move now. It may be several seats, and everyone is told. Not asked after the end. */
  actors(state: State): readonly Seat[];
  /** Pushes the legal moves of an actor onto `out`. Each actor has at least one. */
  moves(state: State, seat: Seat, out: Move[]): void;
  /** Makes a legal move, in place. */
  apply(state: State, seat: Seat, move: Move, rng: Rng, emit?: Emit<Event>): void;
  outcome(state: State): Outcome | undefined;
  /** Built up from what the viewer may know, never by deleting from the state. */
  view(state: State, viewer: Viewer): View;
  readonly notation: Notation<Move>;

  /** Tells an actor why a refused move is illegal, from what that seat may know. */
  whyIllegal?(state: State, seat: Seat, move: Move): string | undefined;
  /** A view as text, for the terminal. */
  describe?(view: View): string;
  /** Judges moves in place of `moves`, which may then list only some. */
  isLegal?(state: State, seat: Seat, move: Move): boolean;
  /** Which of several actors search, perft and simulate ask next. The default is the lowest. */
  nextActor?(state: State): Seat;
  /**
   * The actors that the match is waiting for, if others have only free moves. Everyone is told.
   * Online, only these are on the clock.
   */
  awaited?(state: State): readonly Seat[];
  /** Declares that the seats win or lose together, so that nobody wins by another's leaving. */
  readonly cooperative?: boolean;
  /**
   * Where seats act at any time: the move of a bot that has nothing to do. A live match doesn't
   * play it, and asks that bot again when its view has changed.
   */
  readonly idleMove?: Move;
  /** Seats, such as a game master's, that have no score. Search plays them at random. */
  readonly unscored?: readonly Seat[];
  /** Declares that `apply` draws from its Rng. Search then proves nothing. */
  readonly chance?: boolean;
  /** For a game that may go on for ever: bot games stop after this many moves, as `limit`. */
  readonly moveLimit?: number;
  /** For a real-time game: ticks a second. A move is then one tick's input, or an edit. */
  readonly tickRate?: number;
  readonly hidden?: Hidden<State, Move, View>;
  readonly fast?: FastPaths<State, Move>;
  readonly puzzle?: Puzzle<State, Move>;
  readonly cutoff?: Cutoff<State>;
  readonly statistics?: Statistics<State>;
  readonly features?: Features<Move, View>;
}
