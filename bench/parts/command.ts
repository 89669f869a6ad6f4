import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const BIN = fileURLToPath(new URL('../../bin/playbench.js', import.meta.url));
const REPORT_PEAK = `process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))`;

/** Runs `playbench`, and returns what it wrote to stderr. */
export function runCommand(args: readonly string[], nodeFlags: readonly string[] = []): string {
  const run = spawnSync(process.execPath, [...nodeFlags, BIN, ...args], { encoding: 'utf8' });
  if (run.status !== 0) throw new Error(`playbench ${args.join(' ')} failed: ${run.stderr}`);
  return run.stderr;
}

export function peakMegabytes(args: readonly string[]): number {
  const stderr = runCommand(args, ['--import', `data:text/javascript,${REPORT_PEAK}`]);
  const kibibytes = [...stderr.matchAll(/peak (\d+)/g)].map((found) => Number(found[1]));
  return (Math.max(...kibibytes) * 1024) / 1e6;
}
