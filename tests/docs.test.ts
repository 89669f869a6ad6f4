// The code in the manual. The tutorial's is run by authors.test.ts and the browser tests.
import { execFile } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { hostHere } from './server/harness.ts';
import { writeTutorialFiles } from './tutorial.ts';

const INDEX = 'docs/README.md';
const pages = [
  'README.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];
const found = (pattern, among = pages) =>
  among.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(pattern)].map((match) => [page, ...match.slice(1)]),
  );

/** Within the package, so that code can import `playbench` by name. */
function scratchFolder() {
  const folder = mkdtempSync('dist/example-');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Writes a page's `file=` blocks over the tutorial's projects, and returns their paths. */
function writeFilesOf(page, folder) {
  writeTutorialFiles(folder);
  return found(/```\w+ file=(\S+)\n(.*?)```/gs, [page]).map(([, name, text]) => {
    const path = resolve(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  });
}

async function run(page, program, ...words) {
  const cwd = scratchFolder();
  writeFilesOf(page, cwd);
  const env = { ...process.env, FORCE_COLOR: '0', BIN: resolve('bin/playbench.js') };
  return (await promisify(execFile)(program, words, { cwd, env })).stdout;
}

/** A block marked `continued` is more of the program before it, which saves a process. */
const programs = [];
for (const [page, continued, code] of found(/```js( continued)?\n(.*?)```/gs)) {
  if (continued) programs.at(-1)[1] += code;
  else programs.push([page, code]);
}

test.each(programs)('the program in %s prints what it says', async (page, code) => {
  const promised = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map((match) => match[1]);
  const usual = 'http://127.0.0.1:4600';
  const server = code.includes(usual) ? (await hostHere()).base.origin : usual;
  const words = ['--input-type=module', '-e', code.replace(usual, server)];
  expect((await run(page, process.execPath, ...words)).trim().split('\n')).toEqual(promised);
});

test('the TypeScript for authors is in whole files, which fit the published types', async () => {
  const making = pages.filter((page) => page.startsWith(join('docs', 'making')));
  expect(found(/```tsx?\n(.*)/g, making)).toEqual([]);

  const folder = scratchFolder();
  const files = making
    .flatMap((page) => writeFilesOf(page, join(folder, page)))
    .filter((path) => /\.tsx?$/.test(path));
  const config = {
    extends: resolve('templates/project.json'),
    files: [...files, resolve('templates/sheets.d.ts')],
    include: [],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  const tsc = ['node_modules/typescript/bin/tsc', '--project', folder];
  await promisify(execFile)(process.execPath, tsc).catch(({ stdout }) => expect.fail(stdout));
});

/** The last of a repeated flag counts, so the lab's commands can be cut down to a few games. */
const SHORT_RUNS = `npx() {
  case $2 in
    simulate | sweep | tune) node "$BIN" "\${@:2}" --games 20 --workers 1 --bots random --seed 1 --no-challenge ;;
    ladder) node "$BIN" "\${@:2}" --games 2 --workers 1 --seed 1 --no-challenge ;;
    train) node "$BIN" "\${@:2}" --games 200 ;;
    check) node "$BIN" "\${@:2}" --games 1 ;;
    *) node "$BIN" "\${@:2}" ;;
  esac
}`;

const scripts = found(/```sh\n(.*?)```/gs).filter(
  ([, lines]) => lines.includes('npx playbench') && !/playbench (new|serve)/.test(lines),
);

test.each(scripts)('the commands in %s run', async (page, lines) => {
  expect(await run(page, 'bash', '-ec', `${SHORT_RUNS}\n${lines}`)).not.toBe('');
});

test('every link between the pages leads to a page, and to a heading there', () => {
  const anchorsOf = (page) =>
    found(/^#+ (.*)/gm, [page]).map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const links = found(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g);
  const broken = links.filter(([page, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(links.length).toBeGreaterThan(10);
  expect(broken).toEqual([]);
});

test('the index lists every page', () => {
  const listed = found(/\]\(([^)#]+)/g, [INDEX]).map(([, path]) => join('docs', path));
  expect(pages.filter((page) => !['README.md', INDEX, ...listed].includes(page))).toEqual([]);
});

test('every page that the source or a template names is there', () => {
  const texts = ['src', 'templates', 'bench/parts', 'evidence']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => /\.(tsx?|md)$/.test(path));
  const named = found(/(docs\/[\w/-]+\.md)/g, texts);
  expect(named.length).toBeGreaterThan(5);
  expect(named.filter(([, page]) => !existsSync(page))).toEqual([]);
});
