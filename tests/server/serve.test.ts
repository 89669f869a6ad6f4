import { copyFileSync, existsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { health, hostApart, spawnServe, tempFolder } from './harness.ts';
import { eventually, refused } from './visitor.ts';

const FAULTY = 'tests/server/games/faulty.js';

test('serve hosts the built-in games on loopback, logs JSON, and stops cleanly', async () => {
  const host = await hostApart([]);
  expect(host.process.output.stdout).toMatch(/^Playbench is at http:\/\/127\.0\.0\.1:\d+\/\n/);
  expect((await host.api.games()).games).toContainEqual({ id: 'xando', title: 'XANDO' });
  const player = await host.lobby('xando', { seat: 1 });
  await player.do('bot', { seat: 0, bot: 'normal' });
  await player.until(({ frame }) => frame.actors.includes(1));
  expect(await health(host.base)).toEqual({ ok: true, rooms: 1, connections: 1 });

  expect(await host.process.kill('SIGTERM')).toBe(0);
  const lines = host.process.output.stderr.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).msg)).toEqual([
    'listening',
    'match created',
    'stopping',
  ]);
  expect(
    statSync(join(host.dataFolder, 'matches.sqlite-wal'), { throwIfNoEntry: false })?.size ?? 0,
  ).toBe(0);
  const { history } = player;
  await host.start();
  await player.until(({ updates }) => updates.filter(({ terms }) => terms).length === 2);
  expect(player.history).toEqual(history);
});

test('a busy port, a bad setting or a bad folder is told in one line', async () => {
  const folder = tempFolder();
  const data = ['--data', join(folder, 'data')];
  const { port } = new URL(await spawnServe(['--port', '0', ...data]).ready);
  expect(existsSync(join(folder, 'data', 'matches.sqlite'))).toBe(true);
  writeFileSync(join(folder, 'matches.sqlite'), 'This is not a database. '.repeat(100));
  const free = ['--port', '0', ...data];
  const cases = [
    [['--port', port, ...data], {}, /port is in use/],
    [['--port', '0', '--data', folder], {}, /matches\.sqlite: .*not a database/],
    [[...free, '--host', ''], {}, /--host/],
    [[...free, 'chess'], {}, /Unknown game "chess"/],
    [free, { PLAYBENCH_IDLE_SECONDS: 'soon' }, /PLAYBENCH_IDLE_SECONDS: give a number/],
    [free, { REDIS_URL: 'redis://127.0.0.1:1' }, /needs DATABASE_URL/],
  ];
  for (const [args, variables, cause] of cases) {
    const { exited, output } = spawnServe(args, variables);
    expect(await exited).toBe(2);
    expect(output.stderr).toMatch(/^error: .*\n$/);
    expect(output.stderr).toMatch(cause);
  }
});

test("serve loads the extension beside an author's rules, and names one that is broken", async () => {
  const folder = tempFolder();
  copyFileSync('tests/games/nim.js', join(folder, 'rules.js'));
  const extend = (code) => writeFileSync(join(folder, 'extension.ts'), code);
  const serve = () => spawnServe([folder, '--port', '0', '--data', join(folder, 'data')]);
  extend(`
    import { Refusal, type Extension } from 'playbench/server';
    const extension: Extension = async () => ({
      routes: {
        async 'GET news'({ bearer }) {
          if (!bearer) throw new Refusal('wrong-token', 'Members only.');
          return { headline: 'Welcome' };
        },
      },
    });
    export default extension;`);
  const news = new URL('api/v1/games/nim/news', await serve().ready);
  const asked = await fetch(news, { headers: { Authorization: 'Bearer member' } });
  expect(await asked.json()).toEqual({ headline: 'Welcome' });
  expect(await (await fetch(news)).text()).toContain('Members only.');

  for (const [code, cause] of [
    ['export default {};', 'its default export must be a function'],
    ['export default async () => ({});', 'it must return an object with routes'],
  ]) {
    extend(code);
    const { exited, output } = serve();
    expect(await exited).toBe(2);
    expect(output.stderr).toMatch(new RegExp(`^error: .*extension.ts: .*${cause}`));
  }
});

describe('nothing that a client chooses hangs the server:', () => {
  const LIMITS = { PLAYBENCH_RULES_SECONDS: '2', PLAYBENCH_BOT_SECONDS: '0.1' };

  test('options under which set-up never ends or fills memory', async () => {
    const host = await hostApart([FAULTY], LIMITS);
    for (const options of [{ cells: 1e12 }, { setup: 'spin' }, { cells: 1e12 }]) {
      const creating = host.api.create({ game: 'faulty', name: 'A', options });
      await expect(creating).rejects.toMatchObject({ code: 'too-large' });
    }
    const [first] = await host.seated('faulty', { options: { cells: 2 } });
    await first.play('step');
  });

  test('a move that never ends', async () => {
    const host = await hostApart([FAULTY], LIMITS);
    const [first] = await host.seated('faulty', { options: { cells: 2 } });
    const [bystander] = await host.seated('faulty');
    expect(await first.move('spin')).toEqual(refused('fault', /too long/));
    await bystander.play('step');
    await eventually(() => expect(first.link).toMatchObject({ status: 'ended', code: 'fault' }));
  });

  test.each(['spin', 'throw'])('a bot that fails (%s), for which a move is made', async (bot) => {
    const host = await hostApart([FAULTY], LIMITS);
    const player = await host.lobby('faulty', { seat: 1, options: { bot } });
    await player.do('bot', { seat: 0, bot: 'own' });
    await player.until(({ history }) => history.length === 1);
    await eventually(() => expect(host.process.output.stderr).toContain('a bot failed'));
  });
});

test("an author's bots play by what is learned in the background, and the log stays JSON", async () => {
  const host = await hostApart(['tests/games/vault.js'], { LEARNING: 'yes' });
  const messages = () =>
    host.process.output.stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg);
  await expect
    .poll(messages, { timeout: 400_000 })
    .toContain('Vault is learned, and its bots now play by that.');
  // Plain search gets all six in about seven matches of ten.
  const rightInMatch = async () => {
    const player = await host.lobby('vault', { seat: 1 });
    await player.do('bot', { seat: 0, bot: 'normal' });
    await player.until(({ frame }) => frame.actors.includes(1));
    return player.frame.view.right;
  };
  expect(await Promise.all(Array.from({ length: 8 }, rightInMatch))).toEqual(Array(8).fill(6));
}, 450_000);
