// Nothing that a command has worked out, or that was on the disk before it, is lost.
import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { BIN, workplace } from './commands.ts';

const { cwd, run, read, write, json, start } = workplace();

// Rules that note each game that they begin, and hang in the game that `hold` names.
const RULES = `
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { z } from 'zod';
let begun = 0;
export default {
  id: 'dice',
  options: z.strictObject({ rolls: z.int().min(1).default(4) }),
  rules: ({ rolls }) => ({
    seats: 2,
    chance: true,
    setup() {
      if (!isMainThread) appendFileSync('begun', '.');
      while (!isMainThread && begun >= 60 && existsSync('hold')) appendFileSync('held', '');
      begun++;
      return { totals: [0, 0], made: 0 };
    },
    actors: ({ made }) => [made % 2],
    moves: (_state, _seat, out) => out.push(4, 6),
    apply(state, seat, sides, rng) {
      state.totals[seat] += rng.int(sides);
      state.made++;
    },
    outcome: ({ totals: [one, other], made }) =>
      made < rolls ? undefined : { scores: [+(one > other), +(one <= other)], reason: 'café' },
  }),
};`;
write('dice.mjs', RULES);

const PLAIN = '--bots random --no-challenge --no-check --workers 1';
const has = (name) => existsSync(join(cwd, name));
const checkpoints = (data) =>
  readdirSync(join(cwd, data, 'checkpoints')).map((name) => join(data, 'checkpoints', name));

/** Stops a command once 60 games are played and some of them are in its checkpoint. */
async function stopped(line, data, signal) {
  write('hold', '');
  rmSync(join(cwd, 'held'), { force: true });
  const stop = start(`${line} ${PLAIN} --data ${data} --patience 200`);
  const isUnderWay = () => has('held') && read(checkpoints(data)[0]).split('\n').length > 4;
  await expect.poll(isUnderWay, { timeout: 120_000 }).toBe(true);
  const ended = await stop(signal);
  rmSync(join(cwd, 'hold'));
  write('begun', '');
  return ended;
}

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
])(
  '%s prints, saves and writes the games so far, and --resume finishes them',
  async (signal, code) => {
    const line = `simulate dice.mjs --games 200 --json --csv ${signal}.csv`;
    const { status, stdout, stderr } = await stopped(line, signal, signal);
    const { complete, games, seed } = JSON.parse(stdout);
    expect([status, complete, games]).toEqual([
      code,
      false,
      read(`${signal}.csv`).trim().split('\n').length - 1,
    ]);
    expect(stderr).toContain('--resume');
    expect(json(`runs --data ${signal}`)).toMatchObject([{ name: 'dice-1', games }]);

    expect(json(`simulate dice.mjs --resume --data ${signal} --no-check`)).toMatchObject({
      complete: true,
      seed,
    });
    expect(json(`runs --data ${signal}`)).toMatchObject([{ name: 'dice-1', games: 200 }]);
    expect(read(`${signal}.csv`)).toMatch(/^\uFEFFgame,seed,reason(.*\r\n){200}199,.*café/);
  },
);

test.each([
  ['simulate', '--games 200 --name mine'],
  ['sweep', '--games 100 --vary rolls=2,6'],
])(
  'a killed %s leaves the old sheet, and is resumed to the same result',
  async (command, flags) => {
    const line = `${command} dice.mjs ${flags} --seed s --csv out.csv`;
    write('out.csv', 'old');
    await stopped(line, command, 'SIGKILL');
    expect(read('out.csv')).toBe('old');
    appendFileSync(join(cwd, checkpoints(command)[0]), '\n{"key":"cut sh');

    const again = `${line} ${PLAIN} --data ${command} --resume`;
    expect(run(`${again} --set rolls=5`).stderr).toContain(
      `no unfinished ${command} of dice.mjs with these flags`,
    );
    write('dice.mjs', RULES.replace('4, 6', '4, 8'));
    expect(run(again).stderr).toContain('The rules have changed');
    write('dice.mjs', RULES);

    const resumed = [json(again), read('out.csv')];
    expect(read('begun').length).toBeLessThan(200);
    expect([has(`${command}/checkpoints`), has('out.csv.part')]).toEqual([false, false]);
    expect(resumed).toEqual([json(`${line} ${PLAIN} --data whole`), read('out.csv')]);
  },
);

test('a checkpoint of format version 1 is resumed', () => {
  cpSync('tests/compat/checkpoint-1.jsonl', join(cwd, 'old/checkpoints/kept.jsonl'));
  const { complete, games, seed } = json('simulate xando --resume --data old');
  expect([complete, games, seed]).toEqual([true, 100, 'kept']);
  const [, first] = readFileSync('tests/compat/checkpoint-1.jsonl', 'utf8').split('\n');
  const kept = JSON.parse(inflateSync(Buffer.from(JSON.parse(first).games, 'base64')));
  expect(JSON.parse(read('old/runs/xando-1.json')).records).toContainEqual(kept[0]);
});

test.each(['--data', '--csv', '--html', '--save'])(
  'an unwritable %s is refused before any game',
  (flag) => {
    write('begun', '');
    const { status, stdout, stderr } = run(`simulate dice.mjs ${PLAIN} ${flag} dice.mjs/inside`);
    expect([status, stdout, read('begun')]).toEqual([2, '', '']);
    expect(stderr).toMatch(
      /^error: dice\.mjs.inside.* can't be written: part of its path is a file\.\n$/,
    );
  },
);

test('a write that runs out of room leaves the old file, and the games to resume from', () => {
  const line = `simulate xando --games 40 --bots random --seed s --no-challenge --data full --html report.html`;
  write('report.html', 'old');
  const cramped = spawnSync('sh', ['-c', `ulimit -f 20; "${process.execPath}" "${BIN}" ${line}`], {
    cwd,
    encoding: 'utf8',
  });
  expect([cramped.status, read('report.html')]).toEqual([2, 'old']);
  expect(cramped.stdout).toContain('40 games');
  expect(cramped.stderr).toContain("report.html can't be written");
  expect(readdirSync(cwd).filter((name) => name.startsWith('report'))).toEqual(['report.html']);
  expect(json(`${line} --resume`).games).toBe(40);
  expect(read('report.html')).toContain('<svg');
});

test('a run or a log of over 16 MB opens', () => {
  json('simulate xando --games 2 --bots random --no-challenge --name long --data long');
  const padded = (text) => text + ' '.repeat(17_000_000);
  write('long/runs/long.json', padded(read('long/runs/long.json')));
  expect(json('runs --data long')).toMatchObject([{ name: 'long', games: 2 }]);

  const noted = (name) =>
    Array.from({ length: 900 }, (_, row) => `first,${name}${row}${'x'.repeat(9900)}`);
  for (const name of 'ab') write(`${name}.csv`, ['winner,note', ...noted(name)].join('\n'));
  expect(run('playtests xando a.csv b.csv --save log.json').status).toBe(0);
  const { status, stdout, stderr } = run('playtests xando log.json --csv log.csv');
  expect(stdout).toContain('1,800 games');
  expect([status, has('log.csv')]).toEqual([2, false]);
  expect(stderr).toContain('log.csv was not written, since it could not be read again');
});
