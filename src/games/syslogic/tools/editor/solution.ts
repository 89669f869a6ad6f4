// A quest's stored circuit: what it achieves, and what may take its place.
import { Match } from '../../../../engine/index.ts';
import { ENTITY_IDS } from '../../content/entities.ts';
import { syslogic } from '../../rules/game.ts';
import type { Circuits } from '../../rules/grid/circuit.ts';
import { unlockedFor } from '../../rules/quests/campaign.ts';
import type { Quest } from '../../rules/quests/quest.ts';

/** A quest with only what is unlocked by then. */
export const optionsFor = (quest: Quest, quests: readonly Quest[]) => ({
  quest,
  unlocked: unlockedFor(quest, quests),
});

/** The wired circuits in the machines that the quest may use, or `undefined` if there are none. */
export function usable(circuits: Circuits, quest: Quest, quests: readonly Quest[]) {
  const machines = [quest.entity, ...unlockedFor(quest, quests).entities];
  const wired = ENTITY_IDS.filter((id) => machines.includes(id) && circuits[id]?.wires.length);
  return wired.length > 0 ? Object.fromEntries(wired.map((id) => [id, circuits[id]])) : undefined;
}

/** The name of the words that tell how the stored circuit does. */
export function verdictOn(quest: Quest, quests: readonly Quest[]) {
  const passes = (solution: Circuits) => {
    const match = new Match(syslogic, { options: optionsFor({ ...quest, solution }, quests) });
    return match.rules.puzzle?.solve?.(match.copyState()).solvable === true;
  };
  if (quest.requires.length === 0) return 'noGoal';
  if (passes({})) return 'needless';
  if (Object.keys(quest.solution).length === 0) return 'noCircuit';
  return passes(quest.solution) ? 'passes' : 'flunks';
}
