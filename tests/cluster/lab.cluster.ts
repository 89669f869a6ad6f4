// The lab's commands on workers that share a real Redis, all on loopback.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Redis } from 'ioredis';
import { afterAll, afterEach, expect, test } from 'vitest';
import { BIN, workplace } from '../commands.ts';
import { startRedis } from './services.ts';

const PASSWORD = 'open-sesame';
const redis = await startRedis(() => ['--requirepass', PASSWORD]);
const url = redis.url.replace('//', `//:${PASSWORD}@`);
const [designer, elsewhere] = [workplace(), workplace()];
cpSync('templates/dice', join(designer.cwd, 'dice'), { recursive: true });
cpSync('tests/games/nim.js', join(designer.cwd, 'nim.js'));
const client = new Redis(url).on('error', () => undefined);
afterAll(async () => {
  client.disconnect();
  await redis.remove();
});

const running = [];
afterEach(() => Promise.all(running.splice(0).map((one) => one.stop('SIGKILL'))));

function start(words, { cwd = designer.cwd, bin = BIN, env = {} } = {}) {
  const child = spawn(process.execPath, [bin, ...words.split(' ')], {
    cwd,
    env: { ...process.env, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output)) child[name].on('data', (part) => (output[name] += part));
  const ended = once(child, 'close').then(([status]) => {
    expect(output.stdout + output.stderr).not.toContain(PASSWORD);
    return { status, ...output };
  });
  const says = (text) => eventually(() => output.stdout + output.stderr).toContain(text);
  running.push({ stop: (signal) => (child.kill(signal), ended) });
  return { ...running.at(-1), ended, says };
}

const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 50 });
const worker = (address = url, settings = {}) =>
  start(`worker --redis ${address} --workers 1`, { cwd: elsewhere.cwd, ...settings });
const expectEmpty = () => eventually(() => client.keys('*')).toEqual([]);

/** What a command found, without the time that it took. */
async function resultOf(command) {
  const { status, stdout, stderr } = await command.ended;
  expect(status, stderr).toBe(0);
  return stdout.replace(/"(seconds|milliseconds|gamesPerSecond)": [\d.e-]+/g, '');
}

const QUICK = '--no-check --no-challenge --seed 1 --json';
const LONG = `simulate xando --games 400 --bots mcts:40 ${QUICK}`;
let local;
const localResult = () => (local ??= resultOf(start(LONG)));

function playedBy(data) {
  const folder = join(designer.cwd, data, 'checkpoints');
  return readdirSync(folder).reduce(
    (lines, name) => lines + readFileSync(join(folder, name), 'utf8').split('\n').length,
    0,
  );
}

test('designers share workers that have no checkout, get what a local run gives, and leave nothing', async () => {
  const commands = [
    `sweep dice --vary turns=2,3 --games 40 --bots mcts:5 ${QUICK}`,
    'train nim.js --games 200 --no-check --seed 1 --json',
  ];
  const waiting = commands.map((command, at) =>
    start(`${command} --data there-${at} --cluster ${url}`),
  );
  for (const one of waiting) await one.says('No worker has joined. Waiting for one');
  const workers = [worker(), worker()];
  for (const [at, command] of commands.entries()) {
    const here = await resultOf(start(`${command} --data here-${at}`));
    expect(await resultOf(waiting[at])).toBe(here.replaceAll('here-', 'there-'));
  }
  await expectEmpty();
  expect((await workers[0].stop('SIGTERM')).status).toBe(0);
});

// Alone, since a review that gets too little of the machine cuts its steps short.
test('a review waits for a worker, and finds what it does here', async () => {
  const command = 'review nim.js --budget 1 --no-check --seed 1 --json';
  const waiting = start(`${command} --cluster ${url}`);
  await waiting.says('No worker has joined');
  worker();
  expect(await resultOf(waiting)).toBe(await resultOf(start(`${command} --workers 1`)));
});

