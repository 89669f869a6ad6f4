import { loadRules } from '../../catalogue/guests.ts';
import type { Batch, Job } from '../../lab/play-games.ts';
import { work } from '../../lab/work.ts';

const BEAT_MS = 500;

/** A sign of life: the game in hand, and how many of its moves have been made. */
export interface Beat {
  readonly index: number;
  readonly moves: number;
}

/** Plays a job. `listen` hears a beat now and then, or for every move if `everyBeat` is set. */
export type Work = (
  job: Job,
  listen: (beat: Beat) => void,
  everyBeat: boolean,
  rulesUrl?: string,
) => Promise<Batch>;

/** Shared memory needs headers that a static host may not send, so the pulse goes by message. */
export const playWatched: Work = async (job, listen, everyBeat, rulesUrl) => {
  const game = await loadRules(job.plan.game, rulesUrl);
  let last = -Infinity;
  const pulse = new Proxy(new Int32Array(3), {
    get: (values, key): unknown => Reflect.get(values, key),
    set(values, key, value) {
      Reflect.set(values, key, value);
      // The game's number is written first, and means nothing until its move count follows.
      if (key === '0') return true;
      const now = performance.now();
      if (now - last < BEAT_MS && !(everyBeat && key === '1')) return true;
      last = now;
      listen({ index: values[0], moves: values[1] });
      return true;
    },
  });
  return work(game, { ...job, pulse });
};
