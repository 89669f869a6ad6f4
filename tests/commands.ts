import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect } from 'vitest';

export const BIN = resolve('bin/playbench.js');

/** The test runner can't end a test that waits for a process. */
const HUNG_MS = 200_000;

const words = (line) => line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));

/** A folder of a test file's own, and ways to run the built commands in it. */
export function workplace() {
  const cwd = mkdtempSync(join(tmpdir(), 'playbench-cli-'));
  afterAll(() => rmSync(cwd, { recursive: true }));
  const run = (line) =>
    spawnSync(process.execPath, [BIN, ...words(line)], {
      cwd,
      encoding: 'utf8',
      maxBuffer: 1e8,
      timeout: HUNG_MS,
    });
  return {
    cwd,
    run,
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
    write: (name, content) => writeFileSync(join(cwd, name), content),
    json(line) {
      const { status, stdout, stderr } = run(`${line} --json`);
      expect(status, stderr).toBe(0);
      return JSON.parse(stdout);
    },
    /** `stop` sends a signal, and gives what the command printed. */
    start(line) {
      const child = spawn(process.execPath, [BIN, ...words(line)], { cwd });
      const closed = once(child, 'close');
      const output = { stdout: '', stderr: '' };
      for (const name of Object.keys(output))
        child[name].on('data', (part) => (output[name] += part));
      return async function stop(signal) {
        child.kill(signal);
        const [status] = await closed;
        return { status, ...output };
      };
    },
  };
}
