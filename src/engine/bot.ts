import type { Rng } from './rng.ts';
import type { Seat } from './rules.ts';

/** All that a bot is told. It is plain data, so it can be posted to a worker. */
export interface Observation<State = unknown, Move = unknown, View = unknown> {
  readonly seat: Seat;
  readonly view: View;
  readonly moves: readonly Move[];
  /** The state itself, only in a game without secrets. */
  readonly state?: State;
}

export interface Candidate<Move = unknown> {
  readonly move: Move;
  readonly visits: number;
  /** The expected score, from 0 to 1, for the seat that is deciding. */
  readonly value: number;
  /** Whether the value is certain under best play. */
  readonly proven: boolean;
}

export interface Decision<Move = unknown> {
  readonly move: Move;
  readonly iterations: number;
  /** Best first. Empty for a bot that doesn't search. */
  readonly candidates: readonly Candidate<Move>[];
  /** Said to a player who asked for a hint: "This can no longer be won." */
  readonly remark?: string;
}

export interface Thinking<Move = unknown> {
  /** Asked every 64 iterations, or every 20 ms if that is sooner. On `true` the bot answers with what it has. */
  cancelled?(): boolean;
  /** Called a few times a second with the best answer so far. */
  progress?(decision: Decision<Move>): void;
  /** Any object that stands for one seat of one match. Search may keep its tree under it. */
  readonly memory?: object;
}

export interface Bot<State = unknown, Move = unknown, View = unknown> {
  decide(
    observation: Observation<State, Move, View>,
    rng: Rng,
    thinking?: Thinking<Move>,
  ): Decision<Move>;
}

/** A bot as a game writes it. It need give only the move. */
export interface OwnBot<State = unknown, Move = unknown, View = unknown> {
  decide(
    observation: Observation<State, Move, View>,
    rng: Rng,
    thinking?: Thinking<Move>,
  ): Pick<Decision<Move>, 'move'> & Partial<Decision<Move>>;
}
