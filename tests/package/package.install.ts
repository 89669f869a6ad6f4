// Playbench as a user gets it: installed in an empty folder, with nothing of this clone in reach.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { tutorialFiles } from '../tutorial.ts';

const scratch = mkdtempSync(join(tmpdir(), 'playbench-package-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** A user's shell has none of what the npm script around these tests adds. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(package|lifecycle|command|config_local_prefix)|VITEST|NODE_ENV)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(':')
    .filter((part) => !part.includes('node_modules'))
    .join(':'),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};

async function run(cwd, line) {
  const [command, ...words] = line.split(' ');
  try {
    return (await promisify(execFile)(command, words, { cwd, env })).stdout;
  } catch (error) {
    throw new Error(`${line} failed:\n${error.stdout}\n${error.stderr}`, { cause: error });
  }
}

async function installed(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  await run(folder, `npm install ${source}`);
  return folder;
}

/** A repository of the files as they stand, committed or not. */
async function gitUrl() {
  const repository = join(scratch, 'repository');
  const files = await run('.', 'git ls-files --cached --others --exclude-standard');
  for (const file of files.split('\n').filter(existsSync)) cpSync(file, join(repository, file));
  await run(repository, 'git init --quiet');
  await run(repository, 'git add .');
  await run(repository, 'git -c user.name=Test -c user.email=test@example.org commit -qm Test');
  return `git+${pathToFileURL(repository).href}`;
}

async function tarball() {
  const name = await run('.', `npm pack --ignore-scripts --silent --pack-destination ${scratch}`);
  return join(scratch, name.trim());
}

let packing;
const packed = () => (packing ??= tarball().then((file) => installed('packed', file)));

const ENTRY_POINTS = `
import { Match, Rng } from 'playbench';
import { createBot } from 'playbench/ai';
import { check } from 'playbench/lab';
import { startServer } from 'playbench/server';
import { definePresentation, type ViewProps } from 'playbench/ui';
import xando from 'playbench/games/xando';

const match = new Match(xando);
const { move } = createBot(xando, match.options, 'random').decide(match.observe(0), new Rng('a'));
// @ts-expect-error A seat is a number, which only real types know.
export const mistake = () => match.play('first', move);
// @ts-expect-error Nor has a view such a prop.
export const another = (props: ViewProps) => props.board;
const kinds = [check, startServer, definePresentation].map((exported) => typeof exported);
console.log(match.play(0, move).ok, ...kinds);
`;

async function expectArcade(folder) {
  const words = ['playbench', 'serve', '--port', '0'];
  const server = spawn('npx', words, { cwd: folder, env, detached: true });
  const ended = once(server, 'close');
  try {
    const [url] = /http\S+/.exec(await Promise.race([once(server.stdout, 'data'), ended]));
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    expect((await fetch(new URL(script, url))).headers.get('content-type')).toMatch(/javascript/);
    expect(await (await fetch(new URL('health', url))).json()).toMatchObject({ ok: true });
  } finally {
    // npx starts the server as a child of its own, in the group that it leads.
    process.kill(-server.pid);
    await ended;
  }
}

test.concurrent.each([
  ['a git URL', async () => installed('cloned', await gitUrl())],
  ['npm pack', packed],
])('from %s, it serves, simulates, and imports with its types', async (_source, install) => {
  const folder = await install();
  await expectArcade(folder);
  const played = await run(folder, 'npx playbench simulate xando --games 4 --bots random --json');
  expect(JSON.parse(played).games).toBe(4);
  expect(JSON.parse(await run(folder, 'npx playbench list --json'))).toHaveLength(9);
  // The fonts and the renderer of images must have come with it.
  const printed = await run(
    folder,
    'npx playbench print xando --only cards --out x.pdf --tts x --json',
  );
  expect(JSON.parse(printed)).toMatchObject({ pages: 2, warnings: [], decks: [{ number: 12 }] });
  writeFileSync(join(folder, 'uses.ts'), ENTRY_POINTS);
  const tsc = `node ${resolve('node_modules/typescript/bin/tsc')}`;
  await run(folder, `${tsc} --strict --module nodenext --skipLibCheck uses.ts`);
  expect(await run(folder, 'node uses.js')).toBe('true function function function\n');
});

async function newProject(template, likeThis) {
  const project = join(scratch, `my-${template}`);
  await run(await packed(), `npx playbench new ${project} --template ${template}`);
  // The templates need the same packages, so only the first works them out and unpacks them.
  if (likeThis) await run(likeThis, `cp -R node_modules package-lock.json ${project}`);
  await run(project, 'npm install');
  return project;
}

let firstProject;
const board = () => (firstProject ??= newProject('board'));

test.concurrent.each(['board', 'cards', 'puzzle', 'tricks'])(
  'the %s template installs, and passes its tests, check and simulate',
  async (template) => {
    const first = await board();
    const project = template === 'board' ? first : await newProject(template, first);

    // The project's own compiler also reads the tutorial's code.
    for (const [path, text] of template === 'board' ? tutorialFiles : []) {
      mkdirSync(join(project, path, '..'), { recursive: true });
      writeFileSync(join(project, path), text);
    }
    expect(await run(project, 'npm test')).toMatch(/Tests.*\d passed/);
    expect(await run(project, 'npm run check')).toContain('passes every check');
    // Without a named bot it would first learn the game, which one template is enough to show.
    const bots = template === 'board' ? '' : ' --bots mcts:20 --no-challenge';
    const played = await run(project, `npm run -s simulate -- --games 6 --workers 1 --json${bots}`);
    expect(JSON.parse(played).games).toBe(6);
  },
);
