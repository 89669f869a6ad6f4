import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { defineGame } from '../../src/engine/index.ts';
import pig from '../games/pig.js';
import { bareSocket, hostApart, hostHere } from './harness.ts';
import { expectNothingLost, keepPlaying, LONG_SHOWDOWN } from './load.ts';
import { eventually, refused } from './visitor.ts';

test('20 rounds of kill -9 under load lose no acknowledged move, and repeat none', async () => {
  const host = await hostApart(['tests/games/showdown.js']);
  const tables = Array.from({ length: 12 }, () => host.seated('showdown', LONG_SHOWDOWN));
  const players = (await Promise.all(tables)).flat();
  const load = keepPlaying(players);
  for (let round = 0; round < 20; round++) {
    await load.advance(3);
    await host.process.kill('SIGKILL');
    await host.start();
  }
  await load.advance(1);
  const acknowledged = await load.stop();

  host.disperse();
  await host.process.kill('SIGKILL');
  await host.start();
  for (const [player, moves] of acknowledged) {
    expectNothingLost(player);
    expect(moves.length).toBeGreaterThan(60);
    expect((await host.visit(player.id, player.token)).history).toEqual(moves);
  }
}, 400_000);

test('a retry applies once, also after a restart', async () => {
  const host = await hostHere();
  const [first, second] = await host.seated('party');
  first.leave();
  const move = { type: 'move', id: 'one', text: 'cheer' };
  const before = await bareSocket(host.api, first.id, first.token);
  expect(await Promise.all([before.ask(move), before.ask(move)])).toEqual([
    { ok: true },
    { ok: true },
  ]);
  await host.restart();
  const after = await bareSocket(host.api, first.id, first.token);
  expect(await after.ask(move)).toEqual({ ok: true });
  expect(await after.ask({ ...move, text: 'step' })).toEqual(
    refused('not-allowed', /another move/),
  );
  await second.play('cheer');
  expect(second.frame.history.map(({ seat }) => seat)).toEqual([0, 1]);
});

test('a move that the store refuses is shown to nobody, and its retry succeeds later', async () => {
  const host = await hostHere();
  const [first, second] = await host.seated('party');
  const file = new Libsql(join(host.dataFolder, 'matches.sqlite'));
  file.exec("create trigger full before insert on records begin select raise(abort, 'full'); end");
  let reply;
  const moving = first.move('step').then((answer) => (reply = answer));
  const failures = () => host.logs.filter((line) => line.includes('store failed')).length;
  await eventually(() => expect(failures()).toBeGreaterThan(1));
  expect(reply).toBeUndefined();
  expect(JSON.stringify(second.updates)).not.toContain('"text":"step"');

  file.exec('drop trigger full');
  file.close();
  expect(await moving).toEqual({ ok: true });
  await second.until(({ history }) => history.length > 0);
  expect(second.history).toEqual(['step']);
});

test('seats that act at the same moment all succeed', async () => {
  const { seated } = await hostHere();
  const players = await seated('showdown', { options: { players: 4, rounds: 10 } });
  for (let round = 0; round < 10; round++) {
    await Promise.all(players.map((player, seat) => player.play(seat === 2 ? 'paper' : 'rock')));
  }
  await players[0].until(({ frame }) => frame.outcome);
  expect(players[0].frame.view.points).toEqual([0, 0, 30, 0]);
});

test('a restart returns players to their seats, with the chat', async () => {
  const host = await hostHere();
  const [first, second] = await host.seated('high-card');
  await first.play('knock');
  await second.do('chat', { text: 'hello' });
  const { frame, chat } = second.known;
  await host.restart();
  await second.until(({ updates }) => updates.filter(({ terms }) => terms).length === 2);
  expect(second.known).toMatchObject({ viewer: 1, frame, chat });
  await second.play('knock');
  await first.until(({ history }) => history.length === 2);
});

test('a new connection takes the seat while the old socket is open', async () => {
  const { seated, visit } = await hostHere();
  const [old, other] = await seated('high-card');
  const fresh = await visit(old.id, old.token);
  await eventually(() => expect(old.link).toMatchObject({ status: 'ended', code: 'replaced' }));
  await fresh.play('knock');
  await other.sync();
  expect(old.history).toEqual([]);
  expect(other.table.seats[0].presence).toBe('here');
});

test('an idle match leaves memory and comes back on demand', async () => {
  const host = await hostHere({ idleSeconds: 0.05 });
  const [first, second] = await host.seated('high-card');
  await first.play('sort', 'knock');
  host.disperse();
  await eventually(async () => expect(await host.health()).toMatchObject({ rooms: 0 }));
  expect((await host.visit(first.id, first.token)).frame).toEqual(first.frame);
  expect((await host.visit(first.id, second.token)).history).toEqual(['knock']);
});

test('a match is deleted once it has been kept for the set time', async () => {
  const host = await hostHere({ keepDays: 2 });
  const [[stale], [recent]] = [await host.seated('pig'), await host.seated('pig')];
  host.disperse();
  const file = new Libsql(join(host.dataFolder, 'matches.sqlite'));
  const age = file.prepare('update matches set used_at = used_at - ? * 86400000 where id = ?');
  age.run([3, stale.id]);
  age.run([1, recent.id]);
  await host.restart();
  await eventually(() => expect(host.logs.join()).toContain('old matches deleted'));
  await expect(host.api.connection(stale.id)).rejects.toMatchObject({ code: 'not-found' });
  expect(file.prepare('select distinct match_id from records').pluck().all()).toEqual([recent.id]);
  file.close();
});

test('a stored match keeps its options and rules version when the game changes', async () => {
  const host = await hostHere();
  const [{ id, token }] = await host.seated('pig');
  host.disperse();
  const options = pig.options.extend({ goal: z.int().default(99) });
  await host.restart({ games: [defineGame({ ...pig, options, rulesVersion: 2 })] });
  const { terms } = (await host.visit(id, token)).known;
  expect(terms).toMatchObject({ rulesVersion: 1, options: { goal: 30 } });
});

test('a match that its rules can no longer replay is refused, and kept', async () => {
  const host = await hostHere();
  const [first] = await host.seated('pig');
  await first.play('roll');
  host.disperse();
  const rules = (options) => ({ ...pig.rules(options), isLegal: () => false });
  await host.restart({ games: [defineGame({ ...pig, rules })] });
  await expect(host.api.connection(first.id)).rejects.toMatchObject({ code: 'fault' });
  await host.restart();
  expect((await host.visit(first.id, first.token)).history).toEqual(['roll']);
});
