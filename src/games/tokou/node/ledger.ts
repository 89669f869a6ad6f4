import { writeSheet } from '../../../engine/index.ts';
import type { ExtensionHost } from '../../../server/index.ts';
import type { Account } from '../rules/ranked.ts';
import type { Config } from './config.ts';
import type { Database } from './tables.ts';

const LEADERS = 20;

const dayOf = (time: number) => new Date(time).toISOString().slice(0, 10);

async function creditedOn(db: Database, address: string, day: string): Promise<number> {
  const { points } = await db
    .selectFrom('tokou_ledger')
    .select(({ fn }) => fn.sum('points').as('points'))
    .where('address', '=', address)
    .where('day', '=', day)
    .executeTakeFirstOrThrow();
  return Number(points);
}

/** Points for ranked wins. PostgreSQL gives big numbers as text, so each is made a number here. */
export class Ledger {
  constructor(
    private readonly db: Database,
    private readonly host: ExtensionHost,
    private readonly config: Config,
  ) {}

  /** Credits finished matches, or only one player's. It reads what is stored, so a crash loses nothing. */
  async settle(player?: string): Promise<void> {
    const all = this.db.selectFrom('tokou_unsettled').selectAll();
    const query =
      player === undefined
        ? all
        : all.where((is) => is('seat0', '=', player).or('seat1', '=', player));
    for (const { match_id: match, seat0, seat1 } of await query.execute()) {
      const outcome = await this.host.outcome(match).catch((error: unknown) => {
        // One match that can't be read must not hold up the others.
        this.host.log.warn({ match, problem: String(error) }, 'a ranked match is not settled yet');
        return 'running' as const;
      });
      if (outcome === 'running') continue;
      const winner = [seat0, seat1].find((_, seat) => outcome?.scores[seat] === 1);
      await this.db.transaction().execute(async (db) => {
        // Of all who try to settle a match, only one can delete this row.
        const taken = await db
          .deleteFrom('tokou_unsettled')
          .where('match_id', '=', match)
          .executeTakeFirst();
        if (Number(taken.numDeletedRows) === 1 && winner) await this.credit(db, match, winner);
      });
    }
  }

  async account(address: string): Promise<Account> {
    const row = await this.db
      .selectFrom('tokou_accounts')
      .selectAll()
      .where('address', '=', address)
      .executeTakeFirst();
    const today = await creditedOn(this.db, address, dayOf(Date.now()));
    return { address, balance: Number(row?.balance ?? 0), wins: row?.wins ?? 0, today };
  }

  async leaderboard() {
    const rows = await this.db
      .selectFrom('tokou_accounts')
      .selectAll()
      .orderBy('balance', 'desc')
      .orderBy('wins', 'desc')
      .orderBy('address')
      .limit(LEADERS)
      .execute();
    return rows.map(({ address, balance, wins }) => ({ address, balance: Number(balance), wins }));
  }

  async toCsv(): Promise<string> {
    const rows = await this.db
      .selectFrom('tokou_ledger')
      .selectAll()
      .orderBy('credited_at')
      .orderBy('match_id')
      .execute();
    const lines = rows.map((row) => [
      new Date(Number(row.credited_at)).toISOString(),
      row.match_id,
      row.address,
      row.points,
    ]);
    return writeSheet([['time', 'match', 'address', 'points'], ...lines]);
  }

  private async credit(db: Database, match: string, address: string): Promise<void> {
    // Counting the win first locks the account, so that two wins can't both slip under the cap.
    await db
      .insertInto('tokou_accounts')
      .values({ address, balance: 0, wins: 1 })
      .onConflict((conflict) =>
        conflict
          .column('address')
          .doUpdateSet((sum) => ({ wins: sum('tokou_accounts.wins', '+', 1) })),
      )
      .execute();
    const now = Date.now();
    const day = dayOf(now);
    const { reward, dailyCap } = this.config;
    const points = Math.max(0, Math.min(reward, dailyCap - (await creditedOn(db, address, day))));
    await db
      .insertInto('tokou_ledger')
      .values({ match_id: match, address, points, day, credited_at: now })
      .execute();
    await db
      .updateTable('tokou_accounts')
      .set((sum) => ({ balance: sum('balance', '+', points) }))
      .where('address', '=', address)
      .execute();
  }
}
