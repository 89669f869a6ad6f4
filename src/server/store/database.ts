import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Kysely, PostgresDialect, type Dialect } from 'kysely';
import type { Logger } from 'pino';
import { InputError, messageOf } from '../../engine/errors.ts';
import { migrate, type Database, type Tables } from './migrations.ts';

const SQLITE_FILE = 'matches.sqlite';
const POSTGRES_PATIENCE_MS = 10_000;

/** Opens PostgreSQL if there is a URL, and otherwise SQLite in the folder, and migrates it. */
export async function openDatabase(
  folder: string,
  url: string | undefined,
  log: Logger,
): Promise<Database> {
  let db: Database | undefined;
  try {
    db = new Kysely<Tables>({ dialect: await (url ? postgres(url, log) : sqlite(folder)) });
    await migrate(db);
    return db;
  } catch (error) {
    await db?.destroy();
    // The URL may hold a password.
    const place = url ? 'DATABASE_URL' : join(folder, SQLITE_FILE);
    const cause = error instanceof AggregateError ? messageOf(error.errors[0]) : messageOf(error);
    throw new InputError(`${place}: the database can't be opened: ${cause}.`);
  }
}

async function sqlite(folder: string): Promise<Dialect> {
  const { sqliteDialect } = await import('./sqlite.ts');
  // The file holds the seeds of running matches.
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return sqliteDialect(join(folder, SQLITE_FILE));
}

async function postgres(connectionString: string, log: Logger): Promise<Dialect> {
  const { Pool } = await import('pg');
  const pool = new Pool({
    connectionString,
    connectionTimeoutMillis: POSTGRES_PATIENCE_MS,
    query_timeout: POSTGRES_PATIENCE_MS,
    // A process that freezes within a transaction must not hold its matches' rows for ever.
    idle_in_transaction_session_timeout: POSTGRES_PATIENCE_MS / 2,
  });
  const report = (error: Error) => log.warn({ problem: error.message }, 'PostgreSQL was cut off');
  pool.on('error', report);
  pool.on('connect', (client) => client.on('error', report));
  return new PostgresDialect({ pool });
}
