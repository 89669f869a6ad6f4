import { z } from 'zod';
import { defineStore, type MatchRequest, type Result, type Store } from '../../../ui/index.ts';
import { byEntity, ENTITY_IDS } from '../content/entities.ts';
import type { Options } from '../rules/game.ts';
import { circuitsSchema, type Circuits } from '../rules/grid/circuit.ts';
import { earnedBy, EVERYTHING, isOpen, QUESTS } from '../rules/quests/campaign.ts';
import type { Quest, Unlocks } from '../rules/quests/quest.ts';
import { layoutWith, type View } from '../rules/state.ts';

/** The quests that are won, by id. */
export const wins = defineStore({
  name: 'syslogic.quests',
  noun: 'sys:logic quest',
  version: 1,
  schema: z.literal(true),
  merge: 'newer',
});

/** The tutorials that are complete, by id. */
export const lessons = defineStore({
  name: 'syslogic.tutorials',
  noun: 'sys:logic tutorial',
  version: 1,
  schema: z.literal(true),
  merge: 'newer',
});

/** What is on the grids, under `quests` and `sandbox`. */
export const homes = defineStore({
  name: 'syslogic.circuits',
  noun: 'sys:logic circuits',
  version: 1,
  schema: circuitsSchema,
  merge: 'parts',
  usual: byEntity(() => ({ modules: [], wires: [] })),
});

export const keysOf = (listing: Awaited<ReturnType<Store<true>['list']>> | undefined) =>
  listing?.records.map(({ key }) => key) ?? [];

/** A quest from the editor earns nothing, and leaves the player's circuits alone. */
export const isBuiltIn = (quest: Quest) =>
  JSON.stringify(quest) === JSON.stringify(QUESTS.find(({ id }) => id === quest.id));

export const nextQuest = (done: readonly string[]) =>
  QUESTS.find((quest) => !done.includes(quest.id) && isOpen(quest, done));

export async function recordWin({ options: { quest } }: Result<View, Options>): Promise<void> {
  if (isBuiltIn(quest)) await wins.put(quest.id, true);
}

/** The stored circuits that fit what is unlocked. */
async function circuitsIn(home: string, unlocked: Unlocks): Promise<Circuits> {
  const stored = (await homes.get(home).catch(() => undefined)) ?? {};
  const fitting: Circuits = {};
  for (const id of ENTITY_IDS) {
    try {
      layoutWith(stored, id, unlocked, home);
      if (stored[id]) fitting[id] = stored[id];
    } catch {
      // That grid starts empty.
    }
  }
  return fitting;
}

/** A quest, or else the sandbox, in the home as the player left it. */
export async function requestFor(
  quest: Quest | undefined,
  done: readonly string[],
): Promise<MatchRequest> {
  if (!quest)
    return { changes: { sandbox: true, circuits: await circuitsIn('sandbox', EVERYTHING) } };
  const unlocked = earnedBy(QUESTS.filter(({ id }) => done.includes(id)));
  return { level: quest.id, changes: { unlocked, circuits: await circuitsIn('quests', unlocked) } };
}
