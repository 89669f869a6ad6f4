// Pairs the holders who are looking for a match. It is in the database, so processes share it.
import { randomInt } from 'node:crypto';
import { digest, newToken, Refusal, type ExtensionHost } from '../../../server/index.ts';
import { shortAddress } from '../rules/ranked.ts';
import type { Holds } from './chain.ts';
import type { Database, Tables } from './tables.ts';

/** Whoever has not asked for this long has gone. */
const PRESENT_MS = 10_000;
const KEPT_MS = 3_600_000;
const CLOCK = { moveSeconds: 120, penalty: 'forfeit' } as const;

interface Entry {
  readonly address: string;
  readonly fighter: string;
  readonly digest: string;
}

class Taken extends Error {}

function holdsNone(): Refusal {
  return new Refusal(
    'not-allowed',
    'Ranked matches need a token of the collection, and this wallet holds none.',
  );
}

export class Queue {
  constructor(
    private readonly db: Database,
    private readonly host: ExtensionHost,
    private readonly holds: Holds,
  ) {}

  /** Returns the token that will hold the seat. A wallet has one entry: the latest. */
  async enter(address: string, fighter: string): Promise<string> {
    if (!(await this.holds(address))) throw holdsNone();
    const token = newToken();
    const entry = { fighter, digest: digest(token), seen_at: Date.now(), match_id: '' };
    await this.db
      .insertInto('tokou_entries')
      .values({ address, ...entry })
      .onConflict((conflict) => conflict.column('address').doUpdateSet(entry))
      .execute();
    return token;
  }

  /** Keeps an entry alive, pairs it if it can, and returns its match once there is one. */
  async poll(address: string, token: string): Promise<string | null> {
    const mine = await this.db
      .updateTable('tokou_entries')
      .set({ seen_at: Date.now() })
      .where('address', '=', address)
      .where('digest', '=', digest(token))
      .returningAll()
      .executeTakeFirst();
    if (!mine) throw new Refusal('not-found', 'You are no longer in the queue. Enter again.');
    if (mine.match_id !== '') return mine.match_id;
    const other = await this.db
      .selectFrom('tokou_entries')
      .selectAll()
      .where('match_id', '=', '')
      .where('address', '!=', address)
      .where('seen_at', '>', Date.now() - PRESENT_MS)
      .orderBy('seen_at')
      .executeTakeFirst();
    if (!other) return null;
    // Either may have parted with the token while waiting.
    const pair = [mine, other];
    const holding = await Promise.all(pair.map((entry) => this.holds(entry.address)));
    for (const entry of pair.filter((_, index) => !holding[index])) await this.leave(entry.address);
    if (!holding[0]) throw holdsNone();
    return holding[1] ? this.start(randomInt(2) === 0 ? pair : pair.reverse()) : null;
  }

  /** It is too late once there is a match. */
  async leave(address: string): Promise<void> {
    await this.db
      .deleteFrom('tokou_entries')
      .where('address', '=', address)
      .where('match_id', '=', '')
      .execute();
  }

  async forgetOld(): Promise<void> {
    await this.db
      .deleteFrom('tokou_entries')
      .where('seen_at', '<', Date.now() - KEPT_MS)
      .execute();
  }

  /** If another request pairs either player first, no match is stored. */
  private async start(pair: readonly Entry[]): Promise<string | null> {
    try {
      return await this.host.arrange({
        options: { fighters: pair.map(({ fighter }) => fighter) },
        clock: CLOCK,
        players: pair.map((entry) => ({ name: shortAddress(entry.address), digest: entry.digest })),
        alongside: (db, match) => claim(db.withTables<Tables>(), pair, match),
      });
    } catch (error) {
      if (error instanceof Taken) return null;
      throw error;
    }
  }
}

async function claim(db: Database, pair: readonly Entry[], match: string): Promise<void> {
  const digests = pair.map((entry) => entry.digest);
  const claimed = await db
    .updateTable('tokou_entries')
    .set({ match_id: match })
    .where('digest', 'in', digests)
    .where('match_id', '=', '')
    .executeTakeFirst();
  if (Number(claimed.numUpdatedRows) !== pair.length) throw new Taken();
  await db
    .insertInto('tokou_unsettled')
    .values({ match_id: match, seat0: pair[0].address, seat1: pair[1].address })
    .execute();
}
