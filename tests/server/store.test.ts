import { join } from 'node:path';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { storeSuite } from './store-suite.ts';

const opener = storeSuite(() => undefined);

test('a value that SQLite cannot bind is an error, not a crash', async () => {
  const { db } = await (await opener())();
  await expect(sql`select ${true}`.execute(db)).rejects.toThrow(/type boolean/);
});

test('commits wait for the disk', async () => {
  const { db } = await (await opener())();
  expect((await sql`pragma synchronous`.execute(db)).rows).toMatchObject([{ synchronous: 2 }]);
  expect((await sql`pragma fullfsync`.execute(db)).rows).toMatchObject([{ fullfsync: 1 }]);
});

test('closing waits for a transaction that is under way', async () => {
  const { db } = await (await opener())();
  let begin;
  const hasBegun = new Promise((resolve) => (begin = resolve));
  const writing = db.transaction().execute(async (inside) => {
    await sql`create table late (one integer)`.execute(inside);
    begin();
    await new Promise((resolve) => setImmediate(resolve));
  });
  await hasBegun;
  await expect(Promise.all([writing, db.destroy()])).resolves.toHaveLength(2);
});

test.each([
  [
    'a transaction',
    (db) => db.transaction().execute((inside) => inside.deleteFrom('matches').execute()),
  ],
  ['a lone statement', (db) => db.deleteFrom('matches').execute()],
  ['raw SQL', (db) => sql`delete from matches`.execute(db)],
])("%s waits for another writer's lock, and the event loop goes on", async (_name, write) => {
  const { db, folder } = await (await opener())();
  const other = new Libsql(join(folder, 'matches.sqlite'));
  onTestFinished(() => void other.close());
  other.exec('begin immediate');
  // If the wait held the event loop, this could not run until the write had given up.
  setTimeout(() => other.exec('commit'), 30);
  await write(db);
  expect(other.inTransaction).toBe(false);
  await db.transaction().execute((inside) => inside.deleteFrom('matches').execute());
});

test('a transaction that fills the disk fails with that cause, though SQLite has ended it', async () => {
  const { db } = await (await opener())();
  await sql`create table big (data text)`.execute(db);
  await sql`pragma max_page_count = 1`.execute(db);
  const fill = (inside) => sql`insert into big values (${'x'.repeat(1e5)})`.execute(inside);
  await expect(db.transaction().execute(fill)).rejects.toThrow('database or disk is full');
});
