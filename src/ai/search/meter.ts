import type { Searcher } from './searcher.ts';

/** `cancelled` is asked after so many iterations, or sooner if they are slow. */
const ASK_EVERY = { iterations: 64, milliseconds: 20 };
const PROGRESS_EVERY_MS = 200;
/** Reading the clock costs a twentieth of a quick iteration, so it is read about this often. */
const LOOK_EVERY = { milliseconds: 0.02, iterations: 8 };

export interface Watchers {
  cancelled?(): boolean;
  progress?(): void;
}

/** Counts a search's iterations, and says when its time is up or it is no longer wanted. */
export class Meter {
  iterations = 0;
  private readonly started = performance.now();
  private readonly isWatched: boolean;
  private stopped = false;
  private lastLook = 0;
  private stride = 1;
  private unlooked = 0;
  private unasked = 0;
  private nextAsk = ASK_EVERY.milliseconds;
  private nextProgress = PROGRESS_EVERY_MS;

  constructor(
    private readonly milliseconds: number,
    private readonly watchers: Watchers | undefined,
  ) {
    this.isWatched = milliseconds < Infinity || watchers !== undefined;
  }

  /** Iterates at least once, and up to a count. Returns whether the search could go on. */
  run(searcher: Searcher, until: number): boolean {
    do {
      searcher.iterate();
      this.iterations++;
      if (searcher.solved || (this.isWatched && !this.goesOn())) return false;
    } while (this.iterations < until);
    return true;
  }

  goesOn(): boolean {
    if (this.stopped || !this.isWatched) return !this.stopped;
    const isDue = ++this.unasked >= ASK_EVERY.iterations;
    if (++this.unlooked < this.stride && !isDue) return true;
    const elapsed = performance.now() - this.started;
    const isQuick = elapsed - this.lastLook < LOOK_EVERY.milliseconds;
    this.stride = isQuick ? Math.min(this.stride + 1, LOOK_EVERY.iterations) : 1;
    this.lastLook = elapsed;
    this.unlooked = 0;
    this.stopped = elapsed >= this.milliseconds;
    if (!this.stopped && (isDue || elapsed >= this.nextAsk)) this.ask(elapsed);
    return !this.stopped;
  }

  private ask(elapsed: number): void {
    this.unasked = 0;
    this.nextAsk = elapsed + ASK_EVERY.milliseconds;
    this.stopped = this.watchers?.cancelled?.() ?? false;
    if (this.stopped || elapsed < this.nextProgress) return;
    this.nextProgress = elapsed + PROGRESS_EVERY_MS;
    this.watchers?.progress?.();
  }
}
