// The server among things that it doesn't control: the project's packages, the disk, a busy machine, an edit.
import { createRequire } from 'node:module';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { defineGame } from '../../src/engine/index.ts';
import { startServer } from '../../src/server/index.ts';
import { Host } from '../../src/server/match/host.ts';
import xando from '../../src/games/xando/rules/index.ts';
import { Api } from '../../src/web/online/api.ts';
import pig from '../games/pig.js';
import { hostHere, tempFolder } from './harness.ts';
import { eventually } from './visitor.ts';

// Our code gets a second copy of `ws`, while Colyseus keeps the first.
vi.mock('ws', async () => {
  await import('@colyseus/ws-transport');
  const require = createRequire(import.meta.url);
  const loaded = Object.keys(require.cache).filter((path) =>
    /node_modules.ws.(lib|index)/.test(path),
  );
  for (const path of loaded) delete require.cache[path];
  return { WebSocket: require('ws') };
});

async function serve(more) {
  const logs = [];
  const logTo = { write: (line) => logs.push(line) };
  const server = await startServer({ games: [xando], dataFolder: tempFolder(), logTo, ...more });
  onTestFinished(() => server.close());
  const api = new Api(new URL(server.url));
  const create = (options) => api.create({ game: 'xando', name: 'A', options });
  const status = async () => (await fetch(new URL('health', server.url))).status;
  return { logs, create, status };
}

test('players join although the project has a second copy of ws', async () => {
  const [first] = await (await hostHere()).seated('party');
  await first.play('step');
  expect(first.history).toEqual(['step']);
});

test('a join that fails for a fault of ours is logged', async () => {
  const host = await hostHere({ logLevel: 'error' });
  const { id, token } = await host.api.create({ game: 'party', name: 'A' });
  const broken = vi.spyOn(Host.prototype, 'join').mockImplementationOnce(() => {
    throw new TypeError('no such socket');
  });
  onTestFinished(() => broken.mockRestore());
  await host.visit(id, token);
  expect(host.logs.join()).toContain('no such socket');
});

test('a full disk is named in the log, and shown by /health until there is room', async () => {
  let db;
  const extension = async (host) => {
    db = await host.tables({});
    return { routes: {} };
  };
  const { logs, create, status } = await serve({ extensions: { xando: extension } });
  expect(await status()).toBe(200);
  await sql`vacuum`.execute(db);
  await sql`pragma max_page_count = 1`.execute(db);
  const fill = async () => {
    for (;;) await create();
  };
  await expect(fill()).rejects.toMatchObject({ code: 'unavailable' });
  expect(logs.join()).toContain('database or disk is full');
  expect(logs.join()).not.toContain('rollback');
  expect([await status(), await status()]).toEqual([503, 503]);
  await sql`pragma max_page_count = 100000`.execute(db);
  await eventually(async () => expect(await status()).toBe(200));
  await create();
});

test('options that never got a thread are not blamed', async () => {
  const offload = (_task, signal) => Promise.reject(signal.reason);
  const timeout = vi.spyOn(AbortSignal, 'timeout');
  onTestFinished(() => timeout.mockRestore());
  const { create } = await serve({ offload });
  // The first limit is the client's, and the second the trial's.
  timeout
    .mockReturnValueOnce(new AbortController().signal)
    .mockReturnValueOnce(AbortSignal.abort());
  await expect(create({ size: 5 })).rejects.toMatchObject({
    code: 'unavailable',
    message: expect.stringContaining('too busy'),
  });
});

test('a match from before its game gained an option says so, and the operator can open it', async () => {
  const host = await hostHere();
  const [{ id, token }] = await host.seated('pig');
  await (await host.visit(id, token)).play('roll');
  host.disperse();
  const games = [
    defineGame({ ...pig, options: pig.options.extend({ sides: z.int().default(6) }) }),
  ];
  await host.restart({ games });
  await expect(host.api.connection(id, token)).rejects.toThrow(/gained sides.*NEW_DEFAULTS/);
  await host.restart({ games, settings: { newDefaults: true } });
  const back = await host.visit(id, token);
  expect([back.history, back.known.terms.newDefaults]).toEqual([['roll'], ['sides']]);
  host.disperse();
  await host.restart();
  expect((await host.visit(id, token)).known.terms.newDefaults).toBeUndefined();
});
