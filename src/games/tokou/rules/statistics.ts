import type { Statistic, Statistics } from '../../../engine/index.ts';
import type { State } from './state.ts';
import type { Table } from './table.ts';

export function statisticsFor({ combos }: Table): Statistics<State> {
  const definitions: Record<string, Statistic> = {
    turns: { label: 'Turns', kind: 'amount' },
    health: { label: 'Health left', kind: 'amount' },
  };
  for (const { id, name } of combos) definitions[`combo.${id}`] = { label: name, kind: 'use' };
  return {
    definitions,
    measure({ turn, players }, seat) {
      const values: Record<string, number> = { turns: turn, health: players[seat].health };
      for (const { id, index } of combos) values[`combo.${id}`] = players[seat].combos[index];
      return values;
    },
  };
}
