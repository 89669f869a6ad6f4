// `simulate` on two one-core workers beside two local threads, and what the command spends on a batch.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { BIN, costOf, runCommand } from './parts/command.ts';
import { median, verdict } from './parts/measure.ts';

const GAMES = 800;
const PORT = '46399';
const CLUSTER = ['--cluster', `redis://127.0.0.1:${PORT}`];
/** The lab makes a batch about this long. */
const BATCH_SECONDS = 0.1;

const data = mkdtempSync(join(tmpdir(), 'playbench-bench-'));
const simulate = (games: number) => [
  ...['simulate', 'xando', '--bots', 'mcts:300', '--games', `${games}`, '--seed', 'bench'],
  ...['--no-challenge', '--data', data],
];

async function start(command: string, args: readonly string[], ready: string) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  for await (const line of createInterface(child.stdout)) if (line.includes(ready)) return child;
  throw new Error(`${command} did not start. Is port ${PORT} free?`);
}

function seconds(args: readonly string[]): number {
  const started = performance.now();
  runCommand(args);
  return (performance.now() - started) / 1000;
}

/** The CPU-seconds of the command and of Redis, for so many games. */
function spent(games: number) {
  const ofRedis = () => {
    const info = spawnSync('redis-cli', ['-p', PORT, 'info', 'cpu'], { encoding: 'utf8' }).stdout;
    return [...info.matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm)].reduce(
      (sum, [, used]) => sum + Number(used),
      0,
    );
  };
  const [before, started] = [ofRedis(), performance.now()];
  const command = costOf([...simulate(games), ...CLUSTER]).seconds;
  return { command, redis: ofRedis() - before, wall: (performance.now() - started) / 1000 };
}

const redis = await start(
  'redis-server',
  ['--bind', '127.0.0.1', '--port', PORT, '--save', ''],
  'Ready to accept',
);
const worker = () =>
  start(process.execPath, [BIN, 'worker', '--redis', CLUSTER[1], '--workers', '1'], 'offers');
const workers = [await worker(), await worker()];
try {
  const ratio = median(
    [1, 2, 3].map(
      () =>
        seconds([...simulate(GAMES), '--workers', '2']) / seconds([...simulate(GAMES), ...CLUSTER]),
    ),
  );
  verdict('Two one-core workers beside two threads', ratio.toFixed(2), '0.9', ratio >= 0.9);
  // The difference of two sizes leaves start-up out.
  const [small, large] = [spent(GAMES / 4), spent(GAMES)];
  const busy = (large.wall - small.wall) * workers.length;
  for (const part of ['command', 'redis'] as const) {
    const share = (large[part] - small[part]) / busy;
    const batch = (share * BATCH_SECONDS * 1000).toFixed(1);
    console.log(
      `The ${part} spends ${batch} ms on 100 ms of games, so one core of it feeds ${Math.floor(1 / share)} threads.`,
    );
  }
} finally {
  for (const child of [...workers, redis]) {
    child.kill();
    await once(child, 'exit');
  }
  rmSync(data, { recursive: true });
}
