import { createHook } from 'node:async_hooks';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { matchMaker } from '@colyseus/core';
import { expect, onTestFinished, test } from 'vitest';
import { MatchRoom } from '../../src/server/room.ts';
import { hostHere } from './harness.ts';
import { eventually } from './visitor.ts';

const MATCHES = 1000;
const AT_ONCE = 20;
const SETTINGS = {
  idleSeconds: 0,
  botPauseSeconds: 60,
  requestsPerMinute: 1e6,
  newMatchesPerHour: 1e6,
  matchesPerClient: 1e6,
  logLevel: 'silent',
};

/** The ways in which a match is finished or left. */
const FATES = [
  async (host) => {
    const players = await host.seated('showdown', { options: { rounds: 1 } });
    await Promise.all(players.map((player) => player.play('rock')));
    return players[0];
  },
  async (host) => {
    const [first] = await host.seated('pig', { clock: { moveSeconds: 3600 } });
    await first.do('resign');
    return first;
  },
  async (host) => {
    const clock = { moveSeconds: 3600, penalty: 'random-move' };
    const [first] = await host.seated('high-card', { clock });
    await first.play('knock');
    await first.do('take-back');
    return first;
  },
  async (host) => {
    const player = await host.lobby('pig', { seat: 1 });
    await player.do('bot', { seat: 0, bot: 'random' });
    return player;
  },
  (host) => host.lobby('party'),
];

/** Every timer that is pending, whether or not it keeps the process alive. */
function trackTimers() {
  const pending = new Set();
  const hook = createHook({
    init: (id, type) => type === 'Timeout' && pending.add(id),
    destroy: (id) => pending.delete(id),
  }).enable();
  onTestFinished(() => void hook.disable());
  return pending;
}

function listenersOf(emitter) {
  return emitter.eventNames().reduce((sum, name) => sum + emitter.listenerCount(name), 0);
}

test('1,000 finished or abandoned matches leave no room, timer or listener', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const timers = trackTimers();
  const host = await hostHere(SETTINGS);
  const rooms = [];
  matchMaker.getHandler('match').on('create', (room) => rooms.push(new WeakRef(room)));
  const census = async () => {
    collect();
    const { rooms: open, connections } = await host.health();
    return {
      open,
      connections,
      listed: (await matchMaker.query()).length,
      inMemory: rooms.filter((room) => room.deref() instanceof MatchRoom).length,
      listeners: listenersOf(matchMaker.presence.subscriptions) + listenersOf(process),
    };
  };
  const baseline = await census();
  const baselineTimers = timers.size;

  for (let done = 0; done < MATCHES; done += AT_ONCE) {
    const batch = Array.from({ length: AT_ONCE }, (_, index) => FATES[index % FATES.length](host));
    await Promise.all(batch);
    if (done === 0) expect((await census()).open).toBe(AT_ONCE);
    host.disperse();
  }

  expect(rooms).toHaveLength(MATCHES);
  await eventually(async () => expect(await census()).toEqual(baseline));
  // The waiting itself takes two timers.
  await eventually(() => {
    collect();
    expect(timers.size).toBeLessThanOrEqual(baselineTimers + 2);
  });
}, 400_000);
