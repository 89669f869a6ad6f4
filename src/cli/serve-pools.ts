import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Offload, TaskResult } from '../server/tasks.ts';
import type { Job } from './serve-worker.ts';
import { ThinkPool } from './think-pool.ts';

const IDLE_MS = 60_000;
const HEAP_MEGABYTES = { think: 512, trial: 128 };

/**
 * Threads for the server's tasks, started when first needed. Trials have their own, so that a new
 * match never waits behind bots. `locations` gives each game's id or module URL.
 */
export function servePools(
  locations: ReadonlyMap<string, string>,
  strategyOf: (id: string) => string | undefined,
  thinkers = Math.max(1, availableParallelism() - 1),
) {
  const settings = (maxThreads: number, maxOldGenerationSizeMb: number) => ({
    filename: new URL('./serve-worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb },
  });
  const thinking = new ThinkPool(settings(thinkers, HEAP_MEGABYTES.think));
  const trials = new Piscina<Job, TaskResult>(settings(1, HEAP_MEGABYTES.trial));
  const offload: Offload = (task, signal) => {
    const location = locations.get(task.game) ?? task.game;
    if (task.kind === 'trial') return trials.run({ location, task }, { signal });
    return thinking.run(location, { ...task, strategy: strategyOf(task.game) }, signal);
  };
  const close = () => Promise.all([thinking.destroy(), trials.destroy()]);
  return { offload, close };
}
