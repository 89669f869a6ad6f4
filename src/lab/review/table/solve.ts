// Solves a game if that takes little work. Work is counted in moves, which unlike seconds are the same on every machine.
import { solveGame } from '../../../ai/exact/solve-game.ts';
import { InputError } from '../../../engine/errors.ts';
import type { Game } from '../../../engine/game.ts';
import { Match } from '../../../engine/match.ts';
import { Rng } from '../../../engine/rng.ts';
import type { Rules } from '../../../engine/rules.ts';
import { Stepper } from '../../../engine/stepper.ts';
import type { Job } from '../../play-games.ts';
import { isPuzzle } from '../../solving/is-puzzle.ts';

export interface Solution {
  /** By seat. */
  readonly values: readonly number[];
  readonly states: number;
  /** How many moves the solver had to make. */
  readonly work: number;
}

/** How near to best play an answer must be where it can only be approached. */
const TOLERANCE = 0.002;
/** For each state that it may list: moves made, and steps of any other kind. */
const EACH_STATE = { moves: 5, steps: 1.25 };
/** With secrets, every state is visited many times over. */
const SECRET_SHARE = 1 / 8;

/** Walking through the orders of a shuffle costs many times a plain move. */
const SHUFFLING_SHARE = 1 / 16;
const SHUFFLE = { outcomes: 500, withinMoves: 300 };

function shuffles(rules: Rules): boolean {
  const stepper = Stepper.start(rules, new Rng('shuffles'));
  while (!stepper.outcome && stepper.length < SHUFFLE.withinMoves) {
    const seat = stepper.nextActor;
    stepper.step(seat, stepper.rng.pick(stepper.moves(seat)));
    const outcomes = stepper.draws.reduce((product, { range }) => product * (range || 2), 1);
    if (outcomes > SHUFFLE.outcomes) return true;
  }
  return false;
}

/** Only an answer that is proven, and that is the game's one value, counts. */
export function solve(
  game: Game,
  { plan, pulse = new Int32Array(3) }: Job,
  most: number,
): Solution | undefined {
  const { options, rulesVersion, seed } = plan;
  const rules = game.rules(options, rulesVersion);
  if (isPuzzle(rules) && rules.puzzle?.solve) return undefined;
  const maxStates = rules.hidden ? most * SECRET_SHARE : most;
  const mostWork = most * EACH_STATE.moves * (shuffles(rules) ? SHUFFLING_SHARE : 1);
  let [work, steps] = [0, 0];
  // One shuffle has thousands of outcomes, so a count of states alone would not bound the work.
  const apply: Rules['apply'] = (...given) => {
    if (++work % 1024 === 0) pulse[2]++;
    if (work > mostWork) throw new InputError('It is too large.');
    rules.apply(...given);
  };
  const cancelled = () => {
    if (++steps % 16 === 0) pulse[2]++;
    return steps > maxStates * EACH_STATE.steps;
  };
  try {
    const counting = { ...game, rules: () => ({ ...rules, apply }) };
    const match = new Match(counting, { options, rulesVersion, seed });
    const limits = { maxStates, maxSeconds: Infinity, maxMegabytes: 200, cancelled };
    const answer = solveGame(match, { ...limits, everySetup: true, tolerance: TOLERANCE });
    const isOfOneDeal = answer.notes.some((note) => note.includes('for the seed'));
    if (!answer.exact || !answer.values || answer.guarantees || isOfOneDeal) return undefined;
    return { values: answer.values.map((value) => value ?? 0), states: answer.states, work };
  } catch (error) {
    if (error instanceof InputError || work > mostWork) return undefined;
    throw error;
  }
}
