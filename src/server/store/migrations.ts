import { Migrator, type Kysely, type Migration } from 'kysely';
import { InputError } from '../../engine/errors.ts';
import { addRounds } from './add-rounds.ts';

/** The tables after the last migration. */
export interface Tables {
  matches: {
    id: string;
    setup: string;
    client: string;
    /** 0 or 1: SQLite has no booleans. */
    finished: number;
    /** The one room that may write to this match. */
    room: string;
    /** Milliseconds since 1970. */
    used_at: number;
  };
  records: { match_id: string; number: number; data: string };
  /** One row: the key that was made for the designer. */
  designer: { id: number; secret: string };
  rounds: {
    id: string;
    plan: string;
    open: number;
    started_at: number;
    /** How many testers ever joined, which numbers them. */
    joined: number;
    /** Of `round_matches`, kept here so that a limit costs no scan. */
    matches: number;
    bytes: number;
  };
  round_testers: { round_id: string; digest: string; number: number; variant: number };
  round_matches: {
    round_id: string;
    tester: number;
    /** The tester's own id for it. */
    id: string;
    revision: number;
    /** The record without its match file, which a report doesn't need. */
    playtest: string;
    file: string;
    code: string;
    bytes: number;
    /** What a bot would have done, or null until that is worked out. */
    choices: string | null;
    received_at: number;
  };
  /** A version of an author's game. `secret` is in the URLs of its files, which are in base64. */
  round_editions: { round_id: string; code: string; secret: string; guest: string };
  round_files: { secret: string; path: string; content: string };
}

export type Database = Kysely<Tables>;

/** Run in the order of their names. A released migration is never edited: add another. */
export const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '001-matches': {
    async up({ schema }) {
      await schema
        .createTable('matches')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('setup', 'text', (column) => column.notNull())
        .addColumn('client', 'text', (column) => column.notNull())
        .addColumn('finished', 'integer', (column) => column.notNull())
        .addColumn('room', 'text', (column) => column.notNull())
        .addColumn('used_at', 'bigint', (column) => column.notNull())
        .execute();
      await schema
        .createIndex('open_by_client')
        .on('matches')
        .columns(['client', 'finished'])
        .execute();
      await schema
        .createTable('records')
        .addColumn('match_id', 'text', (column) =>
          column.notNull().references('matches.id').onDelete('cascade'),
        )
        .addColumn('number', 'integer', (column) => column.notNull())
        .addColumn('data', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('records_key', ['match_id', 'number'])
        .execute();
    },
  },
  '002-rounds': { up: addRounds },
};

/** Brings a database up to date, wholly or not at all. Each `owner` has its own list. */
export async function migrate(
  db: Database,
  migrations = MIGRATIONS,
  owner = 'playbench',
): Promise<void> {
  const migrator = new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(migrations) },
    migrationTableName: `${owner}_migrations`,
    migrationLockTableName: 'playbench_migration_lock',
  });
  const { error } = await migrator.migrateToLatest();
  if (error === undefined) return;
  if (!(error instanceof Error)) throw new Error('A migration failed.', { cause: error });
  if (!/previously executed migration .* is missing/.test(error.message)) throw error;
  throw new InputError('a newer Playbench wrote it, so this one leaves it alone');
}
