import { setImmediate } from 'node:timers/promises';
import type { Database } from './migrations.ts';
import type { MatchRecord } from './records.ts';

const MAX_BATCH = 200;

/** A match's time of use is rounded up to this, since SQLite doesn't write a row that is unchanged. */
const USE_GRAIN_MS = 60_000;

export interface Append {
  readonly match: string;
  readonly room: string;
  /** The record's place in its match's log, from 0. */
  readonly number: number;
  readonly record: MatchRecord;
  readonly finished: boolean;
}

interface Pending extends Append {
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

/** Commits the records of many matches together, so that they share one wait for the disk. */
export class Writer {
  private readonly queue: Pending[] = [];
  private draining: Promise<void> | undefined;

  constructor(private readonly db: Database) {}

  /** True once the record is durable; false if the match now belongs to another room. */
  append(append: Append): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.queue.push({ ...append, resolve, reject });
      this.draining ??= this.drain();
    });
  }

  async settled(): Promise<void> {
    await this.draining;
  }

  private async drain(): Promise<void> {
    do {
      // Messages that have already arrived get to join the batch.
      await setImmediate();
      const batch = this.queue.splice(0, MAX_BATCH);
      try {
        const owners = await this.db.transaction().execute((db) => write(db, batch));
        for (const pending of batch) pending.resolve(owners.has(pending.room));
      } catch (error) {
        for (const pending of batch) pending.reject(error);
      }
    } while (this.queue.length > 0);
    this.draining = undefined;
  }
}

/** Returns the rooms whose records were written. */
async function write(db: Database, batch: readonly Append[]): Promise<Set<string>> {
  const owners = await lockOwned(db, batch);
  const allowed = batch.filter(({ room }) => owners.has(room));
  if (allowed.length === 0) return owners;

  const records = allowed.map(({ match, number, record }) => ({
    match_id: match,
    number,
    data: JSON.stringify(record),
  }));
  await db.insertInto('records').values(records).execute();
  const ended = allowed.filter(({ finished }) => finished).map(({ match }) => match);
  if (ended.length > 0) {
    await db.updateTable('matches').set({ finished: 1 }).where('id', 'in', ended).execute();
  }
  return owners;
}

/** Returns the rooms that still own their matches. Their rows stay locked until the commit. */
async function lockOwned(db: Database, batch: readonly Append[]): Promise<Set<string>> {
  const matches = batch.map(({ match }) => match);
  const rooms = batch.map(({ room }) => room);
  const touch = db
    .updateTable('matches')
    .set({ used_at: Math.ceil(Date.now() / USE_GRAIN_MS) * USE_GRAIN_MS })
    .where('id', 'in', matches)
    .where('room', 'in', rooms);
  const { numUpdatedRows } = await touch.executeTakeFirst();
  const everyone = new Set(rooms);
  if (Number(numUpdatedRows) === everyone.size) return everyone;
  const rows = await touch.returning('room').execute();
  return new Set(rows.map(({ room }) => room));
}
