import { z } from 'zod';
import { parseFormat } from '../../../../engine/index.ts';
import { ENTITY_IDS } from '../../content/entities.ts';
import { circuitsSchema } from '../grid/circuit.ts';

const FORMAT = 'playbench-syslogic-quests';

export const LIMITS = { quests: 200, conditions: 12, seconds: 600, name: 60, text: 600 };

const name = z.string().max(LIMITS.name);
const names = z.array(name).max(LIMITS.quests);
const text = z.strictObject({ en: z.string().max(LIMITS.text), de: z.string().max(LIMITS.text) });

export const rangeSchema = z.strictObject({
  value: name,
  atLeast: z.number().optional(),
  atMost: z.number().optional(),
  seconds: z.number().min(0).max(LIMITS.seconds).optional(),
});

export const tallySchema = z.strictObject({ event: name, times: z.int().min(1) });

const conditions = z
  .array(
    z.union(
      [rangeSchema, tallySchema],
      'expected {value, atLeast, atMost, seconds} or {event, times}, with numbers for the amounts',
    ),
  )
  .max(LIMITS.conditions);

export const unlocksSchema = z.strictObject({
  entities: z.array(z.enum(ENTITY_IDS)).max(ENTITY_IDS.length).default([]),
  modules: names.default([]),
  tiles: names.default([]),
});

export const questSchema = z.strictObject({
  id: name.min(1),
  title: text,
  story: text,
  hint: text,
  entity: z.enum(ENTITY_IDS),
  after: names,
  requires: conditions,
  fails: conditions,
  timeLimit: z.number().min(1).max(LIMITS.seconds),
  rewards: unlocksSchema,
  solution: circuitsSchema,
});

export const questsSchema = z.array(questSchema).max(LIMITS.quests);

export type Quest = z.infer<typeof questSchema>;
export type Unlocks = z.infer<typeof unlocksSchema>;

const fileSchema = z.object({ version: z.literal(1), quests: questsSchema.min(1) });

export function formatQuests(quests: readonly Quest[]): string {
  return `${JSON.stringify({ format: FORMAT, version: 1, quests }, null, 2)}\n`;
}

export function parseQuests(source: string, fileName: string): Quest[] {
  return parseFormat(fileSchema, FORMAT, 1, source, fileName).quests;
}
