import type { Seat } from '../../engine/rules.ts';
import type { Interval } from '../statistics/bounds.ts';

/** Each seat's expected score after so many moves, by what that seat knew. An unscored seat has none. */
export interface Chances {
  readonly position: number;
  readonly scores: readonly (number | null)[];
}

export interface Mark {
  /**
   * A `mistake` cost its maker something. `luck` is a change that chance made. In a puzzle, `lost` is the
   * move after which it could not be won, and `detour` the one after which it was no longer shortest.
   */
  readonly kind: 'mistake' | 'luck' | 'lost' | 'detour';
  /** How many moves came before. The luck of the deal has -1. */
  readonly position: number;
  readonly seat: Seat;
  /** In notation. */
  readonly better?: string;
  /** To the seat's expected score. */
  readonly change?: Interval;
  readonly certainty: 'proven' | 'likely' | 'unsure';
}

/** A review as far as it has got. */
export interface MatchReview {
  readonly kind: 'contest' | 'puzzle';
  readonly chances: readonly Chances[];
  /** In the order of play. */
  readonly marks: readonly Mark[];
  /** The share of the work that is done. */
  readonly done: number;
  /** Whether it could not judge this match: its bot can't tell good moves from bad, or its solver ran out. */
  readonly isBlind: boolean;
}

/** A smaller change in expected score is not worth a mark. */
export const LEAST = { suspect: 0.03, sure: 0.05, unsure: 0.1 };
