import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { QueueEvents } from 'bullmq';
import type { Redis } from 'ioredis';
import { InputError, messageOf } from '../../engine/errors.ts';
import type { Batch, Job } from '../../lab/play-games.ts';
import type { Pool } from '../../lab/pool.ts';
import { isBuiltIn } from '../load-game.ts';
import { ThreadPool } from '../thread-pool.ts';
import { connect, shownAddress } from './connect.ts';
import { Crew } from './crew.ts';
import {
  BEAT_MS,
  hashOf,
  JOB_SECONDS,
  JOBS,
  keysOf,
  openQueue,
  ownVersion,
  pack,
  PREFIX,
  removeJob,
  unpack,
  type Notice,
} from './protocol.ts';

/** A batch that has been out for so many beats is looked for, in case Redis has lost it. */
const OVERDUE_BEATS = 6;
const GOODBYE_MS = 3000;

interface Waiting {
  readonly data: string;
  readonly answer: (batch: Batch) => void;
  readonly fail: (error: Error) => void;
  beats: number;
}

export interface ClusterSettings {
  readonly url: string;
  /** A built-in id, or the URL of an author's rules. */
  readonly location: string;
  readonly patience: number;
  readonly note: (text: string) => void;
  readonly signal: AbortSignal;
}

/**
 * The lab's workers on other machines. A batch depends on nothing but its job, so one that may be lost is
 * simply sent again, and only the first answer is taken.
 */
export class ClusterPool implements Pool {
  private readonly id = randomUUID();
  private readonly waiting = new Map<string, Waiting>();
  private readonly queue;
  private readonly events;
  private readonly crew;
  private readonly timer;
  private beating: Promise<void> | undefined;
  private local: ThreadPool | undefined;
  private failure: Error | undefined;
  private sent = 0;

  private constructor(
    private readonly redis: Redis,
    private readonly notice: Notice,
    private readonly rules: string,
    { url, note }: ClusterSettings,
  ) {
    this.queue = openQueue(redis, this.id);
    this.crew = new Crew(notice.version, shownAddress(url, '--cluster'), note);
    this.events = new QueueEvents(this.id, { connection: redis, prefix: PREFIX, lastEventId: '0' })
      .on('error', () => undefined)
      .on('completed', ({ jobId, returnvalue }) =>
        this.take(jobId)?.answer(unpack(String(returnvalue))),
      )
      .on('failed', ({ jobId, failedReason }) =>
        this.take(jobId)?.fail(new InputError(`A worker failed: ${failedReason}`)),
      );
    const beat = () => {
      this.beating ??= this.beat()
        .catch((error: unknown) => this.failAll(error))
        .finally(() => (this.beating = undefined));
    };
    this.timer = setInterval(beat, BEAT_MS);
    beat();
  }

  /** Resolves once a worker has joined, or the signal has come. */
  static async open(settings: ClusterSettings): Promise<ClusterPool> {
    const { url, location, patience, note, signal } = settings;
    const isBundled = !isBuiltIn(location);
    const rules = isBundled ? await (await import('./bundle-rules.ts')).bundleRules(location) : '';
    const notice = {
      version: ownVersion(),
      game: isBundled ? hashOf(rules) : location,
      isBundled,
      patience,
    };
    const pool = new ClusterPool(await connect(url, '--cluster', note), notice, rules, settings);
    while (pool.crew.threads === 0 && !signal.aborted && !pool.failure) await sleep(BEAT_MS / 5);
    return pool;
  }

  get size(): number {
    return Math.max(1, this.crew.threads);
  }

  async run(job: Job): Promise<Batch> {
    if (this.failure) throw this.failure;
    const batch = await new Promise<Batch>((answer, fail) => {
      const [name, data] = [`batch-${this.sent++}`, pack(job)];
      this.waiting.set(name, { data, answer, fail, beats: 0 });
      // If this fails, a later beat finds the batch missing.
      this.send(name, data).catch(() => undefined);
    });
    // Only here do the rules have their files and lines, which a fault should name.
    return batch.fault ? (this.local ??= new ThreadPool(1, this.notice.patience)).run(job) : batch;
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    const tidy = async () => {
      await this.beating;
      await Promise.all([this.events.close(), this.queue.close()]);
      await removeJob(this.redis, this.id);
    };
    // With Redis away, the workers remove the job later.
    await Promise.race([
      tidy().catch(() => undefined),
      sleep(GOODBYE_MS, undefined, { ref: false }),
    ]);
    void this.events.disconnect().catch(() => undefined);
    this.redis.disconnect();
    await this.local?.close();
  }

  private take(name: string): Waiting | undefined {
    const waiting = this.waiting.get(name);
    this.waiting.delete(name);
    return waiting;
  }

  private send(name: string, data: string) {
    return this.queue.add('batch', data, {
      jobId: name,
      removeOnComplete: true,
      removeOnFail: true,
    });
  }

  /** Says that the job still stands, and puts back all that a restart of Redis has lost. */
  private async beat(): Promise<void> {
    const { redis, id } = this;
    const keys = keysOf(id);
    if (!(await redis.expire(keys.rules, JOB_SECONDS)))
      await redis.set(keys.rules, this.rules, 'EX', JOB_SECONDS);
    await redis.set(keys.notice, JSON.stringify(this.notice), 'EX', JOB_SECONDS);
    await redis.sadd(JOBS, id);
    this.crew.hear(await redis.hgetall(keys.crew));
    const overdue = [...this.waiting].filter(
      ([, waiting]) => ++waiting.beats % OVERDUE_BEATS === 0,
    );
    for (const [name, { data }] of overdue) {
      if ((await this.queue.getJobState(name)) === 'unknown' && this.waiting.has(name))
        await this.send(name, data);
    }
  }

  /** Redis is there, and says no: it is full, say, or read-only. While it loads its data, it will soon say yes. */
  private failAll(error: unknown): void {
    if (
      !(error instanceof Error) ||
      error.name !== 'ReplyError' ||
      error.message.startsWith('LOADING')
    )
      return;
    this.failure = new InputError(`--cluster: Redis refuses: ${messageOf(error)}`);
    for (const name of [...this.waiting.keys()]) this.take(name)?.fail(this.failure);
  }
}
