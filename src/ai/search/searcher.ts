// What the two kinds of search share.
import type { Observation } from '../../engine/bot.ts';
import type { Rng } from '../../engine/rng.ts';
import type { Rules, Seat } from '../../engine/rules.ts';
import type { Guide } from './guide.ts';

export interface Problem {
  readonly rules: Rules;
  readonly observation: Observation;
  readonly guide: Guide;
  readonly exploration: number;
  readonly maxBytes: number;
  readonly rng: Rng;
  /** Whether positions are shared, and the tree may be handed on. */
  readonly remembers: boolean;
}

/** What search found of one legal move. */
export interface Standing {
  /** Its place in the observation's list. */
  readonly index: number;
  readonly visits: number;
  /** The mean score, or the certain one. */
  readonly value: number;
  /** The mean that search went by, in which a quick win is worth more than a slow one. */
  readonly utility: number;
  readonly prior: number;
  /** If the value is certain: how many moves the proof's longest line takes. */
  readonly provenIn: number | undefined;
}

export interface Searcher {
  /** Whether the best move is certain, so that more iterations can't help. */
  readonly solved: boolean;
  /** Before the first iteration: takes over what the seat's last search found of this position. */
  inherit(earlier: Searcher): void;
  iterate(): void;
  /** Spends up to so many more moves on a solved position, while `goesOn` says so. */
  refine?(moves: number, goesOn: () => boolean): void;
  /** One for each distinct legal move. */
  standings(): Standing[];
  release(): void;
}

/** The part of each prior that is spread evenly, so that no move is ruled out unseen. */
const EVEN_PRIOR = 0.1;

/** The guide's priors as shares of 1, or nothing if it has none. */
export function priorsOf(
  guide: Guide,
  state: unknown,
  seat: Seat,
  moves: readonly unknown[],
): number[] | undefined {
  if (!guide.priors) return undefined;
  const given = Array.from(guide.priors(state, seat, [...moves]));
  if (given.length !== moves.length || !given.every((prior) => prior >= 0 && prior < Infinity)) {
    throw new Error('guide.priors must give a number of 0 or more for each move');
  }
  const total = given.reduce((sum, prior) => sum + prior, 0);
  const even = 1 / moves.length;
  return given.map(
    (prior) => EVEN_PRIOR * even + (1 - EVEN_PRIOR) * (total ? prior / total : even),
  );
}

/** PUCT's exploration term needs a larger constant than UCT's, as the priors divide it up. */
const PUCT_SCALE = 2.5;

/**
 * The PUCT score of a move. Its mean starts as one visit at `baseline`, the mean of all the moves
 * beside it, so that one lucky playout doesn't outweigh the priors.
 */
export function puctScore(
  mean: number,
  visits: number,
  baseline: number,
  prior: number,
  exploration: number,
  parentVisits: number,
): number {
  const term = PUCT_SCALE * exploration * prior * Math.sqrt(parentVisits + 1);
  return (mean * visits + baseline + term) / (visits + 1);
}
