import { defineStore, type Result } from '../../../ui/index.ts';
import type { Options } from '../rules/game.ts';
import { circuitsSchema } from '../rules/grid/circuit.ts';
import type { View } from '../rules/state.ts';
import { circuitsOf } from './homes.ts';

/** The circuits that last won a playtest, by the quest's id. The editor offers to store them. */
export const playtestWins = defineStore({
  name: 'syslogic.playtest-wins',
  noun: 'sys:logic playtest',
  version: 1,
  schema: circuitsSchema,
  merge: 'newer',
});

export async function keepPlaytestWin({ origin, options, view }: Result<View, Options>) {
  if (origin?.kind !== 'editor' || view.trial?.status !== 'done') return;
  await playtestWins.put(options.quest.id, circuitsOf(view));
}
