import { Piscina, queueOptionsSymbol } from 'piscina';
import { pooled } from '../ai/search/pooled.ts';
import type { TaskResult, ThinkTask } from '../server/tasks.ts';
import type { Job } from './serve-job.ts';

type Settings = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

/** It remembers where so many minds last thought. */
const MOST_HOMES = 1000;

/** The server's threads for bots. A bot goes back to the thread that has its tree, if that is free. */
export class ThinkPool {
  private readonly threads: Piscina<Job<ThinkTask>, TaskResult>;
  /** By mind: a thread's id. */
  private readonly homes = new Map<unknown, number>();
  private asked = 0;

  constructor(settings: Settings) {
    const loadBalancer: Settings['loadBalancer'] = (task, workers) => {
      const mind: unknown = Reflect.get(Object(Reflect.get(task, queueOptionsSymbol)), 'mind');
      const free = workers.filter(({ currentUsage }) => currentUsage === 0);
      const chosen = free.find(({ id }) => id === this.homes.get(mind)) ?? free.at(0);
      if (this.homes.size >= MOST_HOMES) this.homes.clear();
      if (chosen) this.homes.set(mind, chosen.id);
      return chosen ?? null;
    };
    this.threads = new Piscina({ ...settings, loadBalancer });
  }

  /** A bot that gains by more cores gets every thread that nobody else is waiting for. */
  async run(location: string, task: ThinkTask, signal: AbortSignal): Promise<TaskResult> {
    const trees = task.onEveryCore ? Math.max(1, this.threads.maxThreads - this.asked) : 1;
    const grow = (_: unknown, tree: number) => {
      const mind = task.mind && `${task.mind}/${tree}`;
      const job = { location, task: { ...task, mind }, [queueOptionsSymbol]: { mind } };
      // Each thread listens to a signal of its own, since Node warns of many listeners to one.
      return this.threads.run(job, { signal: AbortSignal.any([signal]) });
    };
    this.asked += trees;
    try {
      const results = await Promise.all(Array.from({ length: trees }, grow));
      const decisions = results.flatMap((one) => (one.status === 'done' && one.decision) || []);
      if (decisions.length === 0) return results[0];
      const decision = pooled(decisions);
      return { status: 'done', move: decision.move, decision };
    } finally {
      this.asked -= trees;
    }
  }

  destroy(): Promise<void> {
    return this.threads.destroy();
  }
}
