import type { Game } from '../engine/game.ts';
import { fairTrial } from '../server/fair-trial.ts';
import { runTask, type Task, type TaskResult } from '../server/tasks.ts';
import { loadGame } from './load-game.ts';

export interface Job {
  /** A built-in id or a module's URL. */
  readonly location: string;
  readonly task: Task;
}

const games = new Map<string, Game>();

export default async function work({ location, task }: Job): Promise<TaskResult> {
  const game = games.get(location) ?? (await loadGame(location));
  games.set(location, game);
  if (task.kind === 'trial') return fairTrial(task, (trial) => runTask(game, trial));
  return runTask(game, task);
}
