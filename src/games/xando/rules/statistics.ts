import type { Statistic, Statistics } from '../../../engine/index.ts';
import { SIZE } from './grid.ts';
import type { State } from './state.ts';
import type { Table } from './table.ts';

export function statisticsFor(table: Table): Statistics<State> {
  const definitions: Record<string, Statistic> = {
    boards: { label: 'Boards won', kind: 'amount' },
  };
  if (!table.classic) {
    definitions.health = { label: 'Health left', kind: 'amount' };
    for (const { id, name } of table.powers)
      definitions[`power.${id}`] = { label: name, kind: 'use' };
  }
  return {
    definitions,
    measure(state, seat) {
      const { won, health, played } = state.players[seat];
      const values: Record<string, number> = { boards: SIZE[won] };
      if (!table.classic) values.health = health;
      table.hands[seat].forEach((power, slot) => {
        if (power.uses > 0) values[`power.${power.id}`] = played[slot];
      });
      return values;
    },
  };
}
