import {
  CompiledQuery,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
  type SqliteDatabase,
  type SqliteStatement,
} from 'kysely';
import Libsql from 'libsql';
import { BEGIN, LOCK_PATIENCE_MS, PatientConnection } from './sqlite-connection.ts';

const PRAGMAS = [
  // Only while opening. After that, the connection does the waiting.
  `busy_timeout = ${LOCK_PATIENCE_MS}`,
  'journal_mode = wal',
  // A commit then survives a power cut. On macOS, a plain sync stops at the drive's cache.
  'synchronous = full',
  'fullfsync = on',
  'foreign_keys = on',
  'busy_timeout = 0',
];

const MAX_PREPARED = 1000;

class LibsqlDriver extends SqliteDriver {
  private patient: PatientConnection | undefined;

  constructor(private readonly file: Libsql.Database) {
    super({ database: withSafeStatements(file) });
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const plain = await super.acquireConnection();
    return (this.patient ??= new PatientConnection(this.file, plain));
  }

  /** A deferred transaction fails at once if another process writes first; this one waits. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw(BEGIN));
  }

  override rollbackTransaction(): Promise<void> {
    return Promise.resolve(this.patient?.rollBack());
  }

  /** A transaction may be under way, such as the one that forgets old matches at the start. */
  override async destroy(): Promise<void> {
    await this.acquireConnection();
    try {
      await super.destroy();
    } finally {
      await this.releaseConnection();
    }
  }
}

class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteDialect(path: string): Dialect {
  const file = new Libsql(path);
  for (const pragma of PRAGMAS) file.exec(`pragma ${pragma}`);
  const stock = new SqliteDialect({ database: file });
  return {
    createDriver: () => new LibsqlDriver(file),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => stock.createQueryCompiler(),
    createIntrospector: (db) => stock.createIntrospector(db),
  };
}

function withSafeStatements(file: Libsql.Database): SqliteDatabase {
  // A statement holds native memory that the collector doesn't count, so they are reused.
  const prepared = new Map<string, SqliteStatement>();
  return {
    get inTransaction() {
      return file.inTransaction;
    },
    close() {
      // Otherwise the newest matches stay in the log, and a copy of the one file would lack them.
      file.exec('pragma wal_checkpoint(truncate)');
      file.close();
    },
    prepare(sql) {
      if (prepared.size > MAX_PREPARED) prepared.clear();
      const statement = prepared.get(sql) ?? guarded(file.prepare(sql));
      prepared.set(sql, statement);
      return statement;
    },
  };
}

function guarded(statement: Libsql.Statement<unknown[]>): SqliteStatement {
  return {
    reader: statement.reader,
    all: (values) => statement.all(bindable(values)),
    run: (values) => statement.run(bindable(values)),
    iterate: (values) => statement.iterate(bindable(values)),
  };
}

/** libsql aborts the whole process on a value that it can't bind, such as a boolean. */
function bindable(values: readonly unknown[]): readonly unknown[] {
  for (const value of values) {
    if (typeof value === 'string' || typeof value === 'number' || value === null) continue;
    throw new TypeError(`SQLite can't store a value of type ${typeof value}.`);
  }
  return values;
}
