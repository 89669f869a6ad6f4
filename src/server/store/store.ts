import { Refusal } from '../refusal.ts';
import { newMatchId } from '../secrets.ts';
import { Serial } from '../serial.ts';
import type { Settings } from '../settings.ts';
import type { Database } from './migrations.ts';
import { recordSchema, setupSchema, type Setup, type StoredMatch } from './records.ts';
import { Writer, type Append } from './writer.ts';

/** A match stops counting against its creator after this long without use. */
const COUNTS_FOR_MS = 3_600_000;
const IDS_PER_QUERY = 500;

type Alongside = (db: Database, match: string) => Promise<void>;
type Limits = Pick<Settings, 'matchesPerClient' | 'newMatchesPerHour'>;

/** The matches on disk. It alone decides which room may write to each. */
export class Store {
  private readonly writer: Writer;
  private readonly creations = new Serial();

  constructor(private readonly db: Database) {
    this.writer = new Writer(db);
  }

  /**
   * Stores a new match and returns its id, unless the client has used up a limit. What `alongside`
   * writes is stored with the match, and if it throws, neither is.
   */
  create(setup: Setup, client: string, limits?: Limits, alongside?: Alongside): Promise<string> {
    return this.creations.run(async () => {
      if (limits) await this.checkLimits(client, limits);
      const row = { setup: JSON.stringify(setup), client, finished: 0, room: '' };
      return this.db.transaction().execute(async (db) => {
        for (;;) {
          const inserted = await db
            .insertInto('matches')
            .values({ ...row, id: newMatchId(), used_at: Date.now() })
            .onConflict((conflict) => conflict.column('id').doNothing())
            .returning('id')
            .executeTakeFirst();
          if (!inserted) continue;
          await alongside?.(db, inserted.id);
          return inserted.id;
        }
      });
    });
  }

  /** The room that each match was last given to: empty if none. An unknown match is left out. */
  async rooms(ids: readonly string[]): Promise<Map<string, string>> {
    const rooms = new Map<string, string>();
    for (let start = 0; start < ids.length; start += IDS_PER_QUERY) {
      const rows = await this.db
        .selectFrom('matches')
        .select(['id', 'room'])
        .where('id', 'in', ids.slice(start, start + IDS_PER_QUERY))
        .execute();
      for (const { id, room } of rows) rooms.set(id, room);
    }
    return rooms;
  }

  /**
   * Makes `room` the match's only writer, if `previous` still is. From then on the previous room's
   * writes are refused, so what is read is the whole match.
   */
  async claim(id: string, previous: string, room: string): Promise<StoredMatch | undefined> {
    const row = await this.db
      .updateTable('matches')
      .set({ room, used_at: Date.now() })
      .where('id', '=', id)
      .where('room', '=', previous)
      .returning(['setup', 'client'])
      .executeTakeFirst();
    return row && this.withRecords(id, row);
  }

  /** A match that is over, which no room will change. An unknown match is `undefined`. */
  async finished(id: string): Promise<StoredMatch | 'running' | undefined> {
    const row = await this.db
      .selectFrom('matches')
      .select(['setup', 'client', 'finished'])
      .where('id', '=', id)
      .executeTakeFirst();
    return row && (row.finished === 1 ? this.withRecords(id, row) : 'running');
  }

  /** A match as it is stored now, whether or not it is over. */
  async read(id: string): Promise<StoredMatch | undefined> {
    const row = await this.db
      .selectFrom('matches')
      .select(['setup', 'client'])
      .where('id', '=', id)
      .executeTakeFirst();
    return row && this.withRecords(id, row);
  }

  append(append: Append): Promise<boolean> {
    return this.writer.append(append);
  }

  /** Deletes the matches last used before this time, and returns how many. */
  async forget(before: number): Promise<number> {
    const { numDeletedRows } = await this.db
      .deleteFrom('matches')
      .where('used_at', '<', Math.floor(before))
      .executeTakeFirst();
    return Number(numDeletedRows);
  }

  async close(): Promise<void> {
    await this.writer.settled();
    await this.db.destroy();
  }

  private async withRecords(
    id: string,
    row: { setup: string; client: string },
  ): Promise<StoredMatch> {
    const rows = await this.db
      .selectFrom('records')
      .select('data')
      .where('match_id', '=', id)
      .orderBy('number')
      .execute();
    const records = rows.map(({ data }) => recordSchema.parse(JSON.parse(data)));
    return { id, setup: setupSchema.parse(JSON.parse(row.setup)), client: row.client, records };
  }

  private async checkLimits(client: string, limits: Limits): Promise<void> {
    const groups = await this.db
      .selectFrom('matches')
      .select(({ fn }) => ['finished', fn.countAll().as('count')])
      .where('client', '=', client)
      .where('used_at', '>', Date.now() - COUNTS_FOR_MS)
      .groupBy('finished')
      .execute();
    const countOf = (finished: number) =>
      Number(groups.find((group) => group.finished === finished)?.count ?? 0);
    if (countOf(0) >= limits.matchesPerClient) {
      const reason = `You have ${countOf(0)} unfinished matches. Finish one, or wait an hour.`;
      throw new Refusal('too-many', reason);
    }
    if (countOf(0) + countOf(1) >= limits.newMatchesPerHour) {
      throw new Refusal('too-many', 'Too many new matches this hour.');
    }
  }
}
