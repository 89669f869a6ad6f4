import type { Observation } from '../../engine/bot.ts';
import type { Rng } from '../../engine/rng.ts';
import type { Seat } from '../../engine/rules.ts';
import type { Limit } from './budget.ts';
import type { Size } from './sounding.ts';

export type Method =
  'alpha-beta' | 'retrograde' | 'value-iteration' | 'cfr' | 'best-response' | 'backward-induction';

/** The true figure lies between these. */
export interface Bounds {
  readonly low: number;
  readonly high: number;
}

export interface MoveValue extends Bounds {
  readonly move: string;
  /** The mover's score after it, or `null` if only its bounds are known. */
  readonly value: number | null;
}

/** What a seat does in one situation. */
export interface Advice {
  readonly seat: Seat;
  readonly view: unknown;
  /** How likely the situation is to come up. Where it can come up again, it is counted once. */
  readonly frequency: number;
  readonly moves: readonly { readonly move: string; readonly probability: number }[];
}

/** What is known of a position under best play. */
export interface Answer {
  readonly method: Method;
  /** Whether `values` are proven: to the last digit, or else to within `tolerance`. */
  readonly exact: boolean;
  /** The score of each seat, with `null` for an unscored one. It is `null` if only bounds are known. */
  readonly values: readonly (number | null)[] | null;
  /** For each seat, where the game has one value. */
  readonly bounds: readonly (Bounds | null)[] | null;
  readonly tolerance?: number;
  /** What a best response gains, as a mean over the seats. */
  readonly exploitability?: number;
  /** Where a game has no one value: the score that each seat can get whatever the others do. */
  readonly guarantees?: readonly (number | null)[];
  /** The seat to move, and the value of each of its moves, best first. */
  readonly seat: Seat | null;
  readonly candidates: readonly MoveValue[];
  /** Without chance or secrets: a line of best play, and its length if it ends. */
  readonly moves: readonly string[];
  readonly length: number | null;
  /** With chance or secrets: the most frequent situations first. */
  readonly strategy: readonly Advice[];
  readonly states: number;
  /** With secrets: how many different choices the seats can face, by all that they know. */
  readonly informationSets?: number;
  /** The limit that kept the answer from being whole, and then how large the game is. */
  readonly limit: Limit | null;
  readonly size?: Size;
  /** What the figures do and don't claim. */
  readonly notes: readonly string[];
}

/** What one method found. The rest of an answer is the same for all. */
export type Finding = Pick<Answer, 'method' | 'exact' | 'values' | 'bounds'> &
  Partial<Omit<Answer, 'moves'>> & { readonly line?: readonly Step[] };

export interface Step {
  readonly seat: Seat;
  readonly move: unknown;
}

/** One of the moves that best play makes, and how often. */
export interface Share {
  readonly move: unknown;
  readonly probability: number;
}

/** The work of one method, which can be reported, or played. */
export interface Solved {
  /** Whether it got far enough to be played. */
  readonly isPlayable: boolean;
  report(): Finding;
  /** Nothing, in a position that it didn't reach and can't solve within its limits. */
  play(observation: Observation): Share[] | undefined;
}

export function drawShare(shares: readonly Share[], rng: Rng): unknown {
  return shares[rng.weighted(shares.map(({ probability }) => probability))].move;
}

export const middle = ({ low, high }: Bounds) => (low + high) / 2;
