import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/server/store/database.ts';
import { migrate, MIGRATIONS } from '../../src/server/store/migrations.ts';
import { Store } from '../../src/server/store/store.ts';
import { tempFolder } from './harness.ts';

const SETUP = {
  game: 'pig',
  rulesVersion: 1,
  options: { goal: 30, headStart: 0 },
  custom: false,
  seed: 'seed',
  seedChosen: false,
  clock: null,
  seats: [{ player: { name: "Robert'); drop table matches;--", digest: 'd' }, bot: null }],
};

const line = (text) => ({ kind: 'chat', from: 0, name: 'A', text });

/** What the store promises on any database. `newUrl` makes an empty one, or nothing for SQLite. */
export function storeSuite(newUrl) {
  async function opener() {
    const folder = tempFolder();
    const url = await newUrl();
    return async () => {
      const db = await openDatabase(folder, url, pino({ level: 'silent' }));
      onTestFinished(() => db.destroy());
      return { db, folder, store: new Store(db) };
    };
  }

  test('what is stored comes back as it was, to another connection', async () => {
    const open = await opener();
    const { store } = await open();
    const match = await store.create(SETUP, 'client');
    await store.claim(match, '', 'room');
    const records = Array.from({ length: 450 }, (_, index) => line(`\0"'\u{1F0A1}${index}`));
    const place = { match, room: 'room', finished: false };
    await Promise.all(records.map((record, number) => store.append({ ...place, number, record })));
    const stored = await (await open()).store.claim(match, 'room', 'next');
    expect(stored).toEqual({ id: match, setup: SETUP, client: 'client', records });
  });

  test('one of many claims wins, and only its room may write', async () => {
    const { store } = await (await opener())();
    const match = await store.create(SETUP, 'client');
    await store.claim(match, '', 'old');
    const rooms = ['a', 'b', 'c', 'd'];
    const claims = await Promise.all(rooms.map((room) => store.claim(match, 'old', room)));
    const winners = rooms.filter((_, index) => claims[index]);
    expect(winners).toHaveLength(1);

    const write = (room) =>
      store.append({ match, room, number: 0, record: line(room), finished: false });
    const writers = ['old', ...rooms];
    const stored = await Promise.all(writers.map(write));
    expect(writers.filter((_, index) => stored[index])).toEqual(winners);
    expect((await store.claim(match, winners[0], 'last')).records).toEqual([line(winners[0])]);
  });

  test('a later migration keeps the matches, and an older release then refuses them', async () => {
    const open = await opener();
    const { db, store } = await open();
    const match = await store.create(SETUP, 'client');
    const up = ({ schema }) => schema.alterTable('matches').addColumn('title', 'text').execute();
    await migrate(db, { ...MIGRATIONS, '999-title': { up } });
    await expect(open()).rejects.toThrow(/a newer Playbench wrote it/);
    expect((await store.claim(match, '', 'room')).setup).toEqual(SETUP);
  });

  test('a migration that fails half-way leaves no trace', async () => {
    const open = await opener();
    const { db, store } = await open();
    const match = await store.create(SETUP, 'client');
    const up = async (inner) => {
      await sql`drop table records`.execute(inner);
      throw new Error('half-way');
    };
    await expect(migrate(db, { ...MIGRATIONS, '999-bad': { up } })).rejects.toThrow('half-way');
    expect((await (await open()).store.claim(match, '', 'room')).records).toEqual([]);
  });

  return opener;
}
