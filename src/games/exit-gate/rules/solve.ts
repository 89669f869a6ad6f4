import type { Seat, Solution } from '../../../engine/index.ts';
import { PIECES } from './compass.ts';
import { piecesToMove, sureWayHome } from './errands.ts';
import { LEAVE, WAIT, walk, type Move } from './move.ts';
import { play } from './play.ts';
import { isOver, type Setting, type State } from './state.ts';

/** The selector's shorter way round to a piece. */
export function selectorMove(selected: number, wanted: number): Move {
  return { type: (selected + PIECES.length - 1) % PIECES.length === wanted ? 'previous' : 'next' };
}

/** The fewest piece steps from here to the end, all made by one player at Controls. */
export function solve(setting: Setting, turnBased: boolean, from: State): Solution<Move> {
  const state = { ...from };
  const moves: { seat: Seat; move: Move }[] = [];
  const make = (seat: Seat, move: Move) => {
    moves.push({ seat, move });
    play(setting, state, seat, move);
  };
  const driver = state.places.includes('controls') ? state.places.indexOf('controls') : state.turn;
  while (!isOver(state)) {
    const gate = state.gates[state.gate];
    const waiting = piecesToMove(gate, state);
    const nearest = waiting.find((piece) => piece >= state.selected) ?? waiting[0];
    const piece = gate.answer.order ? waiting[0] : nearest;
    if (turnBased && state.turn !== driver) make(state.turn, WAIT);
    else if (state.open) make(driver, LEAVE);
    else if (state.places[driver] !== 'controls') make(driver, walk('controls'));
    else if (state.selected !== piece) make(driver, selectorMove(state.selected, piece));
    else {
      const way = sureWayHome(setting.kit, gate, piece, state.pieces[piece]);
      for (const direction of way) make(driver, { type: 'press', direction });
    }
  }
  return {
    solvable: true,
    optimal: true,
    length: moves.filter(({ move }) => move.type === 'press').length,
    moves,
  };
}
