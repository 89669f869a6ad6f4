import type { Guide, ValueNet } from '../../../ai/index.ts';
import { addInputs } from './position-inputs.ts';
import type { State } from './state.ts';
import type { Table } from './table.ts';

/** Has search ask a learned evaluation, in place of a playout. */
export function judgeBy(net: ValueNet, table: Table): Guide<State> {
  const evaluate = (state: State) => {
    addInputs(table, state, net);
    const score = net.judge();
    return state.turn === 0 ? [score, 1 - score] : [1 - score, score];
  };
  return { cutoff: { moves: 0, evaluate }, minimax: true };
}
