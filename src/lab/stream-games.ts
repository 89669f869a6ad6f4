import { RulesError } from '../engine/errors.ts';
import type { Plan } from './plan.ts';
import type { Batch, GameRecord } from './play-games.ts';
import type { Pool } from './pool.ts';

/** A batch is long enough to hide the cost of posting it, and short enough to cancel at once. */
const BATCH_MS = 100;
const MAX_BATCH = 500;
/** Batches in flight for each worker. Their results wait their turn, so this bounds memory. */
const QUEUE_DEPTH = 4;

export interface StreamSettings {
  readonly from?: number;
  /** Games with a lower index come with their moves. */
  readonly movesBelow?: number;
  readonly signal?: AbortSignal;
}

/**
 * Plays a plan's games on a pool, and yields them in order, so that sums over them don't depend on
 * the number of workers. It ends early, without an error, when the signal aborts.
 */
export async function* streamGames(
  pool: Pool,
  plan: Plan,
  { from = 0, movesBelow = 0, signal }: StreamSettings = {},
): AsyncGenerator<GameRecord[]> {
  const queue: Promise<Batch>[] = [];
  let next = from;
  let size = 1;
  while (!signal?.aborted) {
    while (next < plan.games && queue.length < pool.size * QUEUE_DEPTH) {
      const to = Math.min(plan.games, next + size);
      const pending = pool.run({ plan, from: next, to, movesBelow });
      // A failure is met when its turn comes, or not at all if the run has ended by then.
      pending.catch(() => undefined);
      queue.push(pending);
      next = to;
    }
    const head = queue.shift();
    const batch = head && (await unlessAborted(head, signal));
    if (!batch) return;
    yield batch.records;
    if (batch.fault) throw new RulesError(batch.fault.problem, batch.fault.seed, batch.fault.moves);
    const fitting = (BATCH_MS * batch.records.length) / Math.max(batch.milliseconds, 0.01);
    size = Math.max(1, Math.min(MAX_BATCH, size * 2, Math.floor(fitting)));
  }
}

/** Many waits share one listener, since Node takes more than ten for a leak. */
const waiting = new WeakMap<AbortSignal, Set<(nothing: undefined) => void>>();

export function unlessAborted<T>(
  promise: Promise<T>,
  signal?: AbortSignal,
): Promise<T | undefined> {
  if (!signal) return promise;
  const waits = waiting.get(signal) ?? new Set();
  if (!waiting.has(signal)) {
    waiting.set(signal, waits);
    signal.addEventListener('abort', () => waits.forEach((end) => end(undefined)));
  }
  return new Promise((resolve, reject) => {
    waits.add(resolve);
    void promise.then(resolve, reject).finally(() => waits.delete(resolve));
  });
}
