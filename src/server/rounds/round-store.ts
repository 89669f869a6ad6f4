import { randomBytes } from 'node:crypto';
import { planSchema, type Plan, type Round } from '../../engine/online/rounds.ts';
import { Refusal } from '../refusal.ts';
import { newToken } from '../secrets.ts';
import type { Database } from '../store/migrations.ts';

export const noRound = () =>
  new Refusal('not-found', 'There is no such playtest. It may have been deleted.');
export const closed = () => new Refusal('not-allowed', 'This playtest is closed.');
export const noTester = () => new Refusal('wrong-token', 'You are not in this playtest.');

/** Holds a round's row until the transaction ends, so that processes take turns with it. */
export async function lockRound(db: Database, id: string) {
  const row = await db
    .updateTable('rounds')
    .set((column) => ({ open: column.ref('open') }))
    .where('id', '=', id)
    .returning(['open', 'joined', 'matches', 'bytes'])
    .executeTakeFirst();
  if (!row) throw noRound();
  return { ...row, bytes: Number(row.bytes) };
}

/** Rounds and their testers on disk. Each change is committed before its promise resolves. */
export class RoundStore {
  constructor(private readonly db: Database) {}

  /** Made once, and the same for every process on this database. */
  designerKey(): Promise<string> {
    return this.change(async (db) => {
      await db
        .insertInto('designer')
        .values({ id: 1, secret: newToken() })
        .onConflict((conflict) => conflict.column('id').doNothing())
        .execute();
      return (await db.selectFrom('designer').select('secret').executeTakeFirstOrThrow()).secret;
    });
  }

  async create(plan: Plan): Promise<string> {
    const id = randomBytes(8).toString('hex');
    const row = { id, plan: JSON.stringify(plan), open: 1, joined: 0, matches: 0, bytes: 0 };
    await this.change((db) =>
      db
        .insertInto('rounds')
        .values({ ...row, started_at: Date.now() })
        .execute(),
    );
    return id;
  }

  /** Newest first. */
  async list(id?: string): Promise<Round[]> {
    const rows = await this.db
      .selectFrom('rounds')
      .selectAll()
      .select((inner) =>
        inner
          .selectFrom('round_testers')
          .select(({ fn }) => fn.countAll().as('count'))
          .whereRef('round_id', '=', 'rounds.id')
          .as('testers'),
      )
      .$if(id !== undefined, (query) => query.where('id', '=', id ?? ''))
      .orderBy('started_at', 'desc')
      .execute();
    return rows.map((row) => ({
      ...planSchema.parse(JSON.parse(row.plan)),
      id: row.id,
      open: row.open === 1,
      started: new Date(Number(row.started_at)).toISOString(),
      testers: Number(row.testers),
      matches: row.matches,
    }));
  }

  async read(id: string): Promise<Round> {
    const round = (await this.list(id)).at(0);
    if (!round) throw noRound();
    return round;
  }

  setOpen(id: string, open: boolean): Promise<unknown> {
    const change = { open: Number(open) };
    return this.change((db) => db.updateTable('rounds').set(change).where('id', '=', id).execute());
  }

  remove(id: string): Promise<unknown> {
    return this.change((db) => db.deleteFrom('rounds').where('id', '=', id).execute());
  }

  tester(round: string, digest: string, db = this.db) {
    return db
      .selectFrom('round_testers')
      .select(['number', 'variant'])
      .where('round_id', '=', round)
      .where('digest', '=', digest)
      .executeTakeFirst();
  }

  /** Gives the tester's variant: for a newcomer, the one that they want, or else the rarest. */
  join({ id, variants }: Round, digest: string, wanted = Infinity): Promise<number> {
    return this.change(async (db) => {
      const { open, joined } = await lockRound(db, id);
      const known = await this.tester(id, digest, db);
      if (known) return known.variant;
      if (open === 0) throw closed();
      const groups = await db
        .selectFrom('round_testers')
        .where('round_id', '=', id)
        .select(({ fn }) => ['variant', fn.countAll().as('count')])
        .groupBy('variant')
        .execute();
      const counts = variants.map((_, at) =>
        Number(groups.find(({ variant }) => variant === at)?.count ?? 0),
      );
      const variant = wanted < variants.length ? wanted : counts.indexOf(Math.min(...counts));
      const number = joined + 1;
      await db.updateTable('rounds').set({ joined: number }).where('id', '=', id).execute();
      await db
        .insertInto('round_testers')
        .values({ round_id: id, digest, number, variant })
        .execute();
      return variant;
    });
  }

  /** Deletes a tester and all that they sent. A match that is still on its way is then refused. */
  withdraw(round: string, digest: string): Promise<void> {
    return this.change(async (db) => {
      const { matches, bytes } = await lockRound(db, round);
      const tester = await this.tester(round, digest, db);
      if (!tester) return;
      const gone = await db
        .deleteFrom('round_matches')
        .where('round_id', '=', round)
        .where('tester', '=', tester.number)
        .returning('bytes')
        .execute();
      await db
        .deleteFrom('round_testers')
        .where('round_id', '=', round)
        .where('number', '=', tester.number)
        .execute();
      const freed = gone.reduce((sum, row) => sum + row.bytes, 0);
      const left = { matches: matches - gone.length, bytes: bytes - freed };
      await db.updateTable('rounds').set(left).where('id', '=', round).execute();
    });
  }

  private change<T>(write: (db: Database) => Promise<T>): Promise<T> {
    return this.db.transaction().execute(write);
  }
}
