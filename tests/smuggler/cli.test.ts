// The built commands, run as a user runs them.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { CORE, CORE_PATH } from './levels.ts';

const folder = mkdtempSync(join(tmpdir(), 'playbench-smuggler-'));
afterAll(() => rmSync(folder, { recursive: true }));

function run(...words) {
  const command = ['bin/playbench.js', ...words, '--json'];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  return { status, stderr, ...(stdout && JSON.parse(stdout)) };
}

test('solve reads a level file, and saves a match that replay verifies', () => {
  const saved = join(folder, 'solution.json');
  const solved = run('solve', 'smuggler', '--level', CORE_PATH, '--save', saved);
  expect(solved).toMatchObject({
    status: 0,
    solvable: true,
    optimal: true,
    length: 7,
    solutions: 2,
  });
  expect(solved.moves).toHaveLength(8);
  expect(run('replay', saved).outcome).toEqual({ scores: [1], reason: 'delivered' });
});

test('at the state limit solve does not know, and a bad level is told in a line', () => {
  expect(run('solve', 'smuggler', '--max-states', '3')).toMatchObject({
    status: 1,
    solvable: null,
  });
  const bad = join(folder, 'bad.json');
  writeFileSync(bad, JSON.stringify({ ...CORE, goal: 'mars' }));
  const { status, stderr } = run('solve', 'smuggler', '--level', bad);
  expect(status).toBe(2);
  expect(stderr).toMatch(/^.*bad\.json: goal: unknown zone "mars".*\n$/);
});

test('check passes', () => {
  expect(run('check', 'smuggler')).toMatchObject({ status: 0, ok: true });
});
