import type { Game } from '../engine/game.ts';
import { isLessonJob, takeLesson } from './learning/lessons.ts';
import { playGames, type Batch, type Job } from './play-games.ts';

/** All that a worker does: it plays a plan's games, or a part of learning. */
export function work(game: Game, job: Job): Batch {
  return isLessonJob(job) ? takeLesson(game, job) : playGames(game, job);
}
