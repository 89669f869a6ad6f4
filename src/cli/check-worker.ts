import type { Examiner, Task } from '../lab/check/examiner.ts';
import type { Progress } from '../lab/check/play-checked.ts';
import { patientExaminer, type PlainSettings } from './check-game.ts';
import { loadGame } from './load-game.ts';

export interface CheckJob {
  readonly location: string;
  readonly settings: PlainSettings;
  readonly patience: number;
  readonly task: Task;
}

let examiner: Examiner | undefined;

export default async function run(job: CheckJob): Promise<Progress> {
  examiner ??= patientExaminer(await loadGame(job.location), job.settings, () => job.patience);
  return examiner.run(job.task);
}
