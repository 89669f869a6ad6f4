import { ENTITIES, ENTITY_IDS } from '../../content/entities.ts';
import firstSteps from '../../content/quests/first-steps.json' with { type: 'json' };
import chores from '../../content/quests/chores.json' with { type: 'json' };
import mastery from '../../content/quests/mastery.json' with { type: 'json' };
import { MODULE_TYPES } from '../tiles.ts';
import { questsSchema, type Quest, type Unlocks } from './quest.ts';

export const QUESTS: readonly Quest[] = questsSchema.parse([...firstSteps, ...chores, ...mastery]);

const AT_FIRST: Unlocks = { entities: ['lamp'], modules: ['constant'], tiles: [] };

export const EVERYTHING: Unlocks = {
  entities: [...ENTITY_IDS],
  modules: MODULE_TYPES,
  tiles: ENTITY_IDS.flatMap((id) => ENTITIES[id].fixtures.flatMap(({ lock }) => lock ?? [])),
};

export function earnedBy(done: readonly Quest[]): Unlocks {
  const all = [AT_FIRST, ...done.map(({ rewards }) => rewards)];
  return {
    entities: [...new Set(all.flatMap(({ entities }) => entities))],
    modules: [...new Set(all.flatMap(({ modules }) => modules))],
    tiles: [...new Set(all.flatMap(({ tiles }) => tiles))],
  };
}

/** All that must be done before a quest. It includes the quest itself if that is in a cycle. */
export function ancestorsOf(quest: Quest, quests: readonly Quest[]): Quest[] {
  const ids = new Set(quest.after);
  for (const id of ids) quests.find((one) => one.id === id)?.after.forEach((next) => ids.add(next));
  return quests.filter(({ id }) => ids.has(id));
}

/** The least that a player can have when a quest opens. */
export const unlockedFor = (quest: Quest, quests: readonly Quest[]) =>
  earnedBy(ancestorsOf(quest, quests));

export const isOpen = (quest: Quest, done: readonly string[]) =>
  quest.after.every((id) => done.includes(id));