test('no game is lost or counted twice as workers join, leave and are killed, and Redis restarts', async () => {
  const first = worker();
  const command = start(`${LONG} --data storm --cluster ${url}`);
  const playsOn = async () => {
    await eventually(() => playedBy('storm')).toBeGreaterThan(0);
    const before = playedBy('storm');
    await eventually(() => playedBy('storm')).toBeGreaterThan(before + 3);
  };
  await playsOn();
  await first.stop('SIGKILL');
  const second = worker();
  await playsOn();
  await redis.stop();
  await command.says('is out of reach');
  await redis.start();
  await playsOn();
  await second.stop('SIGTERM');
  worker();
  expect(await resultOf(command)).toBe(await localResult());
  await expectEmpty();
});

test('a killed command resumes, stores no password, and its job is cleared away', async () => {
  worker();
  const command = start(`${LONG} --data killed --cluster ${url}`);
  await eventually(() => playedBy('killed')).toBeGreaterThan(8);
  await command.stop('SIGKILL');
  const [name] = readdirSync(join(designer.cwd, 'killed/checkpoints'));
  expect(designer.read(`killed/checkpoints/${name}`)).not.toContain(PASSWORD);
  const resumed = start(`simulate xando --resume --json --data killed --cluster ${url}`);
  expect(await resultOf(resumed)).toBe(await localResult());
  await expectEmpty();
});

test('a worker of another version refuses, and Ctrl-C ends the wait', async () => {
  const other = join(elsewhere.cwd, 'other');
  for (const path of ['bin', 'dist/lib', 'package.json'])
    cpSync(path, join(other, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(other, 'node_modules'));
  appendFileSync(join(other, 'dist/lib/engine/rng.js'), '\n');
  const stranger = worker(url, { bin: join(other, 'bin/playbench.js') });
  const command = start(`${LONG} --data refused --cluster ${url}`);
  await stranger.says('Refused job');
  await command.says('refuses the job: it runs Playbench');
  expect((await command.stop('SIGINT')).status).toBe(130);
  await expectEmpty();
});

test("a fault on a worker names the author's file and line", async () => {
  designer.write(
    'broken.js',
    `export default { id: 'broken', rules: () => ({ seats: 1, setup: () => ({}), actors: () => [0], outcome() {},
    moves: (state, seat, out) => out.push(1), apply() { throw new Error('Oops'); } }) };`,
  );
  worker();
  const { status, stderr } = await start(
    `simulate broken.js --bots random ${QUICK} --cluster ${url}`,
  ).ended;
  expect([status, stderr]).toEqual([1, expect.stringContaining('apply threw: Oops (broken.js:2)')]);
});

test('TLS works, and a Redis that cannot be used is named without its password', async () => {
  const secure = await startRedis((port, cwd) => {
    const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=IP:127.0.0.1'];
    execFileSync(
      'openssl',
      [
        'req',
        '-x509',
        '-newkey',
        'rsa:2048',
        '-nodes',
        '-keyout',
        'key',
        '-out',
        'cert',
        ...subject,
      ],
      { cwd, stdio: 'ignore' },
    );
    return [
      '--port',
      '0',
      '--tls-port',
      `${port}`,
      '--tls-cert-file',
      'cert',
      '--tls-key-file',
      'key',
      '--tls-auth-clients',
      'no',
    ];
  });
  try {
    const address = secure.url.replace('redis:', 'rediss:');
    const env = { NODE_EXTRA_CA_CERTS: join(secure.cwd, 'cert') };
    worker(address, { env });
    const run = `simulate xando --games 4 --bots random --no-keep ${QUICK} --cluster`;
    expect(await resultOf(start(`${run} ${address}`, { env }))).toContain('"games": 4');
    for (const [wrong, cause] of [
      [address, /self.signed/],
      [url.replace(PASSWORD, `${PASSWORD}2`), /WRONGPASS/],
      [`http://:${PASSWORD}@127.0.0.1`, /give an address such as/],
    ]) {
      const { status, stderr } = await start(`${run} ${wrong}`).ended;
      expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
    }
  } finally {
    await secure.remove();
  }
});
