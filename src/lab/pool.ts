import type { Game } from '../engine/game.ts';
import type { Batch, Job } from './play-games.ts';
import { work } from './work.ts';

/** Workers that each load `job.plan.game` and call `work`. */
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
      return work(game, job);
    },
  };
}
