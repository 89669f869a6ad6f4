import { z } from 'zod';
import { defineWorkshop } from '../../../ui/index.ts';
import { CHAPTERS } from '../rules/campaign.ts';
import { encounterSchema } from '../rules/encounter.ts';

const preparedSchema = z.strictObject({
  chapter: z
    .int()
    .min(0)
    .max(CHAPTERS.length - 1),
  /** Without them, the chapter's own. */
  chosen: encounterSchema.shape.enemies.optional(),
  players: z.int().min(1).max(3),
  /** Whether the party has every weapon, and not only its loot so far. */
  unlocked: z.boolean(),
});

export type Prepared = z.infer<typeof preparedSchema>;

/** What a game master has prepared. */
export const encounters = defineWorkshop({
  name: 'nyqist.encounters',
  noun: 'Encounter',
  version: 1,
  schema: preparedSchema,
  blank: { chapter: 2, players: 1, unlocked: false },
});
