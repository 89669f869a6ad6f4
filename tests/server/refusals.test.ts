import { request as httpRequest } from 'node:http';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { Rng } from '../../src/engine/index.ts';
import { REFUSAL } from '../../src/engine/online/replies.ts';
import { COMMAND } from '../../src/engine/online/requests.ts';
import { bareSocket, hostHere } from './harness.ts';
import { eventually, refused } from './visitor.ts';

async function post(base, path, body, headers = {}) {
  const response = await fetch(new URL(`api/v1/${path}`, base), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}

describe('messages', () => {
  test('each bad one gets its reason, and the seat plays on', async () => {
    const host = await hostHere();
    const [first, second] = await host.seated('pig');
    second.leave();
    const { ask, room, messages } = await bareSocket(host.api, first.id, second.token);
    const move = { type: 'move', id: 'x', text: 'roll' };
    expect(await ask(move)).toEqual(refused('not-allowed', /not your turn/));
    expect(await ask({ ...move, seat: 0 })).toEqual(refused('malformed', /seat/));
    expect(await ask({ ...move, text: '{' })).toEqual(refused('not-allowed', /not a move/));
    expect(await ask({ ...move, text: '0:roll' })).toEqual(refused('not-allowed', /not a move/));
    expect(await ask({ ...move, text: 'r'.repeat(9000) })).toEqual(
      refused('malformed', /text.*2000/),
    );
    for (const junk of [
      null,
      7,
      'move',
      [],
      { type: 'win' },
      { type: 'move' },
      { ...move, id: true },
    ]) {
      expect(await ask(junk)).toEqual(refused('malformed', /Bad message/));
    }
    expect(await first.move('hold')).toEqual(refused('not-allowed', /not legal/));

    room.send('teleport', {});
    room.send(COMMAND, move);
    await expect(room.request('teleport', {})).rejects.toThrow(/teleport/);
    await ask({ type: 'chat', text: 'still here' });
    expect(messages.filter(({ type }) => type === REFUSAL).map(({ message }) => message)).toEqual([
      refused('malformed', /teleport/),
      refused('not-allowed', /not your turn/),
    ]);
    await first.play('roll');
    expect(first.history).toEqual(['roll']);
  });

  test('one over the size limit is refused, and a huge one closes its socket as too big', async () => {
    const host = await hostHere({ messagesPerSecond: 1000 });
    const [first] = await host.seated('pig');
    const { ask, room, closed } = await bareSocket(host.api, first.id);
    const move = (length) => ({ type: 'move', id: 'x', text: 'r'.repeat(length) });
    expect(await ask(move(1_000_000))).toEqual(refused('too-large', /16384 bytes/));
    expect(await ask({ type: 'chat', text: 'still here' })).toEqual({ ok: true });
    room.send(COMMAND, move(3_000_000));
    expect(await closed).toBe(1009);
    expect(await first.move('r'.repeat(3_000_000))).toEqual(refused('too-large', /too long/));
    await first.play('roll');
  });

  test('random bytes harm no other connection', async () => {
    const host = await hostHere({ messagesPerSecond: 1000, spectators: 1000 });
    const [first] = await host.seated('pig');
    const rng = new Rng('bytes');
    for (let code = 0; code < 32; code++) {
      const { socket, closed } = await bareSocket(host.api, first.id);
      for (const name of ['constructor', '__proto__', '*', COMMAND]) {
        const type = [0xa0 + name.length, ...Buffer.from(name)];
        socket.send(Uint8Array.from([code, ...(code === 13 ? [] : [1]), ...type]));
      }
      for (let count = 0; count < 20; count++) {
        const noise = Array.from({ length: rng.int(12) }, () => rng.int(256));
        socket.send(Uint8Array.from([code, ...noise]));
      }
      socket.send('');
      socket.close();
      await closed;
    }
    await first.play('roll');
    expect(first.link.status).toBe('open');
  });

  test('too many are refused, and a flood is cut off', async () => {
    const host = await hostHere({ messagesPerSecond: 2 });
    const { id } = await host.lobby('pig');
    const { ask, room, closed } = await bareSocket(host.api, id);
    const replies = await Promise.all(
      Array.from({ length: 20 }, () => ask({ type: 'chat', text: 'a' })),
    );
    expect(replies[0]).toEqual({ ok: true });
    expect(replies.at(-1)).toEqual(refused('too-many', /Slow down/));
    for (let count = 0; count < 500; count++) room.send('noise');
    expect(await closed).toBe(1006);
  });
});

describe('rules that fail', () => {
  test.each(['throw', 'blind'])('(%s) refuse the move and change nothing', async (move) => {
    const host = await hostHere();
    const [first, second] = await host.seated('faulty');
    const [bystander] = await host.seated('pig');
    expect(await first.move(move)).toEqual({
      ok: false,
      code: 'fault',
      reason: "The game's rules failed, and nothing was changed.",
    });
    expect(host.logs.join()).toContain('swordfish');
    await bystander.play('roll');
    await first.play('step');
    await second.sync();
    expect(second.frame).toMatchObject({ view: { steps: 1 }, history: [{ text: 'step' }] });
    await host.restart();
    expect((await host.visit(first.id)).history).toEqual(['step']);
  });

  test('to set up refuse the match, without their own words', async () => {
    const { base } = await hostHere();
    const answer = await post(base, 'matches', {
      game: 'faulty',
      name: 'A',
      options: { setup: 'throw' },
    });
    expect(answer).toMatchObject({ status: 500, code: 'fault' });
    expect(answer.reason).not.toContain('swordfish');
  });
});

describe('requests', () => {
  test('each bad one gets a status and its cause', async () => {
    const { base } = await hostHere();
    const good = { game: 'xando', name: 'A' };
    const deep = `{"game":"xando","name":"A","options":${'{"a":'.repeat(99)}1${'}'.repeat(100)}`;
    const cases = [
      ['{"game":', 400, /not valid JSON/],
      [deep, 400, /nested deeper/],
      [{ ...good, game: '../games/pig.js' }, 404, /doesn't host/],
      [{ ...good, name: ' ' }, 400, /name: it is empty/],
      [{ ...good, seat: 2 }, 400, /no seat 2/],
      [{ ...good, level: './package.json' }, 400, /Unknown level/],
      [{ ...good, options: { powers: './package.json' } }, 400, /powers.*record/],
      [{ ...good, options: { health: 1e9 } }, 400, /health/],
      [{ ...good, options: { mode: 'x'.repeat(300_000) } }, 413, /262144 bytes/],
      [{ ...good, clock: { moveSeconds: 0 } }, 400, /moveSeconds/],
      [{ game: 'faulty', name: 'A', options: { realTime: true } }, 409, /real time/],
    ];
    for (const [body, status, cause] of cases) {
      const reason = expect.stringMatching(cause);
      expect(await post(base, 'matches', body)).toMatchObject({ status, reason });
    }
    for (const id of ['ABCDEFGH', "x' or 1=1", '%00']) {
      const answer = await post(base, `matches/${id}/connections`, {});
      expect(answer).toMatchObject({ status: 404, code: 'not-found' });
    }
    expect((await post(base, 'matches', good, { 'Content-Type': 'text/plain' })).status).toBe(400);
    expect((await post(base, '../../matchmake/create/match', {})).status).toBe(404);
  });

  test('options far larger than a socket message arrive whole', async () => {
    const { seated } = await hostHere();
    const note = 'n'.repeat(200_000);
    const [, second] = await seated('faulty', { options: { note } });
    expect(second.known.terms.options.note).toBe(note);
  });

  test('a client may have only so many unfinished matches', async () => {
    const { api, seated } = await hostHere({ matchesPerClient: 3 });
    const [first] = await seated('pig');
    const create = () => api.create({ game: 'pig', name: 'A' });
    const results = await Promise.allSettled(Array.from({ length: 6 }, create));
    expect(results.filter(({ reason }) => reason?.code === 'too-many')).toHaveLength(4);
    await first.do('resign');
    await expect(create()).resolves.toHaveProperty('id');
  });

  test('rematches count towards the matches of an hour', async () => {
    const { lobby, visit } = await hostHere({ newMatchesPerHour: 2, botPauseSeconds: 60 });
    const first = await lobby('pig');
    await first.do('bot', { seat: 1, bot: 'random' });
    await first.do('resign');
    await first.do('rematch');
    const second = await visit(first.table.rematch.next, first.token);
    await second.do('resign');
    expect(await second.send('rematch')).toEqual(refused('too-many', /this hour/));
    expect(second.table.rematch).toEqual({ agreed: [], next: null });
  });

  test.each([
    [0, 429],
    [1, 201],
  ])('with %i proxies, a second forwarded address gets %i', async (proxies, status) => {
    const { base } = await hostHere({ requestsPerMinute: 1, proxies });
    const from = (address) =>
      post(base, 'matches', { game: 'pig', name: 'A' }, { 'X-Forwarded-For': address });
    expect((await from('127.0.0.2')).status).toBe(201);
    expect(await from('127.0.0.2')).toMatchObject({ status: 429, code: 'too-many' });
    expect((await from('127.0.0.3')).status).toBe(status);
  });

  test("spectators are limited, and can't keep a player out", async () => {
    const host = await hostHere({ spectators: 1 });
    const [first] = await host.seated('pig');
    await host.visit(first.id);
    await expect(host.api.connection(first.id)).rejects.toMatchObject({ code: 'too-many' });
    expect((await host.visit(first.id, first.token)).known.viewer).toBe(0);
  });

  test('a full server opens a match once another has left memory', async () => {
    const host = await hostHere({ openMatches: 1, idleSeconds: 0 });
    const occupant = await host.lobby('pig');
    const { id } = await host.api.create({ game: 'pig', name: 'A' });
    await expect(host.api.connection(id)).rejects.toMatchObject({ code: 'unavailable' });
    occupant.leave();
    await eventually(() => host.api.connection(id));
  });
});

describe('origins', () => {
  const LISTED = 'https://listed.test';

  function upgrade(base, { processId, roomId, sessionId }, origin) {
    const url = new URL(`${processId}/${roomId}?sessionId=${sessionId}`, base);
    const socket = new WebSocket(url, { origin });
    return new Promise((resolve) => {
      socket.on('unexpected-response', (_request, response) => resolve(response.statusCode));
      socket.on('open', () => {
        socket.close();
        resolve(101);
      });
    });
  }

  test("pages of other sites can't use the routes or the sockets", async () => {
    const { api, base } = await hostHere({ origins: [LISTED] });
    const { id } = await api.create({ game: 'pig', name: 'A' });
    const cases = [
      [base.origin, 201, 101],
      [LISTED, 201, 101],
      ['https://other.test', 403, 403],
      ['http://127.0.0.1:1', 403, 403],
      ['null', 403, 403],
    ];
    for (const [origin, route, socket] of cases) {
      expect((await post(base, `matches/${id}/connections`, {}, { origin })).status).toBe(route);
      expect(await upgrade(base, (await api.connection(id)).reservation, origin)).toBe(socket);
    }
  });

  test('a server on loopback answers to no foreign host name', async () => {
    const { base } = await hostHere({ origins: [LISTED] });
    const statusAs = (host) =>
      new Promise((resolve) => {
        const onResponse = (response) => resolve(response.resume().statusCode);
        httpRequest(new URL('api/v1/games', base), { headers: { host } }, onResponse).end();
      });
    expect(await statusAs('other.test')).toBe(403);
    expect(await statusAs('listed.test')).toBe(200);
    expect(await statusAs('localhost:4600')).toBe(200);
  });

  test('responses carry a content security policy, and no leave to read across sites', async () => {
    const { base } = await hostHere();
    const { headers } = await fetch(new URL('health', base), { headers: { origin: LISTED } });
    expect(headers.get('content-security-policy')).toContain(
      "script-src 'self' 'wasm-unsafe-eval';",
    );
    expect(headers.get('access-control-allow-origin')).toBeNull();
  });
});
