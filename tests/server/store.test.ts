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
