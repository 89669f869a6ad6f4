// What each thread of a `ThinkPool` runs.
import { runTask, type TaskResult, type ThinkTask } from '../server/tasks.ts';
import { gameAt, type Job } from './serve-job.ts';

export default async function work({ location, task }: Job<ThinkTask>): Promise<TaskResult> {
  return runTask(await gameAt(location), task);
}
