import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { storeSuite } from './store-suite.ts';

const opener = storeSuite(() => undefined);

test('a value that SQLite cannot bind is an error, not a crash', async () => {
  const { db } = await (await opener())();
  await expect(sql`select ${true}`.execute(db)).rejects.toThrow(/type boolean/);
});

test('commits wait for the disk', async () => {
  const { db } = await (await opener())();
  expect((await sql`pragma synchronous`.execute(db)).rows).toMatchObject([{ synchronous: 2 }]);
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
