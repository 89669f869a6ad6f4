// Authors' own rules under the built commands: the tutorial, and what their mistakes are told.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, describe, expect, test } from 'vitest';
import { tutorialCommands, writeTutorialFiles } from './tutorial.ts';

const BIN = resolve('bin/playbench.js');
const folder = mkdtempSync(join(tmpdir(), 'playbench-authors-'));
afterAll(() => rmSync(folder, { recursive: true }));

function run(line, project = '.') {
  const words = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
  const cwd = join(folder, project);
  return spawnSync(process.execPath, [BIN, ...words], { cwd, encoding: 'utf8' });
}

/** What `train` stores serves the commands after it, but each cell of a sweep would learn on. */
const shortened = (command) =>
  command
    .replace(
      '--games 200',
      command.startsWith('sweep') ? '--games 4 --bots mcts:20 --no-challenge' : '--games 4',
    )
    .replace(/^train \./, 'train . --games 2000');

describe('the tutorial', () => {
  writeTutorialFiles(folder);

  test.each(tutorialCommands)('$command', ({ project, command, prints = '' }) => {
    const { status, stdout, stderr } = run(shortened(command), project);
    expect(status, stderr).toBe(0);
    expect(stdout).toContain(prints);
  });

  test('wrote a zip with the page at its root, and no built-in game', () => {
    const files = unzipSync(readFileSync(join(folder, 'connect-four/connect-four.zip')));
    const text = (name) => Buffer.from(files[name]).toString();
    expect(text('index.html')).toContain('<title>Connect Four</title>');
    const [game] = JSON.parse(text('lineup.json')).games;
    expect(text(game.view)).toContain('Drop a disc');
    expect(JSON.parse(text(game.strategy))).toMatchObject({ game: 'connect-four', games: 2000 });
    expect(Object.keys(files).filter((name) => text(name).includes('three.js Authors'))).toEqual(
      [],
    );
  });

  test("found Kuhn poker's known value", () => {
    const runs = join(folder, 'kuhn-poker/playbench-data/runs');
    const { result } = JSON.parse(readFileSync(join(runs, readdirSync(runs)[0]), 'utf8'));
    expect(Math.abs(result.seats[0].score - (0.5 - 1 / 72))).toBeLessThan(0.005);
  });
});

test('a fault deep in a search names its function, its line, and moves that reproduce it', () => {
  const rules = readFileSync(join(folder, 'connect-four/rules.ts'), 'utf8');
  const broken = rules.replace('if (state.board[0][column] === null) out', 'out');
  writeFileSync(join(folder, 'overfull.ts'), broken);
  const line = broken.split('\n').findIndex((text) => text.includes('[column] = seat')) + 1;
  const thought = run('think overfull.ts --seed 1 --moves 3');
  expect(thought.status).toBe(1);
  expect(thought.stderr).toMatch(new RegExp(`apply threw: .*\\(overfull.ts:${line}\\)`));
  const [, moves] = /moves "(3 [\d ]+)"/.exec(thought.stderr);
  expect(run(`perft overfull.ts --depth 0 --seed 1 --moves "${moves}"`).stderr).toBe(
    thought.stderr.slice(thought.stderr.indexOf('error:')),
  );
});

test('TypeScript rules make closures without defining names on them', () => {
  const rules = `import { defineGame } from 'playbench';
    const define = Object.defineProperty;
    let names = 0;
    Object.defineProperty = (target, key, how) => ((names += Number(key === 'name')), define(target, key, how));
    const named = (): number => 0;
    Object.defineProperty = define;
    export default defineGame({ id: 'names-' + (names + named()), rules: () => ({}) as never });`;
  writeFileSync(join(folder, 'names.ts'), rules);
  expect(JSON.parse(run('list names.ts --json').stdout)[0].id).toBe('names-0');
});

describe('what is refused', () => {
  mkdirSync(join(folder, 'used'));
  writeFileSync(join(folder, 'used/notes.txt'), 'mine');
  writeFileSync(join(folder, 'nothing.js'), 'export const game = 1;');
  writeFileSync(join(folder, 'typo.ts'), 'export default {\n  id: ;\n};');
  const nim = JSON.stringify(resolve('tests/games/nim.js'));
  writeFileSync(join(folder, 'disk.mjs'), `import 'node:fs'; export { default } from ${nim};`);

  test.each([
    ['new used', 'used: it is not empty (it has notes.txt)'],
    ['new fresh --template chess', 'board, cards, puzzle'],
    ['build xando --out used', 'used: it holds files that are not a build'],
    ['build disk.mjs --out fresh', 'disk.mjs imports node:fs, which a browser lacks'],
    ['dev used', 'used: this folder has none of rules.ts'],
    ['dev nothing.js --port 0', 'its default export must be a game'],
    ['check typo.ts', 'typo.ts:2:6'],
    ['serve --level one --port 0', 'name the one game'],
  ])('%s', (line, cause) => {
    const { status, stderr } = run(line);
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
    expect(stderr).not.toMatch(/\n\s+at /);
    expect(readdirSync(join(folder, 'used'))).toEqual(['notes.txt']);
    expect(existsSync(join(folder, 'fresh'))).toBe(false);
  });
});
