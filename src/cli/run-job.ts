import { availableParallelism, constants } from 'node:os';
import type { KeepingControl, Shelf } from '../lab/control.ts';
import type { JobFlags } from './lab-flags.ts';
import type { Checkpoint } from './resume/checkpoint.ts';
import { KeepingPool } from './resume/keeping-pool.ts';

/** A cluster must be told where the rules are. */
type PoolFlags = JobFlags &
  ({ cluster?: undefined; location?: string } | { cluster?: string; location: string });

/** Ctrl-C, a request to end, and a terminal that was closed. */
const STOPS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs a job on worker threads, or on a cluster, under a progress bar. A signal ends it with the results so far. */
export async function runJob<T>(
  flags: PoolFlags,
  job: (control: KeepingControl) => Promise<T>,
  shelf?: Shelf,
  checkpoint?: Checkpoint,
): Promise<T> {
  const stop = new AbortController();
  // They stay on until the process ends: npm and npx pass a terminal's Ctrl-C on a second time.
  for (const signal of STOPS) {
    process.on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      stop.abort();
    });
  }
  const { ProgressBar } = await import('./progress-bar.ts');
  const bar = new ProgressBar();
  const note = (text: string) => bar.note(text);
  const threads = await openPool(flags, note, stop.signal);
  const keeping = checkpoint && new KeepingPool(threads, checkpoint, note);
  try {
    return await job({
      ...{ pool: keeping ?? threads, shelf, signal: stop.signal, note },
      progress: (done, total) => bar.games(done, total),
      preparing: (what, share) => bar.show(what, share),
    });
  } finally {
    keeping?.stop();
    bar.stop();
    await threads.close();
  }
}

async function openPool(
  { cluster: url, location, workers, patience }: PoolFlags,
  note: (text: string) => void,
  signal: AbortSignal,
) {
  if (url !== undefined) {
    const { ClusterPool } = await import('./cluster/cluster-pool.ts');
    return ClusterPool.open({ url, location, patience, note, signal });
  }
  const { ThreadPool } = await import('./thread-pool.ts');
  return new ThreadPool(workers ?? availableParallelism(), patience);
}
