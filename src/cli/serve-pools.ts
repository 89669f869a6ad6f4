import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Offload, TaskResult } from '../server/tasks.ts';
import type { Job } from './serve-worker.ts';

const IDLE_MS = 60_000;
const HEAP_MEGABYTES = { think: 512, trial: 128 };

/**
 * Threads for the server's tasks, started when first needed. Trials have their own, so that a new
 * match never waits behind bots. `locations` gives each game's id or module URL.
 */
export function servePools(
  locations: ReadonlyMap<string, string>,
  strategyOf: (id: string) => string | undefined,
) {
  const pool = (maxThreads: number, maxOldGenerationSizeMb: number) =>
    new Piscina<Job, TaskResult>({
      filename: new URL('./serve-worker.js', import.meta.url).href,
      minThreads: 0,
      maxThreads,
      idleTimeout: IDLE_MS,
      resourceLimits: { maxOldGenerationSizeMb },
    });
  const pools = {
    think: pool(Math.max(1, availableParallelism() - 1), HEAP_MEGABYTES.think),
    trial: pool(1, HEAP_MEGABYTES.trial),
  };
  const offload: Offload = (asked, signal) => {
    const task = asked.kind === 'think' ? { ...asked, strategy: strategyOf(asked.game) } : asked;
    return pools[task.kind].run(
      { location: locations.get(task.game) ?? task.game, task },
      { signal },
    );
  };
  const close = () => Promise.all([pools.think.destroy(), pools.trial.destroy()]);
  return { offload, close };
}
