import type { Rng } from '../../engine/rng.ts';
import type { Cutoff, Seat } from '../../engine/rules.ts';

/** What a bot knows of the game, to steer its search. The states are those that search imagines. */
export interface Guide<State = unknown, Move = unknown> {
  /** How promising each move is, in the order of `moves`. Only the proportions matter. */
  priors?(state: State, seat: Seat, moves: readonly Move[]): ArrayLike<number>;
  /** The seat's move in a playout, in place of a random one. */
  playoutMove?(state: State, seat: Seat, rng: Rng): Move;
  /** When a playout stops, and how it is judged then. It replaces the rules' own. */
  readonly cutoff?: Cutoff<State>;
  /**
   * A position is worth what its best move is, not the mean of its moves. It suits a good evaluation
   * with no playout. It needs two rivals, and no chance, secrets or priors.
   */
  readonly minimax?: boolean;
}
