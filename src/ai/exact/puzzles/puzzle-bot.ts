import type { Bot } from '../../../engine/bot.ts';
import type { Rules } from '../../../engine/rules.ts';
import { cloneState } from '../../../engine/turns.ts';
import { search } from '../../search/search.ts';
import { solve } from './solver.ts';

/** A hint should come within a second or two. Beyond that, search makes a guess. */
const SOLVING = { maxStates: 100_000, survey: false };
const GUESSING = { iterations: 3000 };

export function suitsPuzzleBot({ puzzle, seats, hidden, chance, tickRate }: Rules): boolean {
  return puzzle !== undefined && seats === 1 && !hidden && !chance && !tickRate;
}

/** Plays the first move of a shortest solution. */
export function puzzleBot<State, Move, View>(
  rules: Rules<State, Move, View>,
): Bot<State, Move, View> {
  return {
    decide(observation, rng, thinking) {
      const { state, moves } = observation;
      const found = state && solve(rules, cloneState(rules, state), SOLVING);
      if (!found || found.solvable === null) {
        return search(rules, observation, GUESSING, rng, thinking);
      }
      const plain = { iterations: found.states ?? 0, candidates: [] };
      if (found.solvable) return { ...plain, move: found.moves[0].move };
      return { ...plain, move: rng.pick(moves), remark: 'This can no longer be won. Undo a move.' };
    },
  };
}
