// Starts Redis and PostgreSQL on loopback, with their data in temporary folders.
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const ADVICE = 'On Debian: apt-get install redis-server postgresql pgbouncer';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A program that can be stopped and started again. It is ready when it prints `readyText`. */
function service(command, args, options, readyText, stopSignal) {
  let child;
  return {
    start() {
      child = spawn(command, args, options);
      let output = '';
      return new Promise((resolve, reject) => {
        const read = (chunk) => (output += chunk).includes(readyText) && resolve();
        child.stdout.on('data', read);
        child.stderr.on('data', read);
        child.on('error', ({ message }) => reject(new Error(`${message}. ${ADVICE}`)));
        child.on('exit', () => reject(new Error(`${command} ended: ${output}`)));
      });
    },
    async stop() {
      if (child.exitCode === null && child.kill(stopSignal)) await once(child, 'exit');
    },
    async remove() {
      await this.stop();
      rmSync(options.cwd, { recursive: true, force: true });
    },
  };
}

/** `more` gives further arguments, for its port and its folder. */
export async function startRedis(more = () => []) {
  const cwd = mkdtempSync(join(tmpdir(), 'playbench-redis-'));
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', ...more(port, cwd)];
  const redis = service('redis-server', args, { cwd }, 'Ready to accept', 'SIGTERM');
  await redis.start();
  return { ...redis, cwd, url: `redis://127.0.0.1:${port}` };
}

/** Debian keeps the server's programs off the PATH. */
function postgresProgram(name) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const paths = versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin', name));
  return paths.findLast((path) => existsSync(path)) ?? name;
}

/** PostgreSQL refuses to run as root. */
function postgresUser() {
  if (process.getuid?.() !== 0) return {};
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

export async function startPostgres() {
  const cwd = mkdtempSync(join(tmpdir(), 'playbench-postgres-'));
  const options = { cwd, env: { ...process.env, LC_ALL: 'C' }, ...postgresUser() };
  if (options.uid) chownSync(cwd, options.uid, options.gid);
  const setup = ['-D', cwd, '-U', 'playbench', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  execFileSync(postgresProgram('initdb'), setup, options);
  const port = await freePort();
  const args = ['-D', cwd, '-h', '127.0.0.1', '-p', `${port}`, '-k', cwd];
  const postgres = service(postgresProgram('postgres'), args, options, 'ready to accept', 'SIGINT');
  await postgres.start();

  const urlOf = (database) => `postgres://playbench@127.0.0.1:${port}/${database}`;
  async function newDatabase() {
    const name = `test_${randomUUID().replaceAll('-', '')}`;
    const client = new pg.Client(urlOf('postgres'));
    await client.connect();
    await client.query(`create database ${name}`);
    await client.end();
    return urlOf(name);
  }
  async function restore(dump) {
    const url = await newDatabase();
    execFileSync(postgresProgram('psql'), ['-X', '-v', 'ON_ERROR_STOP=1', '-f', dump, url]);
    return url;
  }
  return { ...postgres, newDatabase, restore };
}

const onPort = (url, port) => Object.assign(new URL(url), { port }).href;

/** PgBouncer in front of a database, with its defaults but for `poolMode`. Returns the new URL. */
export async function behindPgBouncer(url, poolMode) {
  const cwd = mkdtempSync(join(tmpdir(), 'playbench-pgbouncer-'));
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
  const options = { cwd, env, ...postgresUser() };
  if (options.uid) chownSync(cwd, options.uid, options.gid);
  const port = await freePort();
  const settings = [
    '[databases]',
    `* = host=127.0.0.1 port=${new URL(url).port} user=playbench`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    `pool_mode = ${poolMode}`,
  ];
  writeFileSync(join(cwd, 'pgbouncer.ini'), settings.join('\n'));
  const bouncer = service('pgbouncer', ['pgbouncer.ini'], options, 'process up', 'SIGTERM');
  await bouncer.start();
  onTestFinished(() => bouncer.remove());
  return onPort(url, port);
}

/** A relay to a service. After `silence`, its connections stay open but pass nothing; new ones work. */
export async function behindRelay(url) {
  const sockets = [];
  const server = createServer((near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    for (const socket of [near, far]) sockets.push(socket.on('error', () => socket.destroy()));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  const silence = () => sockets.forEach((socket) => socket.unpipe().resume());
  return { url: onPort(url, server.address().port), silence };
}
