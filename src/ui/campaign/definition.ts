import type { Changes, Game, Level } from '../../engine/index.ts';
import type { Result } from '../result.ts';
import type { Store } from '../storage/store.ts';
import type { Progress } from './progress.ts';

/** The levels, their locks and their stars. */
export interface Course<Best, View = unknown, Options = unknown> {
  readonly game: Game<unknown, unknown, View, Options>;
  /** In order. The default is the game's own, less the `extras`. */
  readonly levels?: readonly Level[];
  /** Levels outside the order, which are never locked. Play starts the first once all else is won. */
  readonly extras?: readonly Level[];
  /** The id of the extra that is played with the day's seed. Its best is kept by that seed. */
  readonly daily?: string;
  /** The ids of the levels that must be won before this one. The default is the one before it. */
  after?(this: void, level: string): readonly string[];
  /** From 0 to 3. */
  stars?(this: void, best: Best, level: string): number;
  /** What a player brings to a level, such as a party: its top-level options, and their values. */
  readonly carried?: {
    readonly options: readonly string[];
    into(level: string, progress: Progress<Best>): Changes | Promise<Changes>;
  };
}

/** A game's own idea of a best result. */
export interface Scoring<Best, View = unknown, Options = unknown> {
  /** By level. Its `merge` function says which of two results is kept. */
  readonly bests: Store<Best>;
  /** What a finished match achieved, or `undefined` if it does not pass the level. */
  score(this: void, result: Result<View, Options>): Best | undefined;
  /** Keeps a record for each win, as `<level>/<seed>`, where winning again earns something. */
  readonly countsEveryWin?: boolean;
}
