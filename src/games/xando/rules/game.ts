import { defineGame, type Outcome } from '../../../engine/index.ts';
import { bots } from './bots.ts';
import { describeState } from './describe.ts';
import type { Event } from './events.ts';
import { pushMoves, whyIllegal } from './legal.ts';
import { notationFor, type Move } from './move.ts';
import { optionsSchema, optionsUnder, type Options } from './options.ts';
import { play } from './play.ts';
import { playOut, randomMove } from './random-play.ts';
import { cloneState, initialState, overwrite, type Ending, type State } from './state.ts';
import { statisticsFor } from './statistics.ts';
import { layTable } from './table.ts';

// Search asks for actors and outcomes millions of times, so they are made once.
const ACTORS = [[0], [1]];
const DRAW: Outcome = { scores: [0.5, 0.5], reason: 'draw' };
const WINS = [0, 1].map((seat): Record<Ending, Outcome> => {
  const scores = seat === 0 ? [1, 0] : [0, 1];
  return {
    ko: { scores, reason: 'ko' },
    tko: { scores, reason: 'tko' },
    health: { scores, reason: 'health' },
    draw: DRAW,
  };
});

function outcome({ ending, winner }: State): Outcome | undefined {
  if (ending === null) return undefined;
  return ending === 'draw' ? DRAW : WINS[winner][ending];
}

export const xando = defineGame<State, Move, State, Options, Event>({
  id: 'xando',
  title: 'XANDO',
  rulesVersion: 2,
  options: optionsSchema,
  migrateOptions: optionsUnder,
  sides: {
    option: 'decks',
    choices: ({ mode, library }) => (mode === 'classic' ? [] : Object.keys(library)),
  },
  bots,
  rules(options, rulesVersion) {
    const table = layTable(optionsUnder(options, rulesVersion));
    return {
      seats: 2,
      setup: () => initialState(table),
      actors: (state) => ACTORS[state.turn],
      moves: (state, _seat, out) => pushMoves(table, state, out),
      apply: (state, _seat, move, _rng, emit) => play(table, state, move, emit),
      outcome,
      whyIllegal: (state, _seat, move) => whyIllegal(table, state, move),
      describe: (view) => describeState(table, view),
      notation: notationFor(table),
      statistics: statisticsFor(table),
      fast: {
        clone: cloneState,
        overwrite,
        randomMove: (state, _seat, rng) => randomMove(table, state, rng),
        playout: (state, rng) => playOut(table, state, rng),
      },
    };
  },
});
