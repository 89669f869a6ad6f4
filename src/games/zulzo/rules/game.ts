import { defineGame } from '../../../engine/index.ts';
import { describe } from './describe.ts';
import { legalMoves, whyIllegal } from './legal.ts';
import { notation, type Move } from './move.ts';
import { optionsSchema, type Options } from './options.ts';
import { play, type Event } from './play.ts';
import { bots } from './reasoner.ts';
import { solve } from './solve.ts';
import { initialState, isOver, puzzlesSolved, type State } from './state.ts';
import { DAILY, ENDLESS, TOWER } from './tower.ts';
import { sample, viewOf, type View } from './view.ts';

/** A level resets for ever, so bot games get this many moves a puzzle: thrice what the longest needs. */
const MOVES_A_PUZZLE = 120;
/** Random play solves next to nothing, so a longer playout would tell search no more. */
const PLAYOUT_MOVES = 8;

export const zulzo = defineGame<State, Move, View, Options, Event>({
  id: 'zulzo',
  title: 'Tower of Zulzo',
  rulesVersion: 1,
  options: optionsSchema,
  levels: [...TOWER, ENDLESS, DAILY].map((level) => ({
    id: level.id,
    title: level.title,
    options: { level },
  })),
  bots,
  rules(options) {
    const { endless, puzzles } = options.level;
    const ending = endless ? { scores: [0], reason: 'fell' } : { scores: [1], reason: 'climbed' };
    return {
      seats: 1,
      setup: (rng) => initialState(options, rng),
      actors: () => [0],
      moves: ({ puzzle, climb }, _seat, out) => void out.push(...legalMoves(puzzle.floor, climb)),
      apply: (state, _seat, move, _rng, emit) => play(options, state, move, emit),
      outcome: ({ climb }) => (isOver(options, climb) ? ending : undefined),
      view: viewOf,
      notation,
      describe,
      whyIllegal: ({ puzzle, climb }, _seat, move) => whyIllegal(puzzle.floor, climb, move),
      moveLimit: MOVES_A_PUZZLE * puzzles.length,
      hidden: { sample: (view, _seat, rng) => sample(view, rng), audience: () => 'all' },
      cutoff: {
        moves: PLAYOUT_MOVES,
        evaluate: ({ climb }) => [
          Math.min(
            1,
            (puzzlesSolved(climb) + climb.lives / options.lives / 2) / (puzzles.length + 1),
          ),
        ],
      },
      puzzle: { solve: (state) => solve(options, state) },
      statistics: {
        definitions: {
          solved: { label: 'Puzzles solved', kind: 'amount' },
          slips: { label: 'Lives lost', kind: 'amount' },
          falls: { label: 'Falls', kind: 'amount' },
        },
        measure: ({ climb }) => ({
          solved: puzzlesSolved(climb),
          slips: climb.slips,
          falls: climb.falls,
        }),
      },
    };
  },
});
