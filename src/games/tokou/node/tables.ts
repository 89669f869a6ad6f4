import type { Migration } from 'kysely';
import type { ExtensionHost } from '../../../server/index.ts';

/** Times are milliseconds since 1970. Addresses are in their checksummed form. */
export type Tables = {
  tokou_nonces: { nonce: string; address: string; expires_at: number };
  tokou_sessions: { digest: string; address: string; expires_at: number };
  /** Who is looking for a match. `match_id` is empty until there is one. */
  tokou_entries: {
    address: string;
    fighter: string;
    digest: string;
    seen_at: number;
    match_id: string;
  };
  /** Ranked matches whose result is not in the ledger yet. */
  tokou_unsettled: { match_id: string; seat0: string; seat1: string };
  /** One row for each ranked win. `day` is as 2026-01-31, in UTC. */
  tokou_ledger: {
    match_id: string;
    address: string;
    points: number;
    day: string;
    credited_at: number;
  };
  tokou_accounts: { address: string; balance: number; wins: number };
};

type Columns = Readonly<Record<string, 'text' | 'integer' | 'bigint'>>;

/** The first column of each is its key. */
const FIRST_TABLES: Readonly<Record<string, Columns>> = {
  tokou_nonces: { nonce: 'text', address: 'text', expires_at: 'bigint' },
  tokou_sessions: { digest: 'text', address: 'text', expires_at: 'bigint' },
  tokou_entries: {
    address: 'text',
    fighter: 'text',
    digest: 'text',
    seen_at: 'bigint',
    match_id: 'text',
  },
  tokou_unsettled: { match_id: 'text', seat0: 'text', seat1: 'text' },
  tokou_ledger: {
    match_id: 'text',
    address: 'text',
    points: 'integer',
    day: 'text',
    credited_at: 'bigint',
  },
  tokou_accounts: { address: 'text', balance: 'bigint', wins: 'integer' },
};

/** A released migration is never edited: add another. */
const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '001-holders': {
    async up({ schema }) {
      for (const [name, columns] of Object.entries(FIRST_TABLES)) {
        let table = schema.createTable<string>(name);
        for (const [index, [column, type]] of Object.entries(columns).entries()) {
          table = table.addColumn(column, type, (built) =>
            index === 0 ? built.primaryKey() : built.notNull(),
          );
        }
        await table.execute();
      }
      await schema
        .createIndex('tokou_ledger_by_day')
        .on('tokou_ledger')
        .columns(['address', 'day'])
        .execute();
    },
  },
};

export const openTables = (host: ExtensionHost) => host.tables<Tables>(MIGRATIONS);

export type Database = Awaited<ReturnType<typeof openTables>>;
