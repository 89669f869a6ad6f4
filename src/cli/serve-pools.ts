import { availableParallelism } from 'node:os';
import type { Offload } from '../server/tasks.ts';
import { ThinkPool } from './think-pool.ts';
import { TrialProcess } from './trial-process.ts';

const IDLE_MS = 60_000;
const HEAP_MEGABYTES = { think: 512, trial: 128 };

/**
 * Threads for the server's tasks, started when first needed. Trials have a process, so that a new
 * match never waits behind bots. `locations` gives each game's id or module URL.
 */
export function servePools(
  locations: ReadonlyMap<string, string>,
  strategyOf: (id: string) => string | undefined,
  thinkers = Math.max(1, availableParallelism() - 1),
) {
  const thinking = new ThinkPool({
    filename: new URL('./serve-worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: thinkers,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES.think },
  });
  const trials = new TrialProcess(HEAP_MEGABYTES.trial, IDLE_MS);
  const offload: Offload = (task, signal) => {
    const location = locations.get(task.game) ?? task.game;
    if (task.kind === 'trial') return trials.run({ location, task }, signal);
    return thinking.run(location, { ...task, strategy: strategyOf(task.game) }, signal);
  };
  const close = () => {
    trials.destroy();
    return thinking.destroy();
  };
  return { offload, close };
}
