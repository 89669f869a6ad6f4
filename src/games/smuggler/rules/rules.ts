import { PUBLIC, type Outcome, type Rules } from '../../../engine/index.ts';
import { fly } from './flight.ts';
import { mayLiftOff, moveLister, whyIllegal } from './legal.ts';
import type { Level } from './level.ts';
import { LIFT_OFF, notationOf, type Move } from './move.ts';
import { puzzleOf } from './puzzle.ts';
import { copyState, firstState, type State, type Trouble } from './state.ts';
import { describeState } from './wording.ts';
import { sum, worldOf, type World } from './world.ts';

export type Event =
  | { readonly type: 'flight' | 'lift-off' }
  | { readonly type: 'defeat'; readonly cause: Trouble['kind'] };

const THE_SMUGGLER = [0];
const DELIVERED: Outcome = { scores: [1], reason: 'delivered' };
const NOTHING = [0];

/** A bot game may take this many flights, and as many again for each item and zone. */
const FLIGHT_ALLOWANCE = { base: 60, each: 4 };

export function startOf(world: World): State {
  const state = firstState(world);
  // Only the first flight can be impossible: after that, the ship can go back as it came.
  const canFly =
    world.places[state.at].neighbours.length > 0 &&
    sum(state.zones[state.at]) >= world.level.ship.minLoad;
  if (!canFly && !mayLiftOff(world, state)) state.defeat = { kind: 'stranded', place: state.at };
  return state;
}

export function rulesOf(level: Level): Rules<State, Move, State, Event> {
  const world = worldOf(level);
  const listMoves = moveLister(world);
  return {
    seats: 1,
    setup: () => startOf(world),
    actors: () => THE_SMUGGLER,
    moves: (state, _seat, out) => listMoves(state, out),
    apply(state, _seat, move, _rng, emit) {
      if (move === LIFT_OFF) state.won = true;
      else fly(world, state, move);
      emit?.({ type: move === LIFT_OFF ? 'lift-off' : 'flight' }, PUBLIC);
      if (state.defeat) emit?.({ type: 'defeat', cause: state.defeat.kind }, PUBLIC);
    },
    outcome({ won, defeat }) {
      if (defeat) return { scores: NOTHING, reason: defeat.kind };
      return won ? DELIVERED : undefined;
    },
    view: (state) => state,
    notation: notationOf(world),
    whyIllegal: (state, _seat, move) => whyIllegal(world, state, move),
    describe: (state) => describeState(world, state),
    moveLimit:
      FLIGHT_ALLOWANCE.base + FLIGHT_ALLOWANCE.each * sum(world.totals) * level.zones.length,
    fast: { clone: copyState },
    puzzle: puzzleOf(world),
    statistics: {
      definitions: { flights: { label: 'Flights', kind: 'amount' } },
      measure: ({ flights }) => ({ flights }),
    },
  };
}
