import type { TaskResult, TrialTask } from './tasks.ts';
import { inProcessorSeconds, Overrun } from './time-limit.ts';

/** Runs a trial so that only the options' own cost counts, and not the wait for a core. */
export function fairTrial(task: TrialTask, run: (task: TrialTask) => TaskResult): TaskResult {
  try {
    return inProcessorSeconds(task.seconds, (seconds) => {
      const result = run({ ...task, seconds });
      if (result.status === 'overrun') throw new Overrun(false);
      return result;
    });
  } catch (error) {
    if (error instanceof Overrun && !error.stalled) return { status: 'overrun' };
    throw error;
  }
}
