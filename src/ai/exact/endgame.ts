import type { Observation } from '../../engine/bot.ts';
import { Rng } from '../../engine/rng.ts';
import type { Rules } from '../../engine/rules.ts';
import { Budget } from './budget.ts';
import { Model } from './model.ts';
import { AlphaBeta, Unfinished } from './open/alpha-beta.ts';
import { OtherSides, Sides } from './sides.ts';
import { sound } from './sounding.ts';

const SOUNDINGS = 6;
/** Alpha-beta makes about this power of the number of games in moves, if the position has no transpositions. */
const PRUNED = 0.6;

export interface Endgame {
  /** The mover's score after each of its moves. */
  readonly values: readonly number[];
  /** The place of the quickest win or the slowest loss. A level game has none. */
  readonly best: number | undefined;
}

/**
 * Solves a position of a game without chance or secrets, if that takes at most `allowance` moves.
 * A few random games tell first whether that is likely, which in the thick of play costs a few moves.
 */
export function solveEndgame(
  rules: Rules,
  { state, seat, moves }: Observation,
  allowance: number,
  goesOn: () => boolean,
): Endgame | undefined {
  const most = Math.log10(allowance) / PRUNED;
  const { gamesExponent, endings, isLeast } = sound(
    rules,
    () => state,
    SOUNDINGS,
    new Rng('endgame'),
    most + 1,
  );
  const sides = isLeast || gamesExponent > most ? undefined : Sides.of(rules, endings);
  if (!sides) return undefined;
  const budget = new Budget({ maxSeconds: Infinity, cancelled: () => !goesOn() });
  const model = new Model(rules, budget);
  const search = new AlphaBeta(model, sides, budget);
  search.mostMade = allowance;
  try {
    const values = moves.map((move) => {
      const next = model.after(state, seat, move);
      search.prove(next);
      return sides.scoreOf(seat, search.bounds(next).low);
    });
    const { move } = search.best(state, seat, moves);
    return {
      values,
      best: search.bounds(state).low === sides.level ? undefined : moves.indexOf(move),
    };
  } catch (error) {
    if (error instanceof Unfinished || error instanceof OtherSides) return undefined;
    throw error;
  }
}
