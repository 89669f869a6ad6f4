// What a `TrialProcess` runs. It ends with the server.
import { messageOf } from '../engine/errors.ts';
import type { TaskResult } from '../server/tasks.ts';
import work, { type Job } from './serve-worker.ts';

process.on('message', (job: Job) => {
  void work(job)
    .catch((error: unknown): TaskResult => ({ status: 'fault', problem: messageOf(error) }))
    .then((result) => process.send?.(result));
});
process.on('disconnect', () => process.exit());
