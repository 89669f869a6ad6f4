import { setTimeout as sleep } from 'node:timers/promises';
import type { CompiledQuery, DatabaseConnection, QueryResult } from 'kysely';
import type Libsql from 'libsql';
import AsyncLibsql from 'libsql/promise';
import { isRecord } from '../../engine/json.ts';

export const LOCK_PATIENCE_MS = 5000;
const LOCK_RETRY_MS = 20;

export const BEGIN = 'begin immediate';
export const COMMIT = 'commit';

const isLocked = (error: unknown) =>
  isRecord(error) && String(error.code).startsWith('SQLITE_BUSY');

/** SQLite's one connection. It waits for the disk and for other writers off the event loop. */
export class PatientConnection implements DatabaseConnection {
  constructor(
    private readonly file: Libsql.Database,
    private readonly plain: DatabaseConnection,
  ) {}

  async executeQuery<R>(compiled: CompiledQuery): Promise<QueryResult<R>> {
    const { sql, query } = compiled;
    if (sql === BEGIN) return this.begin();
    if (sql === COMMIT) return this.commit();
    const run = () => this.plain.executeQuery<R>(compiled);
    if (this.file.inTransaction) return run();
    // Raw SQL may be a pragma or a vacuum, which no transaction can hold.
    if (query.kind === 'SelectQueryNode' || query.kind === 'RawNode') return onceUnlocked(run);
    await this.begin();
    try {
      const result = await run();
      await this.commit();
      return result;
    } finally {
      this.rollBack();
    }
  }

  streamQuery<R>(compiled: CompiledQuery, chunkSize?: number) {
    return this.plain.streamQuery<R>(compiled, chunkSize);
  }

  /** On a full disk SQLite has rolled back already, and a second try would hide the cause. */
  rollBack(): void {
    if (this.file.inTransaction) this.file.exec('rollback');
  }

  private async begin() {
    await onceUnlocked(() => this.file.exec(BEGIN));
    return { rows: [] };
  }

  /**
   * A commit waits for the disk, so it runs on libsql's own thread. The two interfaces wrap the same
   * native connection, and Kysely lets nothing else use it meanwhile.
   */
  private async commit() {
    await AsyncLibsql.prototype.exec.call(this.file, COMMIT);
    return { rows: [] };
  }
}

/** In place of SQLite's `busy_timeout`, which would sleep on the event loop. */
async function onceUnlocked<T>(run: () => T | Promise<T>): Promise<T> {
  const deadline = performance.now() + LOCK_PATIENCE_MS;
  for (;;) {
    try {
      return await run();
    } catch (error) {
      if (!isLocked(error) || performance.now() > deadline) throw error;
      await sleep(LOCK_RETRY_MS);
    }
  }
}
