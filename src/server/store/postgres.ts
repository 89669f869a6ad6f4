// Nothing here is kept in a session: behind a pooler, each transaction may get another one.
import {
  CompiledQuery,
  PostgresAdapter,
  PostgresDialect,
  PostgresDriver,
  type DatabaseConnection,
  type Dialect,
  type Kysely,
  type PostgresCursor,
  type PostgresPoolClient,
  type PostgresQueryResult,
  type TransactionSettings,
} from 'kysely';
import { DatabaseError, Pool, type PoolClient } from 'pg';
import type { Logger } from 'pino';

const PATIENCE_MS = 10_000;

/** A process that freezes within a transaction must not hold its matches' rows for ever. */
const LIMIT_IDLING = `set local idle_in_transaction_session_timeout = ${PATIENCE_MS / 2}`;

/** The number is Kysely's own, so that earlier releases wait for the same lock. */
const LOCK_MIGRATIONS = 'select pg_advisory_xact_lock(3853314791062309107)';

/** The connections on which migrations are about to run. */
const migrating = new WeakSet<DatabaseConnection>();

/** One use of a pooled connection. If anything fails, the connection is closed rather than reused. */
class Lease implements PostgresPoolClient {
  private failure: Error | undefined;

  constructor(private readonly client: PoolClient) {}

  query<R>(sql: string, parameters: readonly unknown[]): Promise<PostgresQueryResult<R>>;
  query<R>(cursor: PostgresCursor<R>): PostgresCursor<R>;
  query(sql: string | PostgresCursor<unknown>, parameters: readonly unknown[] = []): unknown {
    if (typeof sql !== 'string') throw new TypeError('Cursors are not supported.');
    // After a query that got no answer, a rollback would only wait behind it.
    if (this.failure && !(this.failure instanceof DatabaseError)) throw this.failure;
    return this.client.query(sql, [...parameters]).catch((error: Error) => {
      this.failure = error;
      throw error;
    });
  }

  release(): void {
    this.client.release(this.failure);
  }
}

class GuardedDriver extends PostgresDriver {
  override async beginTransaction(
    connection: DatabaseConnection,
    { isolationLevel, accessMode }: TransactionSettings,
  ): Promise<void> {
    const isolation = isolationLevel ? `isolation level ${isolationLevel}` : '';
    const statements = [`begin ${isolation} ${accessMode ?? ''}`, LIMIT_IDLING];
    if (migrating.has(connection)) statements.push(LOCK_MIGRATIONS);
    await connection.executeQuery(CompiledQuery.raw(statements.join('; ')));
  }
}

/** Kysely would lock the session, before the transaction. The driver locks within it instead. */
class TransactionLockingAdapter extends PostgresAdapter {
  override async acquireMigrationLock(db: Kysely<unknown>): Promise<void> {
    await db.getExecutor().provideConnection((one) => Promise.resolve(migrating.add(one)));
  }

  override async releaseMigrationLock(db: Kysely<unknown>): Promise<void> {
    await db.getExecutor().provideConnection((one) => Promise.resolve(migrating.delete(one)));
  }
}

export function postgresDialect(connectionString: string, log: Logger): Dialect {
  const pool = new Pool({
    connectionString,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
  });
  const report = (error: Error) => log.warn({ problem: error.message }, 'PostgreSQL was cut off');
  pool.on('error', report);
  pool.on('connect', (client) => client.on('error', report));
  const config = {
    pool: { connect: async () => new Lease(await pool.connect()), end: () => pool.end() },
  };
  const stock = new PostgresDialect(config);
  return {
    createDriver: () => new GuardedDriver(config),
    createAdapter: () => new TransactionLockingAdapter(),
    createQueryCompiler: () => stock.createQueryCompiler(),
    createIntrospector: (db) => stock.createIntrospector(db),
  };
}
