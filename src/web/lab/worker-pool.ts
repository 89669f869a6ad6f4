import { proxy, wrap } from 'comlink';
import { HangWatch, NOT_STARTED, type Attempt } from '../../lab/hang-watch.ts';
import type { Batch, Job } from '../../lab/play-games.ts';
import type { Pool } from '../../lab/pool.ts';
import { rulesUrlOf } from '../lineup.ts';
import type { Beat, Work } from './work.ts';

/** How long the rules may go without a move or a sign of search. */
const PATIENCE_SECONDS = 20;

export interface Thread {
  readonly work: Work;
  end(): void;
}

function startWorker(): Thread {
  const worker = new Worker(new URL('./lab-worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<Work>(worker);
  return {
    work: (job, listen, everyBeat) =>
      new Promise((resolve, reject) => {
        worker.onerror = () => reject(new Error("The Lab's workers could not be loaded."));
        remote(job, proxy(listen), everyBeat, rulesUrlOf(job.plan.game)).then(resolve, reject);
      }),
    end: () => worker.terminate(),
  };
}

/** The lab's workers as web workers, with a watch for rules that are stuck in a loop. */
export class WorkerPool implements Pool {
  private readonly idle: Thread[] = [];
  private readonly busy = new Set<Thread>();
  private readonly watch = new HangWatch(
    { isSparse: true, start: (job, everyBeat) => this.start(job, everyBeat) },
    PATIENCE_SECONDS,
  );
  private readonly waiting: (() => void)[] = [];
  private running = 0;
  private closed = false;

  constructor(
    readonly size: number,
    private readonly startThread = startWorker,
  ) {}

  async run(job: Job): Promise<Batch> {
    if (this.running < this.size) this.running++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      return await this.watch.run(job);
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.running--;
    }
  }

  /** Ends the workers at once, even in the middle of a search. Their jobs never settle. */
  close(): void {
    this.closed = true;
    this.waiting.length = 0;
    this.watch.close();
    for (const thread of [...this.idle.splice(0), ...this.busy]) thread.end();
    this.busy.clear();
  }

  private start(job: Job, everyBeat: boolean): Attempt {
    if (this.closed) throw new Error('The pool is closed.');
    const thread = this.idle.pop() ?? this.startThread();
    this.busy.add(thread);
    const pulse = new Int32Array(3).fill(NOT_STARTED);
    const listen = ({ index, moves }: Beat) => pulse.set([index, moves, pulse[2] + 1]);
    const end = () => {
      this.busy.delete(thread);
      thread.end();
    };
    const batch = thread.work(job, listen, everyBeat);
    batch.then(() => this.busy.delete(thread) && this.idle.push(thread), end);
    return { batch, pulse, end };
  }
}
