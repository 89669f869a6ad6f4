import { z } from 'zod';
import { defineGame } from '../../../engine/index.ts';
import { MISSIONS } from './campaign.ts';
import { levelSchema, readLevel, writeLevel } from './level-file.ts';
import type { Move } from './move.ts';
import { bots } from './navigator.ts';
import { rulesOf, type Event } from './rules.ts';
import type { State } from './state.ts';

const optionsSchema = z.strictObject({
  level: levelSchema.prefault(MISSIONS[0].level).meta({ advanced: true }),
});

export type Options = z.infer<typeof optionsSchema>;

export const smuggler = defineGame<State, Move, State, Options, Event>({
  id: 'smuggler',
  title: 'Smuggler',
  rulesVersion: 1,
  options: optionsSchema,
  levels: MISSIONS.map(({ id, level }) => ({ id, title: level.name, options: { level } })),
  files: { level: { noun: 'level', extension: '.json', read: readLevel, write: writeLevel } },
  bots,
  rules: ({ level }) => rulesOf(level),
});
