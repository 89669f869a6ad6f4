import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { TaskResult, TrialTask } from '../server/tasks.ts';
import type { Job } from './serve-job.ts';

/** How Node ends when its heap is full: by this signal, or on Windows with this code. */
const OUT_OF_MEMORY: readonly unknown[] = ['SIGABRT', 134];

/**
 * Tries strangers' options, one at a time, in a process that starts when it is first needed. A thread
 * would not do: one large allocation past its limit can end the whole process.
 */
export class TrialProcess {
  private child: ChildProcess | undefined;
  private last: Promise<unknown> = Promise.resolve();
  private idle: NodeJS.Timeout | undefined;

  constructor(
    private readonly megabytes: number,
    private readonly idleMs: number,
  ) {}

  run(job: Job<TrialTask>, signal: AbortSignal): Promise<TaskResult> {
    const result = this.last.then(() => this.ask(job, signal));
    this.last = result.catch(() => undefined);
    return result;
  }

  destroy(): void {
    clearTimeout(this.idle);
    this.child?.kill('SIGKILL');
    this.child = undefined;
  }

  private async ask(job: Job<TrialTask>, signal: AbortSignal): Promise<TaskResult> {
    signal.throwIfAborted();
    clearTimeout(this.idle);
    const child = this.child?.connected ? this.child : (this.child = this.start());
    const settled = new AbortController();
    const until = { signal: AbortSignal.any([signal, settled.signal]) };
    const answered = once(child, 'message', until).then(([result]: TaskResult[]) => result);
    const ended = once(child, 'exit', until).then(([code, killer]: unknown[]): TaskResult => {
      if (OUT_OF_MEMORY.includes(killer ?? code)) return { status: 'overrun' };
      throw new Error(`The process that tries options ended with ${String(killer ?? code)}.`);
    });
    child.send(job);
    try {
      return await Promise.race([answered, ended]);
    } catch (error) {
      this.destroy();
      throw error;
    } finally {
      settled.abort();
      this.idle = setTimeout(() => this.destroy(), this.idleMs).unref();
    }
  }

  private start(): ChildProcess {
    const child = fork(new URL('./trial-child.js', import.meta.url), {
      execArgv: [`--max-old-space-size=${this.megabytes}`],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    // One that fails between trials is replaced at the next.
    return child.on('error', () => undefined);
  }
}
