import { Refusal } from '../refusal.ts';
import type { Settings } from '../settings.ts';
import type { Database } from '../store/migrations.ts';
import type { Examined } from './examiner.ts';
import { closed, lockRound, noTester } from './round-store.ts';

const PAGE = { records: 500, withFiles: 100 };

export interface MatchKey {
  readonly round_id: string;
  readonly tester: number;
  readonly id: string;
}

type Limits = Pick<Settings, 'matchesPerTester' | 'matchesPerRound' | 'roundMegabytes'>;

const full = (reason: string) => new Refusal('too-large', reason);

/** The matches that testers sent. */
export class MatchStore {
  constructor(
    private readonly db: Database,
    private readonly limits: Limits,
  ) {}

  stored({ round_id, tester, id }: MatchKey, db = this.db) {
    return db
      .selectFrom('round_matches')
      .select(['revision', 'bytes'])
      .where((row) => row.and({ round_id, tester, id }))
      .executeTakeFirst();
  }

  /** Keeps the highest revision. The round and the tester may have gone since the match was sent. */
  put(key: MatchKey, revision: number, code: string, examined: Examined): Promise<void> {
    const { round_id, tester } = key;
    return this.db.transaction().execute(async (db) => {
      const round = await lockRound(db, round_id);
      const member = await db
        .selectFrom('round_testers')
        .select('number')
        .where((row) => row.and({ round_id, number: tester }))
        .executeTakeFirst();
      if (!member) throw noTester();
      const old = await this.stored(key, db);
      if (old && old.revision >= revision) return;
      if (round.open === 0) throw closed();
      const bytes = Buffer.byteLength(examined.playtest) + Buffer.byteLength(examined.file);
      const totals = {
        matches: round.matches + (old ? 0 : 1),
        bytes: round.bytes + bytes - (old?.bytes ?? 0),
      };
      if (!old) await this.checkCounts(db, key, totals.matches);
      const { roundMegabytes } = this.limits;
      if (totals.bytes > roundMegabytes * 1e6) {
        throw full(`This playtest is full: it holds at most ${roundMegabytes} MB.`);
      }
      const row = { ...examined, revision, code, bytes, choices: null, received_at: Date.now() };
      await db
        .insertInto('round_matches')
        .values({ ...key, ...row })
        .onConflict((conflict) => conflict.columns(['round_id', 'tester', 'id']).doUpdateSet(row))
        .execute();
      await db.updateTable('rounds').set(totals).where('id', '=', round_id).execute();
    });
  }

  /** The next records after a place, as the text of a reply. They are JSON already. */
  async page(round: string, after: Omit<MatchKey, 'round_id'>, withFiles: boolean) {
    const size = withFiles ? PAGE.withFiles : PAGE.records;
    const rows = await this.db
      .selectFrom('round_matches')
      .select(['tester', 'id', 'playtest', 'choices'])
      .$if(withFiles, (query) => query.select('file'))
      .where('round_id', '=', round)
      .where((row) => row(row.refTuple('tester', 'id'), '>', row.tuple(after.tester, after.id)))
      .orderBy('tester')
      .orderBy('id')
      .limit(size)
      .execute();
    const last = rows.at(size - 1);
    const next = JSON.stringify(last ? `${last.tester}.${last.id}` : null);
    return `{"next":${next},"matches":[${rows.map(textOf).join(',')}]}`;
  }

  async one(key: MatchKey): Promise<string> {
    const row = await this.db
      .selectFrom('round_matches')
      .select(['playtest', 'choices', 'file'])
      .where((columns) => columns.and({ ...key }))
      .executeTakeFirst();
    if (!row) throw new Refusal('not-found', 'There is no such match. It may have been withdrawn.');
    return textOf(row);
  }

  /** The match that has waited longest to be set beside a bot, if it was last changed before then. */
  uncompared(before: number) {
    return this.db
      .selectFrom('round_matches')
      .select(['round_id', 'tester', 'id', 'revision', 'code', 'playtest', 'file'])
      .where('choices', 'is', null)
      .where('received_at', '<', before)
      .orderBy('received_at')
      .limit(1)
      .executeTakeFirst();
  }

  setChoices(match: MatchKey & { revision: number }, choices: string): Promise<unknown> {
    const { round_id, tester, id, revision } = match;
    return this.db.transaction().execute((db) =>
      db
        .updateTable('round_matches')
        .set({ choices })
        .where((row) => row.and({ round_id, tester, id, revision }))
        .execute(),
    );
  }

  private async checkCounts(db: Database, { round_id, tester }: MatchKey, inRound: number) {
    const { matchesPerRound, matchesPerTester } = this.limits;
    if (inRound > matchesPerRound) {
      throw full(`This playtest is full: it holds at most ${matchesPerRound} matches.`);
    }
    const { count } = await db
      .selectFrom('round_matches')
      .select(({ fn }) => fn.countAll().as('count'))
      .where((row) => row.and({ round_id, tester }))
      .executeTakeFirstOrThrow();
    if (Number(count) >= matchesPerTester) {
      throw full(`A tester can send at most ${matchesPerTester} matches.`);
    }
  }
}

function textOf(row: { playtest: string; choices: string | null; file?: string }): string {
  return `{"playtest":${row.playtest},"choices":${row.choices ?? null},"file":${row.file ?? null}}`;
}
