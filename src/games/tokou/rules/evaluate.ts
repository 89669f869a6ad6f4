import type { Cutoff, Seat } from '../../../engine/index.ts';
import { costOf } from './energy.ts';
import { sizeOf } from './kinds.ts';
import type { State } from './state.ts';
import type { Table } from './table.ts';

/** What each is worth in health. */
const WORTH = { energy: 1.8, card: 1.2, burn: 1.7, charge: 0.9 };

/** The lead at which a fighter is given three chances in four. */
const CLEAR_LEAD = 16;

/** Search plays about two turns ahead: further on, the luck of the draw drowns a plan's merit. */
export function cutoffFor(table: Table): Cutoff<State> {
  const strength = (state: State, seat: Seat) => {
    const { health, energy, hand, plan, burn, charge } = state.players[seat];
    const resources =
      WORTH.energy * (energy + costOf(table.cards[seat], plan)) +
      WORTH.card * (sizeOf(hand) + plan.length);
    return health + resources + WORTH.charge * charge - WORTH.burn * burn;
  };
  return {
    moves: 14,
    evaluate(state) {
      const lead = strength(state, 0) - strength(state, 1);
      const score = 0.5 + lead / (2 * (Math.abs(lead) + CLEAR_LEAD));
      return [score, 1 - score];
    },
  };
}
