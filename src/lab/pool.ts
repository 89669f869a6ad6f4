import type { Game } from '../engine/game.ts';
import { playGames, type Batch, type Job } from './play-games.ts';

/** Workers that each load `job.plan.game` and call `playGames`. */
export interface Pool {
  readonly size: number;
  run(job: Job): Promise<Batch>;
}

/** Plays on the calling thread, for scripts and tests. */
export function inlinePool(game: Game): Pool {
  return {
    size: 1,
    async run(job) {
      // Lets timers and signals through between batches.
      await new Promise((resolve) => setTimeout(resolve));
      return playGames(game, job);
    },
  };
}
