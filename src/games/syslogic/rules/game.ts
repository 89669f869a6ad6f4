import { z } from 'zod';
import { defineGame } from '../../../engine/index.ts';
import { circuitsSchema, formatCircuits, parseCircuits } from './grid/circuit.ts';
import type { Move } from './move.ts';
import { earnedBy, EVERYTHING, QUESTS, unlockedFor } from './quests/campaign.ts';
import { questSchema, unlocksSchema } from './quests/quest.ts';
import { rulesOf, type Setting } from './rules.ts';
import type { State, View } from './state.ts';

const optionsSchema = z.strictObject({
  sandbox: z
    .boolean()
    .default(false)
    .meta({ title: 'Sandbox', description: 'No quest, and everything unlocked.' }),
  quest: questSchema.prefault(QUESTS[0]).meta({ advanced: true }),
  unlocked: unlocksSchema.prefault(earnedBy([])).meta({ advanced: true }),
  circuits: circuitsSchema.default({}).meta({ advanced: true }),
});

export type Options = z.infer<typeof optionsSchema>;

export function settingOf({ sandbox, quest, unlocked, circuits }: Options): Setting {
  return sandbox
    ? { quest: undefined, unlocked: EVERYTHING, circuits }
    : { quest, unlocked, circuits };
}

export const syslogic = defineGame<State, Move, View, Options, string>({
  id: 'syslogic',
  title: 'sys:logic',
  rulesVersion: 1,
  options: optionsSchema,
  levels: QUESTS.map((quest) => ({
    id: quest.id,
    title: quest.title.en,
    options: { quest, unlocked: unlockedFor(quest, QUESTS) },
  })),
  files: {
    circuits: {
      noun: 'circuits',
      extension: '.json',
      read: parseCircuits,
      write: (value) => formatCircuits(circuitsSchema.parse(value)),
    },
  },
  rules: (options) => rulesOf(settingOf(options)),
});
