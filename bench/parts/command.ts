import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const BIN = fileURLToPath(new URL('../../bin/playbench.js', import.meta.url));
const REPORT_COST = `process.on('exit', () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  console.error('cost', maxRSS, userCPUTime + systemCPUTime);
})`;

/** Runs `playbench`, and returns what it wrote to stderr. */
export function runCommand(args: readonly string[], nodeFlags: readonly string[] = [], status = 0) {
  const run = spawnSync(process.execPath, [...nodeFlags, BIN, ...args], {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (run.status !== status) throw new Error(`playbench ${args.join(' ')} failed: ${run.stderr}`);
  return run.stderr;
}

/** The peak resident memory and the CPU time of a whole process. */
export interface Cost {
  readonly megabytes: number;
  readonly seconds: number;
}

export function costOf(args: readonly string[], status = 0): Cost {
  const stderr = runCommand(args, ['--import', `data:text/javascript,${REPORT_COST}`], status);
  const reports = [...stderr.matchAll(/cost (\d+) (\d+)/g)];
  const most = (group: number) => Math.max(...reports.map((found) => Number(found[group])));
  return { megabytes: (most(1) * 1024) / 1e6, seconds: most(2) / 1e6 };
}

export const peakMegabytes = (args: readonly string[]): number => costOf(args).megabytes;
