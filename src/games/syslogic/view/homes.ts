// The circuits that stay in the machines from one match to the next.
import { defineStore } from '../../../ui/index.ts';
import { byEntity, ENTITY_IDS } from '../content/entities.ts';
import { circuitOf, circuitsSchema, type Circuit, type Circuits } from '../rules/grid/circuit.ts';
import { EVERYTHING } from '../rules/quests/campaign.ts';
import type { Unlocks } from '../rules/quests/quest.ts';
import { layoutWith, type View } from '../rules/state.ts';

export type Home = 'quests' | 'sandbox';

const EMPTY: Circuit = { modules: [], wires: [] };

export const homes = defineStore({
  name: 'syslogic.circuits',
  noun: 'sys:logic circuits',
  version: 1,
  schema: circuitsSchema,
  merge: 'parts',
  usual: byEntity(() => EMPTY),
});

export const circuitsOf = ({ machines }: View) => byEntity((id) => circuitOf(machines[id].layout));

/** The stored circuits that fit what is unlocked. Any other grid starts empty. */
function fitting(stored: Circuits, unlocked: Unlocks): Circuits {
  const circuits: Circuits = {};
  for (const id of ENTITY_IDS) {
    try {
      if (stored[id]) circuits[id] = circuitOf(layoutWith(stored, id, unlocked, id));
    } catch {
      continue;
    }
  }
  return circuits;
}

export async function circuitsIn(home: Home, unlocked: Unlocks): Promise<Circuits> {
  return fitting((await homes.get(home).catch(() => undefined)) ?? {}, unlocked);
}

/** Both come from `circuitOf`, so their keys are in one order. */
const same = (one = EMPTY, other = EMPTY) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Stores the machines that a match changed. One that another match has rebuilt since is left as it
 * is. Returns whether all were stored.
 */
export async function keepCircuits(home: Home, before: Circuits, after: Circuits) {
  const changed = ENTITY_IDS.filter((id) => !same(before[id], after[id]));
  if (changed.length === 0) return true;
  let kept = changed;
  await homes.update(home, (stored = {}) => {
    const present = fitting(stored, EVERYTHING);
    kept = changed.filter((id) =>
      [EMPTY, before[id], after[id]].some((known) => same(present[id], known)),
    );
    return { ...stored, ...Object.fromEntries(kept.map((id) => [id, after[id]])) };
  });
  return kept.length === changed.length;
}
