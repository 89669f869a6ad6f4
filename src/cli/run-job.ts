import { availableParallelism, constants } from 'node:os';
import type { KeepingControl, Shelf } from '../lab/control.ts';
import type { JobFlags } from './lab-flags.ts';
import type { Checkpoint } from './resume/checkpoint.ts';
import { KeepingPool } from './resume/keeping-pool.ts';

/** Ctrl-C, a request to end, and a terminal that was closed. */
const STOPS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs a job on worker threads under a progress bar. A signal ends it with the results so far. */
export async function runJob<T>(
  flags: JobFlags,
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
  const [{ ThreadPool }, { ProgressBar }] = await Promise.all([
    import('./thread-pool.ts'),
    import('./progress-bar.ts'),
  ]);
  const threads = new ThreadPool(flags.workers ?? availableParallelism(), flags.patience);
  const bar = new ProgressBar();
  const note = (text: string) => bar.note(text);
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
