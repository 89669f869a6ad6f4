// Apart from seats.ts, which the front page loads: this needs the bots.
import { parseBot, presetNames } from '../../ai/bots.ts';
import type { Game } from '../../engine/index.ts';
import type { Occupant } from './seats.ts';

/** The visitor in the first seat, and the game's second-weakest bot in any other. */
export function defaultOccupant(game: Game, seat: number): Occupant {
  const presets = presetNames(game);
  return seat === 0 ? null : parseBot(game, presets.at(1) ?? presets.at(0) ?? 'random');
}
