import { Piscina } from 'piscina';
import { seedOfGame } from '../lab/plan.ts';
import type { Batch, Job } from '../lab/play-games.ts';
import type { Pool } from '../lab/pool.ts';

const NOT_STARTED = -1;
const WATCH_MS = 250;

/** The lab's workers as threads, with a watch for rules that are stuck in a loop. */
export class ThreadPool implements Pool {
  private readonly threads: Piscina<Job, Batch>;

  constructor(
    readonly size: number,
    /** How long a worker may go without a move or a sign of search. */
    private readonly patienceSeconds: number,
  ) {
    const filename = new URL('./lab-worker.js', import.meta.url).href;
    this.threads = new Piscina({ filename, minThreads: size, maxThreads: size });
  }

  async run(job: Job): Promise<Batch> {
    const first = await this.watched(job);
    if ('records' in first) return first;
    // The stuck worker can't say which moves it made, so another replays the game up to there.
    const { index, moves: stopAfter } = first;
    const replay = await this.watched({ ...job, from: index, to: index + 1, stopAfter });
    const moves = ('records' in replay && replay.fault?.moves) || [];
    const problem = `The rules never finished: they were stuck for ${this.patienceSeconds} s in or after the last move`;
    return {
      records: [],
      milliseconds: 0,
      fault: { problem, seed: seedOfGame(job.plan.seed, index), moves },
    };
  }

  close(): Promise<void> {
    // A result that is on its way when its thread is ended raises an error that concerns nobody.
    this.threads.on('error', () => undefined);
    return this.threads.destroy();
  }

  private async watched(job: Job): Promise<Batch | { index: number; moves: number }> {
    const pulse = new Int32Array(new SharedArrayBuffer(12)).fill(NOT_STARTED);
    const stuck = new AbortController();
    let last = '';
    // Counting ticks, not reading the clock, keeps a suspended laptop from looking like a hang.
    let quietTicks = 0;
    const watch = setInterval(() => {
      const now = pulse.join();
      quietTicks = now === last && pulse[0] !== NOT_STARTED ? quietTicks + 1 : 0;
      last = now;
      if (quietTicks * WATCH_MS >= this.patienceSeconds * 1000) stuck.abort();
    }, WATCH_MS);
    try {
      return await this.threads.run({ ...job, pulse }, { signal: stuck.signal });
    } catch (error) {
      if (!stuck.signal.aborted) throw error;
      return { index: pulse[0], moves: pulse[1] };
    } finally {
      clearInterval(watch);
    }
  }
}
