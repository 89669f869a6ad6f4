import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Kysely, type Dialect } from 'kysely';
import type { Logger } from 'pino';
import { InputError, messageOf } from '../../engine/errors.ts';
import { migrate, type Database, type Tables } from './migrations.ts';

const SQLITE_FILE = 'matches.sqlite';

/** Opens PostgreSQL if there is a URL, and otherwise SQLite in the folder, and migrates it. */
export async function openDatabase(
  folder: string,
  url: string | undefined,
  log: Logger,
  onFailure?: () => void,
): Promise<Database> {
  let db: Database | undefined;
  try {
    const dialect = await (url ? postgres(url, log) : sqlite(folder));
    db = new Kysely<Tables>({
      dialect,
      log: ({ level }) => void (level === 'error' && onFailure?.()),
    });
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

async function postgres(url: string, log: Logger): Promise<Dialect> {
  const { postgresDialect } = await import('./postgres.ts');
  return postgresDialect(url, log);
}
