// The code in the manual. The tutorial's is run by authors.test.ts and the browser tests.
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { hostHere } from './server/harness.ts';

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

/** Runs in a folder within the package, so that code can import `playbench` by name. */
async function run(page, program, ...words) {
  const cwd = mkdtempSync('dist/example-');
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [, name, text] of found(/```(?:json|csv|ts) file=(\S+)\n(.*?)```/gs, [page])) {
    writeFileSync(join(cwd, name), text);
  }
  const env = { ...process.env, FORCE_COLOR: '0', BIN: resolve('bin/playbench.js') };
  return (await promisify(execFile)(program, words, { cwd, env })).stdout;
}

test.each(found(/```js\n(.*?)```/gs))(
  'the program in %s prints what it says',
  async (page, code) => {
    const promised = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map((match) => match[1]);
    const usual = 'http://127.0.0.1:4600';
    const server = code.includes(usual) ? (await hostHere()).base.origin : usual;
    const words = ['--input-type=module', '-e', code.replace(usual, server)];
    expect((await run(page, process.execPath, ...words)).trim().split('\n')).toEqual(promised);
  },
);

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
