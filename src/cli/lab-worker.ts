import type { Game } from '../engine/game.ts';
import { playGames, type Batch, type Job } from '../lab/play-games.ts';
import { loadGame } from './load-game.ts';

const games = new Map<string, Promise<Game>>();

export default async function work(job: Job): Promise<Batch> {
  const game = games.get(job.plan.game) ?? loadGame(job.plan.game);
  games.set(job.plan.game, game);
  return playGames(await game, job);
}
