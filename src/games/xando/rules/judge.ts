import type { SearchSettings, ValueNet } from '../../../ai/index.ts';
import { addInputs } from './position-inputs.ts';
import type { State } from './state.ts';
import type { Table } from './table.ts';

/** An evaluation is steadier than a playout, so search need explore less. */
const EXPLORATION = 0.25;

/** Has search ask a learned evaluation, in place of a playout. */
export function judgeBy(net: ValueNet, table: Table): SearchSettings {
  const evaluate = (state: State) => {
    addInputs(table, state, net);
    const score = net.judge();
    return state.turn === 0 ? [score, 1 - score] : [1 - score, score];
  };
  return { exploration: EXPLORATION, guide: { cutoff: { moves: 0, evaluate }, minimax: true } };
}
