import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@colyseus/sdk';
import { onTestFinished } from 'vitest';
import { defineGame } from '../../src/engine/index.ts';
import { COMMAND } from '../../src/engine/online/requests.ts';
import xando from '../../src/games/xando/rules/index.ts';
import { runTask, startServer } from '../../src/server/index.ts';
import { Api } from '../../src/web/online/api.ts';
import highCard from '../games/high-card.js';
import pig from '../games/pig.js';
import showdown from '../games/showdown.js';
import faulty from './games/faulty.js';
import party from './games/party.js';
import { crowd } from './visitor.ts';

const GAMES = [xando, ...[highCard, showdown, pig, faulty, party].map((game) => defineGame(game))];

/** Out of the way of tests that are about something else. */
export const UNLIMITED = {
  PLAYBENCH_MESSAGES_PER_SECOND: '100000',
  PLAYBENCH_REQUESTS_PER_MINUTE: '1000000',
  PLAYBENCH_NEW_MATCHES_PER_HOUR: '1000000',
  PLAYBENCH_MATCHES_PER_CLIENT: '1000000',
  PLAYBENCH_RULES_SECONDS: '30',
};

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'playbench-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server in this process, on a real port. Its tasks run in place, and are recorded. */
export async function hostHere(settings = {}, games = GAMES) {
  const dataFolder = tempFolder();
  const base = new URL('http://127.0.0.1/');
  const tasks = [];
  const logs = [];
  const start = async (changes = {}) => {
    const hosted = changes.games ?? games;
    const server = await startServer({
      games: hosted,
      dataFolder,
      settings: {
        botPauseSeconds: 0,
        rulesSeconds: 30,
        logLevel: 'debug',
        ...settings,
        ...changes.settings,
      },
      logTo: { write: (line) => logs.push(line) },
      offload: async (task) => {
        tasks.push(task);
        const game = hosted.find(({ id }) => id === task.game);
        return runTask(game, structuredClone(task));
      },
    });
    base.href = server.url;
    return server;
  };
  let server = await start();
  const people = crowd(new Api(base));
  onTestFinished(async () => {
    people.disperse();
    await server.close();
  });
  const restart = async (changes) => {
    await server.close();
    server = await start(changes);
  };
  return { ...people, base, dataFolder, tasks, logs, restart, health: () => health(base) };
}

export async function health(base) {
  return (await fetch(new URL('health', base))).json();
}

/** Runs `playbench serve`. `ready` gives its URL. Its bots learn only if `variables` has LEARNING. */
export function spawnServe(args, variables = {}) {
  const env = { ...process.env, DATABASE_URL: '', REDIS_URL: '', ...variables };
  const learning = variables.LEARNING ? [] : ['--no-learning'];
  const child = spawn(process.execPath, ['bin/playbench.js', 'serve', ...learning, ...args], {
    env,
  });
  const output = { stdout: '', stderr: '' };
  const exited = once(child, 'close').then(([code]) => code);
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const ready = new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      output.stdout += chunk;
      const [url] = /http:\S+\/(?=\n)/.exec(output.stdout) ?? [];
      if (url) resolve(url);
    });
    void exited.then(() => reject(new Error(`serve ended early: ${output.stderr}`)));
  });
  ready.catch(() => undefined);
  const kill = (signal = 'SIGKILL') => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => void (await kill()));
  return { child, output, ready, exited, kill };
}

/** `serve` in a process of its own. `start` runs it again on the same data, and clients follow. */
export async function hostApart(games, variables = {}, dataFolder = tempFolder()) {
  const args = ['--port', '0', '--data', dataFolder, ...games];
  const base = new URL('http://127.0.0.1/');
  const host = {
    ...crowd(new Api(base)),
    base,
    dataFolder,
    async start() {
      host.process = spawnServe(args, { ...UNLIMITED, ...variables });
      base.href = await host.process.ready;
    },
  };
  await host.start();
  onTestFinished(host.disperse);
  return host;
}

/** A bare Colyseus socket, which sends anything and keeps every byte that it receives. */
export async function bareSocket(api, id, token) {
  const connection = await api.connection(id, token);
  const room = await new Client(api.base.href).consumeSeatReservation(connection.reservation);
  room.reconnection.enabled = false;
  const socket = room.connection.transport.ws;
  const frames = [];
  const messages = [];
  socket.addEventListener('message', ({ data }) =>
    frames.push(Buffer.from(data).toString('latin1')),
  );
  room.onMessage('*', (type, message) => messages.push({ type, message }));
  const closed = new Promise((resolve) => room.onLeave(resolve));
  onTestFinished(() => socket.close());
  const ask = (command) => room.request(COMMAND, command);
  return { ...connection, room, socket, frames, messages, closed, ask };
}
