// What the server's threads and its trial process are sent.
import type { Game } from '../engine/game.ts';
import type { Task } from '../server/tasks.ts';
import { loadGame } from './load-game.ts';

export interface Job<Kind extends Task> {
  /** A built-in id or a module's URL. */
  readonly location: string;
  readonly task: Kind;
}

const games = new Map<string, Game>();

export async function gameAt(location: string): Promise<Game> {
  const game = games.get(location) ?? (await loadGame(location));
  games.set(location, game);
  return game;
}
