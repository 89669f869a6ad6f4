import type { Game } from '../engine/game.ts';
import type { Batch, Job } from '../lab/play-games.ts';
import { work } from '../lab/work.ts';
import { loadGame } from './load-game.ts';

const games = new Map<string, Promise<Game>>();

export default async function run(job: Job): Promise<Batch> {
  const game = games.get(job.plan.game) ?? loadGame(job.plan.game);
  games.set(job.plan.game, game);
  return work(await game, job);
}
