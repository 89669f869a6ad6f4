import { sameData } from '../../engine/json.ts';
import { guestSchema } from '../../engine/online/lineup.ts';
import { newToken } from '../secrets.ts';
import type { Database } from '../store/migrations.ts';
import type { Edition } from './examiner.ts';
import { lockRound } from './round-store.ts';

/** Each version of an author's game that a round has seen, so that its matches can still be replayed. */
export class EditionStore {
  constructor(private readonly db: Database) {}

  /** A later view of the same rules replaces the earlier. */
  async keep(round_id: string, { guest, files }: Edition): Promise<void> {
    const { code = '' } = guest;
    const text = JSON.stringify(guest);
    if (sameData((await this.find(round_id, code))?.guest, JSON.parse(text))) return;
    await this.db.transaction().execute(async (db) => {
      await lockRound(db, round_id);
      await db
        .deleteFrom('round_editions')
        .where((row) => row.and({ round_id, code }))
        .execute();
      const secret = newToken();
      await db
        .insertInto('round_editions')
        .values({ round_id, code, secret, guest: text })
        .execute();
      for (const [path, bytes] of files) {
        const content = Buffer.from(bytes).toString('base64');
        await db.insertInto('round_files').values({ secret, path, content }).execute();
      }
    });
  }

  async find(round_id: string, code: string) {
    const row = await this.db
      .selectFrom('round_editions')
      .select(['secret', 'guest'])
      .where((columns) => columns.and({ round_id, code }))
      .executeTakeFirst();
    return row && { secret: row.secret, guest: guestSchema.parse(JSON.parse(row.guest)) };
  }

  async whole(round: string, code: string): Promise<Edition | undefined> {
    const found = await this.find(round, code);
    if (!found) return undefined;
    const rows = await this.filesOf(found.secret).execute();
    const files = new Map(rows.map(({ path, content }) => [path, Buffer.from(content, 'base64')]));
    return { guest: found.guest, files };
  }

  async file(secret: string, path: string): Promise<Buffer | undefined> {
    const row = await this.filesOf(secret).where('path', '=', path).executeTakeFirst();
    return row && Buffer.from(row.content, 'base64');
  }

  private filesOf(secret: string) {
    return this.db
      .selectFrom('round_files')
      .select(['path', 'content'])
      .where('secret', '=', secret);
  }
}
