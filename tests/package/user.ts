// A user's shell, with nothing of this clone in reach.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, expect } from 'vitest';

export const scratch = mkdtempSync(join(tmpdir(), 'playbench-package-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** It has none of what the npm script around these tests adds. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(package|lifecycle|command|config_(local_prefix|loglevel))|VITEST|NODE_ENV|DATABASE_URL|REDIS_URL)/.test(
          name,
        ),
    ),
  ),
  PATH: process.env.PATH.split(':')
    .filter((part) => !part.includes('node_modules'))
    .join(':'),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};

/** Variables that put a second Node first, if `CURRENT_NODE` names its folder of programs. */
export const ON_CURRENT_NODE = process.env.CURRENT_NODE && {
  PATH: `${process.env.CURRENT_NODE}:${env.PATH}`,
};

async function execute(cwd, line, variables) {
  const [command, ...words] = line.split(' ');
  try {
    return await promisify(execFile)(command, words, { cwd, env: { ...env, ...variables } });
  } catch (error) {
    throw new Error(`${line} failed:\n${error.stdout}\n${error.stderr}`, { cause: error });
  }
}

export const run = async (cwd, line, variables) => (await execute(cwd, line, variables)).stdout;

/** What npx would run, without the second that npx takes. */
export const PLAYBENCH = 'node_modules/.bin/playbench';

/** Starts a command that stays, and gives the first URL that it prints. `stop` ends it. */
export function start(cwd, line, variables) {
  const [command, ...words] = line.split(' ');
  const child = spawn(command, words, { cwd, env: { ...env, ...variables }, detached: true });
  const ended = once(child, 'close');
  let [printed, errors] = ['', ''];
  child.stderr.on('data', (part) => (errors += part));
  const url = new Promise((resolve, reject) => {
    child.stdout.on('data', (part) => {
      const [found] = /http\S+(?=\s)/.exec((printed += part)) ?? [];
      if (found) resolve(new URL(found));
    });
    void ended.then(() => reject(new Error(`${line} ended: ${errors}`)));
  });
  url.catch(() => undefined);
  async function stop() {
    // npx starts the command as a child of its own, in the group that it leads.
    if (child.exitCode === null) process.kill(-child.pid);
    await ended;
  }
  return { url, stop };
}

/** Gives npm's warnings, but for those about the machine's own npm settings. */
export async function install(folder, source, variables) {
  const { stderr } = await execute(folder, `npm install ${source}`.trim(), variables);
  return stderr
    .split('\n')
    .filter((line) => /warn/i.test(line) && !/Unknown \w+ config/.test(line));
}

export async function projectWith(source, variables) {
  const folder = mkdtempSync(join(scratch, 'project-'));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  return { folder, warnings: await install(folder, source, variables) };
}

export function write(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(join(folder, path, '..'), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** The files as they stand, committed or not. */
async function copyOfClone(name) {
  const copy = join(scratch, name);
  const files = await run('.', 'git ls-files --cached --others --exclude-standard');
  for (const file of files.split('\n').filter(existsSync)) cpSync(file, join(copy, file));
  return copy;
}

export async function gitUrl() {
  const repository = await copyOfClone('repository');
  await run(repository, 'git init --quiet');
  await run(repository, 'git add .');
  await run(repository, 'git -c user.name=Test -c user.email=test@example.org commit -qm Test');
  return `git+${pathToFileURL(repository).href}`;
}

/** From a copy with the last build, since packing edits package.json for a moment. */
export async function tarball() {
  const copy = await copyOfClone('packing');
  cpSync('dist', join(copy, 'dist'), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  const name = await run(copy, 'npm pack --silent');
  expect(readFileSync(join(copy, 'package.json'), 'utf8')).toBe(
    readFileSync('package.json', 'utf8'),
  );
  return join(copy, name.trim());
}
