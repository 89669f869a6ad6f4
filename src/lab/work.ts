import type { Game } from '../engine/game.ts';
import { isLessonJob, takeLesson } from './learning/lessons.ts';
import { playGames, type Batch, type Job } from './play-games.ts';
import { doTask, isReviewJob } from './review/table/tasks.ts';

/** All that a worker does: it plays a plan's games, or a part of learning or of a review. */
export function work(game: Game, job: Job): Batch {
  if (isReviewJob(job)) return doTask(game, job);
  return isLessonJob(job) ? takeLesson(game, job) : playGames(game, job);
}
