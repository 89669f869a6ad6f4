import { seedOfGame } from './plan.ts';
import type { Batch, Job } from './play-games.ts';

const TICK_MS = 250;

/** What a pulse holds until its worker has loaded the rules. */
export const NOT_STARTED = -1;

/** A job in a worker's hands. */
export interface Attempt {
  readonly batch: Promise<Batch>;
  /** The worker's signs of life, as in `Job`. It starts as `NOT_STARTED`. */
  readonly pulse: Int32Array;
  /** Ends the worker. */
  end(): void;
}

export interface Workers {
  /** Whether the pulse skips moves, unless `start` is asked for every beat. */
  readonly isSparse: boolean;
  start(job: Job, everyBeat: boolean): Attempt;
}

/** The game in hand at the last sign of life, and how many of its moves had been made. */
interface Place {
  readonly index: number;
  readonly moves: number;
}

/** Runs a pool's jobs, and turns rules that are stuck in a loop into a fault with its seed and moves. */
export class HangWatch {
  private readonly timers = new Set<ReturnType<typeof setInterval>>();

  constructor(
    private readonly workers: Workers,
    /** How long a worker may go without a move or a sign of search. */
    private readonly patienceSeconds: number,
  ) {}

  async run(job: Job): Promise<Batch> {
    const first = await this.watched(job);
    const found =
      'records' in first || !this.workers.isSparse ? first : await this.trace(job, first);
    if ('records' in found) return found;
    // The stuck worker can't say which moves it made, so another replays the game up to there.
    const { index, moves: stopAfter } = found;
    const replay = await this.watched({ ...job, from: index, to: index + 1, stopAfter });
    const fault = {
      problem: `The rules never finished: they were stuck for ${this.patienceSeconds} s in or after the last move`,
      seed: seedOfGame(job.plan.seed, index),
      moves: ('records' in replay && replay.fault?.moves) || [],
    };
    return { records: [], milliseconds: 0, fault };
  }

  /** Stops watching, for a pool that ends its workers without settling their jobs. */
  close(): void {
    for (const timer of this.timers) clearInterval(timer);
  }

  /** Plays on from the last beat with every beat, to find the very move that hangs. */
  private async trace(job: Job, lastHeard: Place): Promise<Batch | Place> {
    const traced = await this.watched({ ...job, from: lastHeard.index }, true);
    if (!('records' in traced) || lastHeard.index === job.from) return traced;
    // It was only held up, as by a busy machine.
    return this.watched(job);
  }

  /** The job's batch, or else where it went quiet. */
  private watched(job: Job, everyBeat = false): Promise<Batch | Place> {
    const attempt = this.workers.start(job, everyBeat);
    const { batch, pulse } = attempt;
    let last = '';
    // Counting ticks, not reading the clock, keeps a suspended laptop from looking like a hang.
    let quietTicks = 0;
    return new Promise((resolve, reject) => {
      const stop = () => {
        clearInterval(timer);
        this.timers.delete(timer);
      };
      const timer = setInterval(() => {
        const now = pulse.join();
        quietTicks = now === last && pulse[0] !== NOT_STARTED ? quietTicks + 1 : 0;
        last = now;
        if (quietTicks * TICK_MS < this.patienceSeconds * 1000) return;
        stop();
        resolve({ index: pulse[0], moves: pulse[1] });
        attempt.end();
      }, TICK_MS);
      this.timers.add(timer);
      batch.finally(stop).then(resolve, reject);
    });
  }
}
