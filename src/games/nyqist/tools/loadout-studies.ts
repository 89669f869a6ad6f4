import { z } from 'zod';
import type { Sweep } from '../../../lab/index.ts';
import { defineWorkshop } from '../../../ui/index.ts';
import { formulasSchema } from '../rules/formula-file.ts';
import { MEASURES } from './use-study.ts';

const settings = { bot: z.enum(['attacker', 'easy', 'normal']), games: z.int().min(1).max(1000) };

const cellSchema = z.object({
  encounter: z.string(),
  loadout: z.string(),
  games: z.int(),
  metrics: z.record(
    z.enum(Object.values(MEASURES)),
    z.object({ mean: z.number(), low: z.number(), high: z.number() }),
  ),
});

const studySchema = z.object({
  ...settings,
  /** The last run, with what it was played under. */
  run: z.object({ ...settings, formulas: formulasSchema, cells: z.array(cellSchema) }).optional(),
});

export type LoadoutStudy = z.infer<typeof studySchema>;

/** The loadout lab's settings and results. */
export const loadoutStudies = defineWorkshop({
  name: 'nyqist.loadout-studies',
  noun: 'Study',
  version: 1,
  schema: studySchema,
  blank: { bot: 'easy', games: 50 },
});

/** Of a sweep's cell, only what the page shows. */
export function cellOf({ options, result }: Sweep['cells'][number]) {
  return cellSchema.parse({
    encounter: options.level,
    loadout: options['loadout.0'],
    games: result.games,
    metrics: Object.fromEntries(Object.values(MEASURES).map((key) => [key, result.metrics[key]])),
  });
}
