import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Job } from '../../lab/play-games.ts';
import { ThreadPool } from '../thread-pool.ts';
import { hashOf, keysOf, pack, PREFIX, unpack, type Notice } from './protocol.ts';

/** The batches of a worker that was killed go to another after about this long. */
const LOCK_MS = 8000;

export interface Shift {
  /** With `finishes`, the batches in hand are done first. */
  end(finishes: boolean): Promise<void>;
}

/** One machine's work on one job. It has threads of its own, which forget the rules when it ends. */
export async function beginShift(
  redis: Redis,
  id: string,
  notice: Notice,
  size: number,
  folder: string,
): Promise<Shift | undefined> {
  let game = notice.game;
  if (notice.isBundled) {
    const rules = await redis.get(keysOf(id).rules);
    if (rules === null || hashOf(rules) !== notice.game) return undefined;
    const path = join(folder, `${notice.game}.mjs`);
    await writeFile(path, rules);
    game = pathToFileURL(path).href;
  }
  const threads = new ThreadPool(size, notice.patience);
  const play = async ({ data }: { data: string }) => {
    const job = unpack<Job>(data);
    return pack(await threads.run({ ...job, plan: { ...job.plan, game } }));
  };
  const worker = new Worker<string, string>(id, play, {
    ...{ connection: redis, prefix: PREFIX, lockDuration: LOCK_MS, stalledInterval: LOCK_MS / 4 },
    // One more than the threads, so that none waits for the network.
    concurrency: size + 1,
    maxStalledCount: 1000,
  }).on('error', () => undefined);
  return {
    async end(finishes) {
      await worker.close(!finishes);
      await threads.close();
    },
  };
}
