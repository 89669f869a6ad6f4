import type { KeepingControl, Shelf } from '../../lab/control.ts';
import type { Pool } from '../../lab/pool.ts';
import { notify } from '../../ui/notices.tsx';
import { createSignal } from '../../ui/signal.ts';
import { WorkerPool } from './worker-pool.ts';

export interface Progress {
  /** The tab that started the job. */
  readonly tab: string;
  readonly done: number;
  readonly total: number;
  /** Since this stage began. */
  readonly seconds: number;
  /** Work beside the job's own games, such as learning. `done` then goes from 0 to 1. */
  readonly preparing?: string;
}

export interface Failure {
  readonly tab: string;
  readonly error: unknown;
}

export type JobControl = KeepingControl & { readonly pool: Pool; readonly signal: AbortSignal };

const PROGRESS_EVERY_MS = 150;

/** Runs one job at a time on workers of its own. It goes on while other pages are shown. */
export class JobRunner {
  readonly progress = createSignal<Progress | undefined>(undefined);
  readonly failure = createSignal<Failure | undefined>(undefined);
  private stopping: AbortController | undefined;

  constructor(private readonly shelf: Shelf) {}

  /** Never rejects: what the job throws becomes the `failure`. */
  async run(tab: string, workers: number, job: (control: JobControl) => Promise<void>) {
    if (this.stopping) return;
    const pool = new WorkerPool(workers);
    let [started, shown] = [performance.now(), -Infinity];
    const show = (done: number, total: number, preparing?: string) => {
      const now = performance.now();
      if (preparing !== this.progress.get()?.preparing) started = now;
      else if (now - shown < PROGRESS_EVERY_MS) return;
      shown = now;
      this.progress.set({ tab, done, total, preparing, seconds: (now - started) / 1000 });
    };
    const askBeforeClosing = (event: Event) => event.preventDefault();
    this.stopping = new AbortController();
    this.failure.set(undefined);
    this.progress.set({ tab, done: 0, total: 0, seconds: 0 });
    addEventListener('beforeunload', askBeforeClosing);
    try {
      await job({
        ...{ pool, shelf: this.shelf, signal: this.stopping.signal, note: notify },
        progress: (done, total) => show(done, total),
        preparing: (what, share) => show(share, 1, what),
      });
    } catch (error) {
      this.failure.set({ tab, error });
    } finally {
      pool.close();
      removeEventListener('beforeunload', askBeforeClosing);
      this.stopping = undefined;
      this.progress.set(undefined);
    }
  }

  /** The job ends with its results so far. */
  stop(): void {
    this.stopping?.abort();
  }
}
