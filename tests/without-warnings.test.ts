import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const WARN = "process.emitWarning('Too old.', 'DeprecationWarning')";
const quoted = JSON.stringify(WARN);

const guarded = (code) =>
  spawnSync(process.execPath, ['scripts/without-warnings.js', process.execPath, '-e', code], {
    encoding: 'utf8',
  });

test.each([
  ['the command', WARN],
  [
    'a child whose output is dropped',
    `child_process.spawnSync(process.execPath, ['-e', ${quoted}])`,
  ],
  ['a thread', `new worker_threads.Worker(${quoted}, { eval: true, stderr: true })`],
])('a deprecation in %s fails the run', (_place, code) => {
  const stderr = expect.stringContaining('DeprecationWarning: Too old.');
  expect(guarded(code)).toMatchObject({ status: 1, stderr });
});

test("without a warning, the status is the command's", () => {
  expect([0, 3].map((code) => guarded(`process.exit(${code})`).status)).toEqual([0, 3]);
});
