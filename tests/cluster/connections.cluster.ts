import { sql } from 'kysely';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { joinCluster } from '../../src/server/cluster.ts';
import { openDatabase } from '../../src/server/store/database.ts';
import { hostHere } from '../server/harness.ts';
import { eventually } from '../server/visitor.ts';
import { behindPgBouncer, behindRelay, startPostgres, startRedis } from './services.ts';

const log = pino({ level: 'silent' });

let postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres?.remove());

async function open(url) {
  const db = await openDatabase('', url, log);
  onTestFinished(() => db.destroy());
  return db;
}

const firstRow = async (query, db) => (await query.execute(db)).rows[0];

test('a PostgreSQL connection that goes silent costs one transaction, and no more', async () => {
  const use = (db) => db.transaction().execute((inside) => sql`select 1`.execute(inside));
  const relay = await behindRelay(await postgres.newDatabase());
  const db = await open(`${relay.url}?query_timeout=2000`);
  relay.silence();
  await expect(use(db)).rejects.toThrow(/timeout/);
  await use(db);
});

test('a connection to a server that no longer takes writes is not used again', async () => {
  const db = await open(await postgres.newDatabase());
  await sql`set default_transaction_read_only = on`.execute(db);
  await expect(db.deleteFrom('matches').execute()).rejects.toThrow(/read-only/);
  await db.deleteFrom('matches').execute();
});

test('Redis connections that go silent are replaced, the one that listens too', async () => {
  const redis = await startRedis();
  onTestFinished(() => redis.remove());
  const relay = await behindRelay(redis.url);
  const cluster = await joinCluster(`${relay.url}?socketTimeout=1000`, log);
  onTestFinished(async () => {
    for (const connection of [cluster.presence.pub, cluster.presence.sub]) connection.disconnect();
    await cluster.driver.shutdown();
  });
  const heard = [];
  await cluster.presence.subscribe('news', (word) => heard.push(word));
  relay.silence();
  await cluster.announce('process', { host: 'here', port: 1 });
  await eventually(async () => {
    await cluster.presence.publish('news', 'again');
    expect(heard).toContain('again');
  });
});

describe.each(['session', 'transaction'])('behind PgBouncer with %s pooling', (poolMode) => {
  test('servers start together, leave no lock, and store moves', async () => {
    const databaseUrl = await behindPgBouncer(await postgres.newDatabase(), poolMode);
    const [db] = await Promise.all([1, 2, 3, 4].map(() => open(databaseUrl)));
    const locks = sql`select count(*)::int from pg_locks where locktype = 'advisory'`;
    expect(await firstRow(locks, db)).toEqual({ count: 0 });
    const host = await hostHere({ databaseUrl });
    const [first] = await host.seated('party');
    await first.play('step');
    host.disperse();
    await host.restart();
    expect((await host.visit(first.id, first.token)).history).toEqual(['step']);
  });

  test('a transaction that is left idle has a limit, which other clients never inherit', async () => {
    const db = await open(await behindPgBouncer(await postgres.newDatabase(), poolMode));
    const limit = sql`select current_setting('idle_in_transaction_session_timeout') as value`;
    expect(await db.transaction().execute((inside) => firstRow(limit, inside))).toEqual({
      value: '5s',
    });
    expect(await firstRow(limit, db)).toEqual({ value: '0' });
  });
});

test('behind PgBouncer, a frozen transaction loses its locks', async () => {
  const direct = await postgres.newDatabase();
  const [frozen, other] = [
    await open(await behindPgBouncer(direct, 'transaction')),
    await open(direct),
  ];
  const lock = (db) => sql`lock table matches`.execute(db);
  let wasOvertaken = false;
  const freezing = frozen.transaction().execute(async (inside) => {
    await lock(inside);
    await other.transaction().execute(lock);
    wasOvertaken = true;
  });
  await expect(freezing).rejects.toThrow();
  expect(wasOvertaken).toBe(true);
});
