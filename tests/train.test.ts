// Learning under the built commands, as an author meets it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const BIN = resolve('bin/playbench.js');
const cwd = mkdtempSync(join(tmpdir(), 'playbench-train-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const run = (line) =>
  spawnSync(process.execPath, [BIN, ...line.split(' ')], { cwd, encoding: 'utf8' });
const read = (name) => readFileSync(join(cwd, name), 'utf8');
const write = (name, text) => writeFileSync(join(cwd, name), text);

function json(line) {
  const { status, stdout, stderr } = run(`${line} --json`);
  expect(status, stderr).toBe(0);
  return { ...JSON.parse(stdout), stderr };
}

copyFileSync('tests/games/vault.js', join(cwd, 'vault.mjs'));

test('train gives the same file on any number of workers, and the other commands take it', () => {
  const [one] = [1, 2].map((workers) =>
    json(`train vault.mjs --games 3000 --workers ${workers} --out ${workers}.json`),
  );
  expect(read('1.json')).toBe(read('2.json'));
  expect(one).toMatchObject({
    games: 3000,
    complete: true,
    trials: [{ against: 'random' }, { against: 'mcts:100' }],
  });

  const elsewhere = json('think vault.mjs --bot learned --strategy 1.json --data elsewhere');
  expect([elsewhere.move, elsewhere.stderr]).toEqual([
    '3',
    expect.not.stringContaining('Learning'),
  ]);
  expect(json('think vault.mjs --bot normal').iterations).toBe(30);
  const plain = json('think vault.mjs --bot normal --data elsewhere');
  expect([plain.iterations, plain.stderr]).toEqual([
    300,
    expect.stringContaining('normal uses plain search'),
  ]);

  const { bots, seats, trust, findings } = json(
    'simulate vault.mjs --games 40 --seed a --name chosen',
  );
  expect([bots[0].bot, trust.beaten]).toEqual([expect.stringMatching(/^learned/), false]);
  expect(seats[0].score).toBeGreaterThan(0.7);
  expect(findings.at(-1)).toBe(trust.verdict);

  const named = json('simulate vault.mjs --bots mcts:10 --games 40 --seed a --name named');
  expect(named.bots[0].bot).toBe('mcts:10');
  expect(named.findings[0]).toMatch(/mcts:10 is clearly beaten. The bot learned scores/);
  expect(json('compare chosen named --game vault.mjs').findings[0]).toBe(named.findings[0]);
  expect(
    run('sweep vault.mjs --vary bots.0.iterations=1,2 --bots mcts:10 --games 4').stdout,
  ).toContain("\n\n- Don't rely");
});

test('an edit to a file that the rules import makes the strategy stale, and one to a comment does not', () => {
  const source = read('vault.mjs').replace(
    /const CODE = .*/,
    "import { CODE, RARE } from './code.mjs';",
  );
  write(
    'split.mjs',
    source
      .replace("id: 'vault'", "id: 'split'")
      .replace('right / 10', '(right === 6 ? RARE : right / 10)'),
  );
  const withCode = (rare, comment) =>
    write(
      'code.mjs',
      `// ${comment}\nexport const CODE = [3, 1, 4, 1, 5, 2];\nexport const RARE = ${rare};`,
    );
  withCode(0.6, 'One');
  const { file } = json('train split.mjs --games 400');
  withCode(0.6, 'Two');
  expect(json('think split.mjs --bot hard').iterations).toBe(300);
  // Random games never show this change.
  withCode(0.59, 'Two');
  const { stderr } = json('think split.mjs --bot learned');
  expect(stderr).toContain(`${file}: it is stale, as the rules have changed since it was learned.`);
  expect(JSON.parse(read(file)).games).toBe(20_000);

  write(file, read(file).slice(0, 500));
  expect(json('think split.mjs --bot hard').stderr).toContain(`${file}: not valid JSON`);
});

test.each([
  ['train spellblade', 'Only turn-based games can be learned'],
  ['simulate syslogic --bots learned', 'Only turn-based games can be learned'],
  ['think vault.mjs --bot learned --strategy missing.json', 'missing.json: there is no such file'],
  ['sweep vault.mjs --vary nothing=1,2 --data unused', 'Unknown option "nothing"'],
  ['ladder vault.mjs --bots learned --data unused', 'A ladder needs from 2'],
])('%s is refused before anything is learned', (line, cause) => {
  const { status, stderr } = run(line);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: .*\n$/)]);
  expect(stderr).toContain(cause);
});

test('Ctrl-C prints what was learned so far, and stores nothing', async () => {
  const words = 'train vault.mjs --games 90000000 --data stopped --out part.json --json'.split(' ');
  const child = spawn(process.execPath, [BIN, ...words], { cwd });
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output))
    child[name].on('data', (chunk) => (output[name] += chunk));
  await expect.poll(() => output.stderr, { timeout: 60_000 }).toMatch(/Learning {2}[1-9]/);
  child.kill('SIGINT');
  const [status] = await once(child, 'close');
  expect([status, existsSync(join(cwd, 'stopped'))]).toEqual([130, false]);
  expect([JSON.parse(output.stdout).complete, JSON.parse(read('part.json')).complete]).toEqual([
    false,
    false,
  ]);
});
