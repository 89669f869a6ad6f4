import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { expectMatchesGoOn } from '../server/compat-suite.ts';
import { bareSocket, health, hostApart, spawnServe } from '../server/harness.ts';
import { expectNothingLost, keepPlaying, LONG_SHOWDOWN } from '../server/load.ts';
import { roundsSuite } from '../server/rounds-suite.ts';
import { storeSuite } from '../server/store-suite.ts';
import { eventually, refused } from '../server/visitor.ts';
import { startPostgres, startRedis } from './services.ts';

const GAMES = ['tests/games/showdown.js', 'tests/server/games/party.js'];

let redis;
let postgres;

beforeAll(async () => {
  redis = await startRedis();
  postgres = await startPostgres();
});

afterAll(() => Promise.all([redis?.remove(), postgres?.remove()]));

/** Two processes, started at the same moment on an empty database. */
async function cluster() {
  const variables = { REDIS_URL: redis.url, DATABASE_URL: await postgres.newDatabase() };
  return Promise.all([hostApart(GAMES, variables), hostApart(GAMES, variables)]);
}

/** Matches opened on `owner`, in each of which one player comes in through `other`. */
async function showdowns(owner, other, count) {
  const tables = Array.from({ length: count }, () =>
    owner.seated('showdown', LONG_SHOWDOWN, other.api),
  );
  return (await Promise.all(tables)).flat();
}

async function expectStored(host, acknowledged) {
  for (const [player, moves] of acknowledged) {
    player.leave();
    expectNothingLost(player);
    expect((await host.visit(player.id, player.token)).history).toEqual(moves);
  }
}

describe('the store on PostgreSQL', () => {
  storeSuite(() => postgres.newDatabase());
  roundsSuite(() => postgres.newDatabase());
});

test('a version 1 PostgreSQL database opens whole, and its matches go on', async () => {
  await expectMatchesGoOn({
    databaseUrl: await postgres.restore('tests/compat/server-1-postgres.sql'),
    seatsFile: 'server-1-postgres-seats.json',
    rematch: 'QZJQ4S2W',
    bot: { played: 'f6', answer: 'h8' },
  });
});

test('players who come in through different processes share one room', async () => {
  const [left, right] = await cluster();
  const [first, second] = await left.seated('showdown', { options: { rounds: 1 } }, right.api);
  expect(await health(left.base)).toMatchObject({ rooms: 1, connections: 2 });
  expect(await health(right.base)).toMatchObject({ rooms: 0 });
  await expect(right.api.connection(first.id, 'guess')).rejects.toMatchObject({
    code: 'wrong-token',
  });
  await Promise.all([first.play('rock'), second.play('paper')]);
  expect((await right.api.file(first.id)).moves).toHaveLength(2);
});

test('a match that both processes are asked for at once opens in one', async () => {
  const hosts = await cluster();
  for (let round = 0; round < 20; round++) {
    const { id } = await hosts[0].api.create({ game: 'party', name: 'A' });
    const answers = await Promise.all([...hosts, ...hosts].map(({ api }) => api.connection(id)));
    expect(new Set(answers.map(({ reservation }) => reservation.roomId)).size).toBe(1);
  }
});

const KILLS = process.env.SHORT_TESTS ? 6 : 20;

test(`${KILLS} rounds of kill -9 of one of two processes lose no acknowledged move`, async () => {
  const hosts = await cluster();
  const [left, right] = hosts;
  const players = [...(await showdowns(left, right, 5)), ...(await showdowns(right, left, 5))];
  const load = keepPlaying(players);
  for (let round = 0; round < KILLS; round++) {
    await load.advance(2);
    const rooms = await Promise.all(hosts.map(async ({ base }) => (await health(base)).rooms));
    const [victim, survivor] = rooms[0] > rooms[1] ? hosts : hosts.toReversed();
    await victim.process.kill('SIGKILL');
    // As a load balancer would, send the dead process's clients to the other.
    victim.base.href = survivor.base.href;
    await load.advance(3);
    expect((await health(survivor.base)).rooms).toBe(10);
    await victim.start();
  }
  await expectStored(left, await load.stop());
});

test('a frozen process loses its match, and can write nothing when it wakes', async () => {
  const [left, right] = await cluster();
  const [first, second] = await left.seated('party');
  await first.play('cheer');
  left.disperse();
  const stale = await bareSocket(left.api, first.id, first.token);
  left.process.child.kill('SIGSTOP');
  const lateReply = new Promise((resolve) => {
    const onReply = (_ok, reply) => resolve(reply);
    stale.room.sendRequest(
      'v1/command',
      { type: 'move', id: 'late', text: 'step' },
      {},
      onReply,
      resolve,
    );
  });

  // Nothing is written yet, so only the change of owner can stop the frozen process's record.
  const moved = await right.visit(first.id, second.token);
  left.process.child.kill('SIGCONT');
  expect(await lateReply).toEqual(refused('unavailable', /Connect again/));
  await stale.closed;
  await moved.play('cheer');
  expect((await left.visit(first.id, first.token)).history).toEqual(['cheer', 'cheer']);
  expect(await health(left.base)).toMatchObject({ rooms: 0 });
});

test('players of a frozen process follow their match when it wakes', async () => {
  const [left, right] = await cluster();
  const [first, second] = await left.seated('party');
  left.process.child.kill('SIGSTOP');
  await (await right.visit(first.id, first.token)).play('step');
  first.leave();
  left.process.child.kill('SIGCONT');
  await second.until(({ history }) => history.length === 1);
});

test.each(['Redis', 'PostgreSQL'])('matches outlive a restart of %s', async (name) => {
  const [left, right] = await cluster();
  const load = keepPlaying(await showdowns(left, right, 4));
  await load.advance(3);
  const service = name === 'Redis' ? redis : postgres;
  await service.stop();
  await eventually(async () => expect(await health(left.base)).toMatchObject({ ok: false }));
  await service.start();
  for (const { base } of [left, right]) {
    await eventually(async () => expect(await health(base)).toMatchObject({ ok: true }));
  }
  await load.advance(3);
  await expectStored(right, await load.stop());
  expect(await Promise.all([left, right].map(({ process }) => process.kill('SIGTERM')))).toEqual([
    0, 0,
  ]);
});

test('a service that cannot be reached is told in one line, without its password', async () => {
  const DATABASE_URL = await postgres.newDatabase();
  const withPassword = (url) => url.replace(/\/\/(\w+@)?/, '//playbench:hunter2@');
  await redis.stop();
  const cases = [
    [
      { DATABASE_URL, REDIS_URL: withPassword(redis.url) },
      /^error: REDIS_URL: .*ECONNREFUSED.*\n$/,
    ],
    [{ DATABASE_URL: withPassword(`${DATABASE_URL}x`) }, /^error: DATABASE_URL: .*not exist.*\n$/],
  ];
  for (const [variables, message] of cases) {
    const { exited, output } = spawnServe(['--port', '0'], variables);
    expect(await exited).toBe(2);
    expect(output.stderr).toMatch(message);
    expect(output.stderr).not.toContain('hunter2');
  }
  await redis.start();
});
