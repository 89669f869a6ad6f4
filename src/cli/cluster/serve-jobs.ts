import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { messageOf } from '../../engine/errors.ts';
import {
  BEAT_MS,
  JOB_SECONDS,
  JOBS,
  keysOf,
  noticeSchema,
  ownVersion,
  removeJob,
} from './protocol.ts';
import { beginShift, type Shift } from './shift.ts';

/** Lends this machine's cores to every job on a Redis. */
export class JobServer {
  private readonly id = randomUUID();
  readonly version = ownVersion();
  private readonly folder = mkdtempSync(join(tmpdir(), 'playbench-worker-'));
  /** A job of another version has no shift. */
  private readonly shifts = new Map<string, Shift | undefined>();
  private isLeaving = false;
  private beat = 0;

  constructor(
    private readonly redis: Redis,
    private readonly threads: number,
    private readonly note: (text: string) => void,
  ) {}

  async serve(): Promise<void> {
    let told = '';
    while (!this.isLeaving) {
      const problem = await this.look().then(() => '', messageOf);
      if (problem !== '' && problem !== told && !this.isLeaving) this.note(`error: ${problem}`);
      told = problem;
      await sleep(BEAT_MS);
    }
  }

  async leave(): Promise<void> {
    this.isLeaving = true;
    const leaving = [...this.shifts].map(async ([id, shift]) => {
      await this.redis.hdel(keysOf(id).crew, this.id);
      await shift?.end(true);
    });
    await Promise.all(leaving);
  }

  removeFiles(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }

  private async look(): Promise<void> {
    const { redis, shifts } = this;
    this.beat++;
    for (const id of new Set([...(await redis.smembers(JOBS)), ...shifts.keys()])) {
      const text = await redis.get(keysOf(id).notice);
      if (this.isLeaving) return;
      if (text !== null) await this.attend(id, text);
      else await this.drop(id);
    }
  }

  private async attend(id: string, text: string): Promise<void> {
    const { redis, shifts, threads, version } = this;
    if (!shifts.has(id)) {
      const given: unknown = JSON.parse(text);
      const theirs = noticeSchema.pick({ version: true }).parse(given).version;
      const isFit = theirs === version;
      const shift = isFit
        ? await beginShift(redis, id, noticeSchema.parse(given), threads, this.folder)
        : undefined;
      if (isFit && !shift) return;
      shifts.set(id, shift);
      this.note(
        isFit
          ? `Working on job ${id}.`
          : `Refused job ${id}: it needs Playbench ${theirs}, and this is ${version}.`,
      );
    }
    const { crew } = keysOf(id);
    const member = JSON.stringify({ name: hostname(), version, threads, beat: this.beat });
    await redis.multi().hset(crew, this.id, member).expire(crew, JOB_SECONDS).exec();
  }

  /** Its command has finished, or was killed. After a restart of Redis it may yet come back, and then sends all again. */
  private async drop(id: string): Promise<void> {
    const shift = this.shifts.get(id);
    this.shifts.delete(id);
    await shift?.end(false);
    await removeJob(this.redis, id);
    if (shift) this.note(`Job ${id} has ended.`);
  }
}
