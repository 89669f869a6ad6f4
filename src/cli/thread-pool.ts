import { Piscina } from 'piscina';
import { HangWatch, NOT_STARTED, type Attempt } from '../lab/hang-watch.ts';
import type { Batch, Job } from '../lab/play-games.ts';
import type { Pool } from '../lab/pool.ts';

/** The lab's workers as threads, with a watch for rules that are stuck in a loop. */
export class ThreadPool implements Pool {
  private readonly threads: Piscina<Job, Batch>;
  private readonly watch: HangWatch;

  constructor(
    readonly size: number,
    /** How long a worker may go without a move or a sign of search. */
    patienceSeconds: number,
  ) {
    const filename = new URL('./lab-worker.js', import.meta.url).href;
    this.threads = new Piscina({ filename, minThreads: size, maxThreads: size });
    const workers = { isSparse: false, start: (job: Job) => this.start(job) };
    this.watch = new HangWatch(workers, patienceSeconds);
  }

  run(job: Job): Promise<Batch> {
    return this.watch.run(job);
  }

  close(): Promise<void> {
    // A result that is on its way when its thread is ended raises an error that concerns nobody.
    this.threads.on('error', () => undefined);
    return this.threads.destroy();
  }

  private start(job: Job): Attempt {
    const pulse = new Int32Array(new SharedArrayBuffer(12)).fill(NOT_STARTED);
    const stuck = new AbortController();
    const batch = this.threads.run({ ...job, pulse }, { signal: stuck.signal });
    return { batch, pulse, end: () => stuck.abort() };
  }
}
