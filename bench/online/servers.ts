import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

const ROOT = join(import.meta.dirname, '../..');
const REPORT_USAGE = `import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('message', () => process.send(process.resourceUsage())).on('disconnect', () => process.exit());`;

const usageSchema = z.object({
  userCPUTime: z.number(),
  systemCPUTime: z.number(),
  maxRSS: z.number(),
});

/** All the benchmark's players have one address, and some move faster than any person. */
const LIMITS_LIFTED = {
  PLAYBENCH_REQUESTS_PER_MINUTE: '1000000',
  PLAYBENCH_NEW_MATCHES_PER_HOUR: '1000000',
  PLAYBENCH_MATCHES_PER_CLIENT: '1000000',
  PLAYBENCH_MESSAGES_PER_SECOND: '10000',
  PLAYBENCH_LOG_LEVEL: 'warn',
  DATABASE_URL: '',
  REDIS_URL: '',
};

export interface ServerProcess {
  readonly url: string;
  usage(): Promise<{ cpuSeconds: number; peakMegabytes: number }>;
  stop(): Promise<void>;
}

async function start(script: string, args: string[]): Promise<ServerProcess> {
  const child = fork(join(ROOT, script), args, {
    execArgv: ['--import', `data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`],
    env: { ...process.env, ...LIMITS_LIFTED },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const printed = child.stdout && String(await once(child.stdout, 'data'));
  return {
    url: printed?.match(/http:\S+/)?.[0] ?? '',
    async usage() {
      child.send('usage');
      const answer: unknown[] = await once(child, 'message');
      const { userCPUTime, systemCPUTime, maxRSS } = usageSchema.parse(answer[0]);
      return {
        cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
        peakMegabytes: (maxRSS * 1024) / 1e6,
      };
    },
    async stop() {
      child.kill();
      await once(child, 'exit');
    },
  };
}

export async function startOurs(): Promise<ServerProcess> {
  // Not in the system's temporary folder, which may be memory, where a sync costs nothing.
  const data = mkdtempSync(join(ROOT, 'dist/bench-data-'));
  process.on('exit', () => rmSync(data, { recursive: true, force: true }));
  return start('bin/playbench.js', ['serve', '--port', '0', '--data', data, 'xando']);
}

export function startPeer(): Promise<ServerProcess> {
  return start('bench/online/peer-server.cjs', []);
}
