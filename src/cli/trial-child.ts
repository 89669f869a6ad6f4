// What a `TrialProcess` runs. It ends with the server.
import { messageOf } from '../engine/errors.ts';
import { fairTrial } from '../server/fair-trial.ts';
import { runTask, type TaskResult, type TrialTask } from '../server/tasks.ts';
import { gameAt, type Job } from './serve-job.ts';

process.on('message', ({ location, task }: Job<TrialTask>) => {
  void gameAt(location)
    .then((game) => fairTrial(task, (trial) => runTask(game, trial)))
    .catch((error: unknown): TaskResult => ({ status: 'fault', problem: messageOf(error) }))
    .then((result) => process.send?.(result));
});
process.on('disconnect', () => process.exit());
