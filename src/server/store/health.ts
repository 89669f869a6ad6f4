import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import { messageOf } from '../../engine/errors.ts';
import type { Database } from './migrations.ts';

/** A few bytes may still fit on a disk that has no room for a match. */
const TRIAL_BYTES = 262_144;

/** Whether the database works. A full or read-only one still answers reads, so writes are tried too. */
export class DatabaseHealth {
  private isSuspect = true;
  private checking: Promise<boolean> | undefined;

  constructor(private readonly log: Logger) {}

  /** To be called when any query fails. Only then does a check cost a write, until one succeeds. */
  readonly suspect = (): void => {
    this.isSuspect = true;
  };

  check(db: Database): Promise<boolean> {
    return (this.checking ??= this.examine(db).finally(() => (this.checking = undefined)));
  }

  private async examine(db: Database): Promise<boolean> {
    const { isSuspect } = this;
    this.isSuspect = false;
    try {
      await (isSuspect ? tryWriting(db) : sql`select 1`.execute(db));
      return true;
    } catch (error) {
      this.suspect();
      this.log.warn({ problem: messageOf(error) }, 'the database failed a health check');
      return false;
    }
  }
}

/** No code leads to this row, and if a crash leaves it behind, it goes with the old matches. */
async function tryWriting(db: Database): Promise<void> {
  const id = `health-${randomBytes(8).toString('hex')}`;
  const setup = randomBytes(TRIAL_BYTES / 2).toString('hex');
  const row = { id, setup, client: '', finished: 1, room: '', used_at: 0 };
  await db.insertInto('matches').values(row).execute();
  await db.deleteFrom('matches').where('id', '=', id).execute();
}
