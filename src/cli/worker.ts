import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import { counted } from '../lab/statistics/figures.ts';
import { withWorkersFlag } from './lab-flags.ts';
import { stopSignal } from './listening.ts';
import { say, tell } from './print.ts';

/** The batches that it has not finished by then go to other workers. */
const LEAVING_MS = 10_000;

export function addWorker(program: Command): void {
  const command = program
    .command('worker')
    .description("lend this machine's cores to the lab's commands that are given --cluster")
    .requiredOption(
      '--redis <url>',
      'the Redis that they share; whoever can write to it can run code here',
    );
  withWorkersFlag(command).action(async (flags: { redis: string; workers?: number }) => {
    // Loaded here, so that the other commands don't wait for these libraries.
    const { connect, shownAddress } = await import('./cluster/connect.ts');
    const { JobServer } = await import('./cluster/serve-jobs.ts');
    const { workers = availableParallelism() } = flags;
    const server = new JobServer(await connect(flags.redis, '--redis', tell), workers, tell);
    const stop = stopSignal();
    say(
      `Playbench ${server.version} offers ${counted(workers, 'thread')} at ${shownAddress(flags.redis, '--redis')}`,
    );
    await Promise.race([stop, server.serve()]);
    await Promise.race([server.leave(), sleep(LEAVING_MS)]);
    server.removeFiles();
    process.exit();
  });
}
