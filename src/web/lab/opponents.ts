import type { BotSpec } from '../../ai/index.ts';
import { parseBot } from '../../ai/bots.ts';
import type { Game } from '../../engine/index.ts';
import { sameData } from '../../engine/json.ts';
import { defaultOccupant } from '../session/default-occupant.ts';
import type { Occupant } from '../session/seats.ts';

function isTuned(game: Game, bot: BotSpec): boolean {
  try {
    return !sameData(parseBot(game, bot.name), bot);
  } catch {
    // Only a tuned bot has a name that the game doesn't know.
    return true;
  }
}

/**
 * The designer in the first seat, and the Lab's bots in the others, tuned ones first. What the Lab
 * has learned stays in the Lab, so a learned bot gives way to the usual opponent.
 */
export function seatsAgainst(game: Game, bots: readonly BotSpec[], seats: number): Occupant[] {
  const rivals = bots
    .filter(({ kind }) => kind !== 'learned')
    .toSorted((one, other) => Number(isTuned(game, other)) - Number(isTuned(game, one)));
  return Array.from({ length: seats }, (_, seat) =>
    seat > 0 && rivals.length > 0
      ? rivals[(seat - 1) % rivals.length]
      : defaultOccupant(game, seat),
  );
}
