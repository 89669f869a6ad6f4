import type { Guest } from '../../engine/online/lineup.ts';
import type { Plan, Submission } from '../../engine/online/rounds.ts';

/** One version of an author's game, bundled for the browser. */
export interface Edition {
  readonly guest: Guest;
  readonly files: ReadonlyMap<string, string | Uint8Array>;
}

/** Which rules to run. `kept` fetches them from the round, for when they are not the present ones. */
export interface RulesWanted {
  readonly game: string;
  readonly code: string;
  kept(): Promise<Edition | undefined>;
}

/** A record as it is stored: JSON, which the server hands on unread. */
export interface Examined {
  readonly playtest: string;
  readonly file: string;
}

/** All that a round needs of a game's code. Each call runs off the event loop, within a time limit. */
export interface Examiner {
  /** The version that is served now. A built-in game has none. */
  editionOf(game: string): Edition | undefined;
  /** Throws an `InputError` if a variant or the bot doesn't suit the game. */
  vet(plan: Plan): Promise<void>;
  /** Replays a match. Throws an `InputError` if it can't have been played. */
  verify(rules: RulesWanted, submission: Submission): Promise<Examined>;
  /** What a bot would have done in the tester's place, as JSON. */
  compare(rules: RulesWanted, examined: Examined): Promise<string>;
}
