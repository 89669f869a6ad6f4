import { defineGame, type Outcome } from '../../../engine/index.ts';
import { pushMoves, whyIllegal } from './legal.ts';
import { kitOf } from './maze.ts';
import { callsAt, notation, WAIT, type Move } from './move.ts';
import { gateSpecs, optionsSchema, type Options } from './options.ts';
import { play, type Event } from './play.ts';
import { solve } from './solve.ts';
import { initialState, isOver, type State } from './state.ts';
import { bots } from './teammate.ts';
import { sample, viewOf, type View } from './view.ts';

/** Moves that a bot game may take for each container of width and height: thrice what teams need. */
const MOVES_A_CONTAINER = 200;
/** No random team opens a gate, so a longer playout would tell search nothing more. */
const PLAYOUT_MOVES = 20;

export const exitGate = defineGame<State, Move, View, Options, Event>({
  id: 'exit-gate',
  title: 'Exit Gate',
  rulesVersion: 1,
  options: optionsSchema,
  bots,
  rules(options) {
    const { players, turnBased } = options;
    const specs = gateSpecs(options);
    const setting = { kit: kitOf(options), specs, players };
    const calls = specs.map(callsAt);
    const everyone = Array.from({ length: players }, (_, seat) => seat);
    const escaped: Outcome = { scores: everyone.map(() => 1), reason: 'escaped' };
    return {
      seats: players,
      setup: (rng) => initialState(setting, rng),
      actors: (state) => (turnBased ? [state.turn] : everyone),
      // When all act at once, nobody in particular is holding the others up.
      awaited: (state) => (turnBased ? [state.turn] : []),
      cooperative: true,
      nextActor: (state) => state.turn,
      moves: (state, seat, out) => pushMoves(state, seat, calls[state.gate], out),
      apply: (state, seat, move, _rng, emit) => play(setting, state, seat, move, emit),
      outcome: (state) => (isOver(state) ? escaped : undefined),
      view: viewOf,
      notation,
      whyIllegal,
      idleMove: turnBased ? undefined : WAIT,
      moveLimit: specs.reduce(
        (sum, { width, height }) => sum + MOVES_A_CONTAINER * (width + height),
        0,
      ),
      hidden: {
        sample: (view, seat, rng) => sample(setting, view, seat, rng),
        audience(_state, seat, { type }) {
          const open =
            type === 'say' || type === 'walk' || type === 'leave' || (turnBased && type === 'wait');
          return open ? 'all' : [seat];
        },
      },
      fast: { clone: (state) => ({ ...state }) },
      cutoff: {
        moves: PLAYOUT_MOVES,
        evaluate: (state) => everyone.map(() => state.gate / specs.length),
      },
      puzzle: { solve: (state) => solve(setting, turnBased, state) },
      statistics: {
        definitions: {
          gates: { label: 'Gates opened', kind: 'amount' },
          par: { label: 'Par', kind: 'amount' },
          overPar: { label: 'Presses over par', kind: 'amount' },
        },
        measure({ results }): Record<string, number> {
          const par = results.reduce((sum, result) => sum + result.par, 0);
          const presses = results.reduce((sum, result) => sum + result.presses, 0);
          return results.length > 0
            ? { gates: results.length, par, overPar: presses - par }
            : { gates: 0 };
        },
      },
    };
  },
});
