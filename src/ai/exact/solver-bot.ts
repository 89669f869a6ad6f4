import type { Bot, Decision, Observation, Thinking } from '../../engine/bot.ts';
import { InputError } from '../../engine/errors.ts';
import type { Rng } from '../../engine/rng.ts';
import type { Rules } from '../../engine/rules.ts';
import { explainFault } from '../../engine/trace.ts';
import { MoveCodes } from '../search/move-codes.ts';
import { search } from '../search/search.ts';
import { drawShare, type Share, type Solved } from './answer.ts';
import { Budget } from './budget.ts';
import { solveToPlay, soundingOf, withSides } from './methods.ts';
import { Model } from './model.ts';
import { puzzleBot, suitsPuzzleBot } from './puzzles/puzzle-bot.ts';
import { OtherSides } from './sides.ts';
import { everyDeal, only } from './start.ts';
import type { Start } from './task.ts';

/** No limit is a time, so that a bot plays the same on every machine. */
const WHOLE_GAME = { maxStates: 3_000_000, maxMegabytes: 450, maxSeconds: Infinity };
const ONE_POSITION = { maxStates: 30_000, maxSeconds: Infinity };
const GUESSING = { iterations: 3000 };

interface Kept {
  readonly solved: Solved | undefined;
  readonly budget: Budget;
}

/** Where the answer to a whole game is kept from one match to the next. */
export interface AnswerShelf {
  kept?: Kept;
}

/** Plays the exact answer. In a game too large for that it tries the position alone, and then searches. */
export function solverBot<State, Move, View>(
  rules: Rules<State, Move, View>,
  shelf: AnswerShelf,
): Bot<State, Move, View> {
  if (suitsPuzzleBot(rules)) return puzzleBot(rules);
  if (rules.tickRate) throw new InputError('The solver bot plays only turn-based games.');
  return {
    decide(observation, rng, thinking) {
      const { moves } = observation;
      if (moves.length === 1) return { move: moves[0], iterations: 0, candidates: [] };
      const distinct = [...new MoveCodes().distinct(moves)];
      // Alpha-beta takes the first best move, and the same one every time would be a dull game.
      const first = rules.hidden || rules.chance ? 0 : rng.int(distinct.length);
      const turned = {
        ...observation,
        moves: [...distinct.slice(first), ...distinct.slice(0, first)],
      };
      try {
        const shares = sharesOf(rules, shelf, turned, thinking);
        return shares
          ? decisionOf(moves, shares, rng)
          : search(rules, observation, GUESSING, rng, thinking);
      } catch (error) {
        throw explainFault(rules, error, (traced) => sharesOf(traced, {}, turned, thinking, true));
      }
    },
  };
}

function decisionOf<Move>(
  moves: readonly Move[],
  shares: readonly Share[],
  rng: Rng,
): Decision<Move> {
  const chosen = drawShare(shares, rng);
  return { move: moves[moves.findIndex((move) => move === chosen)], iterations: 0, candidates: [] };
}

function sharesOf(
  rules: Rules,
  shelf: AnswerShelf,
  observation: Observation,
  thinking?: Pick<Thinking, 'cancelled'>,
  keepsStates = false,
) {
  const cancelled = () => thinking?.cancelled?.() ?? false;
  const solve = (limits: typeof ONE_POSITION, startOf: (model: Model) => Start): Kept => {
    const budget = new Budget({ ...limits, cancelled });
    const model = new Model(rules, budget);
    const task = { model, budget, keepsStates, start: startOf(model) };
    if (task.start.draw && !rules.hidden) return { solved: undefined, budget };
    const solved = withSides(task, soundingOf(task), (sides) => solveToPlay(task, sides));
    return { solved: solved.isPlayable ? solved : undefined, budget };
  };
  const ask = ({ solved, budget }: Kept) => {
    budget.renew({ cancelled });
    try {
      return solved?.play(observation);
    } catch (error) {
      if (error instanceof OtherSides) return undefined;
      throw error;
    }
  };
  const whole = shelf.kept ?? solve(WHOLE_GAME, everyDeal);
  if (whole.budget.limit === 'stopped' && !shelf.kept) return undefined;
  shelf.kept = whole;
  const shares = ask(whole);
  if (shares || rules.hidden) return shares;
  // Tables that later positions have filled are of no more use.
  if (whole.solved && whole.budget.limit) shelf.kept = undefined;
  return ask(solve(ONE_POSITION, () => only(observation.state)));
}
