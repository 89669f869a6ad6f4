import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { defineGame, fromMatchFile } from '../../src/engine/index.ts';
import highCard from '../games/high-card.js';
import { bareSocket, hostHere } from './harness.ts';
import { refused } from './visitor.ts';

const DEAL = { options: { stack: [1, 4, 7, 2, 3, 5, 6] }, seed: 'first secret seed' };
const OTHER_DEAL = { options: { stack: [1, 4, 7, 6, 5, 3, 2] }, seed: 'another secret seed' };

/**
 * Plays a script, and returns every byte that seat 0 and a spectator received, without the
 * match's id. `secretly` is what seat 1 does whenever it has the chance.
 */
async function transcript(host, deal, [early, late] = [[], []]) {
  const { id, token } = await host.api.create({ game: 'high-card', name: 'P0', ...deal });
  const sockets = [];
  const connect = async (shown) => {
    const socket = await bareSocket(host.api, id, shown);
    await socket.ask({ type: 'vacate', seat: 99 });
    sockets.push(socket);
    return socket;
  };
  let mine = await connect(token);
  const watcher = await connect();
  const other = await host.visit(id);
  await other.do('sit', { seat: 1, name: 'P1' });

  await mine.ask({ type: 'move', id: 'a', text: 'knock' });
  await other.play(...early);
  await mine.ask({ type: 'move', id: 'b', text: '4' });
  mine = await connect(token);
  await mine.ask({ type: 'take-back' });
  await other.do('answer', { accept: true });

  await mine.ask({ type: 'move', id: 'c', text: 'knock' });
  await mine.ask({ type: 'take-back' });
  await other.play(...late);
  // After a peek the yes is turned down, which seat 0 must not be able to tell from a no.
  await other.send('answer', { accept: late.includes('peek') });
  await other.play('5');
  await mine.ask({ type: 'move', id: 'd', text: '2' });
  await mine.ask({ type: 'move', id: 'e', text: '7' });
  mine = await connect(token);
  await watcher.ask({ type: 'vacate', seat: 99 });
  expect(mine.messages[0].message.frame.history.map(({ text }) => text)).toEqual([
    'knock',
    '5',
    '7',
  ]);
  expect(mine.messages[0].message.table.takeBacks).toBe(1);
  return sockets.map(({ frames }) => frames.map((frame) => frame.replaceAll(id, '')));
}

test('matches that differ only in secrets send a seat the same bytes', async () => {
  const host = await hostHere({ messagesPerSecond: 1000 });
  const plain = await transcript(host, DEAL);
  expect(await transcript(host, OTHER_DEAL, [['sort'], ['peek', 'sort']])).toEqual(plain);
  const otherHand = { ...DEAL, options: { stack: [3, 4, 7, 2, 1, 5, 6] } };
  expect(await transcript(host, otherHand)).not.toEqual(plain);
});

test("a secret move doesn't restart the clock that others see", async () => {
  const { seated } = await hostHere();
  const [first, second] = await seated('high-card', { clock: { moveSeconds: 3600 } });
  await second.sync();
  const seen = second.updates.length;
  await first.play('peek', 'sort');
  await second.sync();
  expect(second.updates).toHaveLength(seen);
  await first.play('knock');
  await second.sync();
  expect(second.updates.at(-1).waiting).toEqual([
    { seat: 1, millisecondsLeft: expect.any(Number) },
  ]);
});

test("one seat's move ids are nothing to another", async () => {
  const host = await hostHere();
  const players = await host.seated('showdown');
  host.disperse();
  for (const { id, token } of players) {
    const { ask, messages } = await bareSocket(host.api, id, token);
    expect(await ask({ type: 'move', id: 'same', text: 'rock' })).toEqual({ ok: true });
    expect(messages.at(-1).message.step.told).toHaveLength(1);
  }
});

test('no hand is shown in the lobby, where seats can still be changed', async () => {
  const host = await hostHere();
  const creator = await host.lobby('high-card', DEAL);
  await creator.do('sit', { seat: 1, name: 'P0' });
  expect(creator.known).toMatchObject({ viewer: 1, frame: null });
  expect(JSON.stringify(creator.updates)).not.toMatch(/hand|stack|secret seed/);
});

test('the seed and secret options come out only when the match is over', async () => {
  const host = await hostHere();
  const [first, second] = await host.seated('high-card', DEAL);
  await first.play('peek', '1');
  await expect(host.api.file(first.id)).rejects.toMatchObject({ code: 'not-allowed' });
  await second.do('resign');
  expect(JSON.stringify([first.updates, second.updates])).not.toMatch(/stack|secret seed/);

  const file = await host.api.file(first.id);
  expect(file).toMatchObject({ ...DEAL, moves: ['peek', '1'], players: ['P0', 'P1'] });
  const { outcome } = fromMatchFile(defineGame(highCard), file);
  expect(outcome).toEqual({ scores: [1, 0], reason: 'resignation' });
});

test('a match whose seed a player chose is labelled so', async () => {
  const { seated } = await hostHere();
  expect((await seated('high-card', DEAL))[1].known.terms.seedChosen).toBe(true);
  expect((await seated('high-card'))[1].known.terms.seedChosen).toBe(false);
});

test('a wrong token gets no seat data, then or later', async () => {
  const host = await hostHere();
  const [first, second] = await host.seated('high-card', DEAL);
  const [elsewhere] = await host.seated('high-card');
  const guestToken = (await host.api.connection(first.id)).token;
  for (const token of ['guess', first.token.slice(1), elsewhere.token, guestToken]) {
    await expect(host.api.connection(first.id, token)).rejects.toMatchObject({
      code: 'wrong-token',
    });
  }

  const intruder = await host.visit(first.id, 'guess');
  expect(await intruder.move('1')).toEqual(refused('not-allowed', /no seat/));
  expect(await intruder.send('sit', { seat: 0, name: 'X' })).toEqual(
    refused('not-allowed', /fixed/),
  );
  await first.play('peek', '1');
  second.leave();
  await host.restart();
  await (await host.visit(first.id, second.token)).play('peek', '2');
  await intruder.until(({ history }) => history.length === 2);
  expect(intruder.known.viewer).toBe('spectator');
  expect(JSON.stringify(intruder.updates)).not.toMatch(/hand|spare|peek/);
});

test('a bot is given its view, and no state, seed or secret option', async () => {
  const host = await hostHere();
  const player = await host.lobby('high-card', DEAL);
  await player.do('bot', { seat: 1, bot: 'easy' });
  await player.play('1');
  await player.until(({ frame }) => frame.view.played.length >= 2);
  const thoughts = host.tasks.filter(({ kind }) => kind === 'think');
  expect(thoughts[0].observation.view.hand).toEqual([2, 3, 5]);
  expect(JSON.stringify(thoughts)).not.toMatch(/stack|secret seed|"state"|"hands"/);
});

test('tokens reach neither the log, the database nor another player', async () => {
  const host = await hostHere();
  const [first, second] = await host.seated('high-card');
  await first.play('knock');
  await host.api.connection(first.id, `${first.token}x`).catch(() => undefined);
  const stored = readdirSync(host.dataFolder).map((name) =>
    readFileSync(join(host.dataFolder, name), 'latin1'),
  );
  const everything = JSON.stringify([host.logs, stored, first.updates, second.updates]);
  expect(everything).toContain('knock');
  expect(everything).not.toContain(first.token);
  expect(everything).not.toContain(second.token);
  expect(host.logs.map((line) => JSON.parse(line).msg)).toContain('match created');
});
