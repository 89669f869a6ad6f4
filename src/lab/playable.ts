import { InputError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { sameData } from '../engine/json.ts';
import { Match } from '../engine/match.ts';
import { ENDLESS_AFTER } from '../engine/turns.ts';
import { seedOfGame, type Plan } from './plan.ts';

type Setting = Pick<Plan, 'options' | 'rulesVersion' | 'bots' | 'moves' | 'seed'>;

/**
 * Why the bots can't play, if they can't. That is so in a real-time puzzle that has nothing to steer a
 * search by, and whose own solution is out of their reach: every figure would be about the bots alone.
 */
export function whyUnplayable(game: Game, plan: Setting): string | undefined {
  const { options, rulesVersion, bots } = plan;
  const { tickRate, puzzle, cutoff, moveLimit = ENDLESS_AFTER } = game.rules(options, rulesVersion);
  if (!tickRate || !puzzle?.solve || cutoff || bots.some(({ kind }) => kind === 'game'))
    return undefined;
  const match = new Match(game, { options, rulesVersion, seed: seedOfGame(plan.seed, 0) });
  match.playTurns(plan.moves, 'Opening moves');
  const { solvable, moves } = puzzle.solve(match.copyState());
  const refusal = (cause: string) =>
    `Bots can't play ${game.title}: it is a real-time puzzle with no bot or evaluation of its own, and ${cause}. Have people play it, and read the playtest log.`;
  if (!solvable) return refusal('no solution is known');
  if (match.position + moves.length > moveLimit)
    return refusal(
      `its solution takes ${moves.length.toLocaleString('en')} moves where a bot gets ${moveLimit.toLocaleString('en')}`,
    );
  for (const { seat, move } of moves) {
    if (!match.moves(seat).some((listed) => sameData(listed, move)))
      return refusal('its solution needs moves that bots are not offered');
    match.play(seat, move);
  }
  return undefined;
}

export function requirePlayable(game: Game, plan: Setting): void {
  const reason = whyUnplayable(game, plan);
  if (reason !== undefined) throw new InputError(reason);
}
