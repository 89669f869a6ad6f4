import type { Outcome } from '../engine/index.ts';
import type { Origin } from './origin.ts';

export interface Player {
  /** May be typed by a stranger: show it as text. */
  readonly name: string;
  readonly bot: boolean;
  /** Whether to say "you". False for all when several people share the screen. */
  readonly you: boolean;
  /** Whether this is one of the people in a match on this device. */
  readonly here?: boolean;
}

export interface Finish<View = unknown, Options = unknown> {
  readonly outcome: Outcome;
  readonly view: View;
  readonly options: Options;
}

/** A match that someone finished at this device. */
export interface Result<View = unknown, Options = unknown> extends Finish<View, Options> {
  readonly players: readonly Player[];
  readonly seconds: number;
  readonly hints: number;
  readonly seed: string;
  /** How many moves the people here made. A real-time or online match has none. */
  readonly moves?: number;
  /** How often they took a move back. */
  readonly rewinds?: number;
  readonly origin?: Origin;
}
