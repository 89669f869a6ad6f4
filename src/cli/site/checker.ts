import { Worker } from 'node:worker_threads';
import type { Inquiry } from './inspect.ts';

/** Runs the quick check of a game's files as they now stand, on a thread that a newer check ends. */
export class Checker {
  private worker: Worker | undefined;

  /** `tell` gets a line for each finding. Rules that can't be loaded are someone else's news. */
  check(inquiry: Inquiry, tell: (findings: string[]) => void): void {
    this.stop();
    const url = new URL('./checker-worker.js', import.meta.url);
    const worker = new Worker(url, { workerData: inquiry });
    worker.on('error', () => undefined);
    worker.once('message', (findings: string[]) => {
      if (this.worker !== worker) return;
      this.stop();
      tell(findings);
    });
    this.worker = worker;
  }

  stop(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }
}
