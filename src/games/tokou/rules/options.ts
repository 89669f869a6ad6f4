import { z } from 'zod';
import { CARD_TABLE } from '../content/card-table.ts';
import combos from '../content/combos.json' with { type: 'json' };
import { readCardSheet } from './card-sheet.ts';
import { cardTableSchema, comboBookSchema } from './designs.ts';
import { HAND_LIMIT } from './kinds.ts';

const BUILT_IN_CARDS = readCardSheet(CARD_TABLE, 'The built-in cards');

function cardCount(fallback: number, description: string) {
  return z
    .int()
    .min(1)
    .max(HAND_LIMIT)
    .default(fallback)
    .meta({ unit: 'cards', description, advanced: true });
}

export const optionsSchema = z
  .strictObject({
    fighters: z.array(z.string().max(48)).length(2).default(['kaen', 'goro']).meta({
      description: 'The fighters on the left and on the right.',
    }),
    health: z.int().min(1).max(300).default(80).meta({ unit: 'health' }),
    openingHand: cardCount(6, 'Dealt before the first turn.'),
    draw: cardCount(3, 'Drawn before each later turn.'),
    energy: z.int().min(0).max(20).default(3).meta({
      unit: 'energy',
      description: 'The gain of the first turn.',
      advanced: true,
    }),
    energyGrowth: z.int().min(0).max(5).default(1).meta({
      unit: 'energy',
      description: 'How much the gain grows each turn.',
      advanced: true,
    }),
    cards: cardTableSchema
      .default(() => cardTableSchema.parse(BUILT_IN_CARDS))
      .meta({ advanced: true }),
    combos: comboBookSchema.default(() => comboBookSchema.parse(combos)).meta({ advanced: true }),
  })
  .superRefine(({ fighters, cards }, context) => {
    const stranger = fighters.find((fighter) => !Object.hasOwn(cards, fighter));
    if (stranger === undefined) return;
    const valid = Object.keys(cards).join(', ');
    const message = `the card table has no fighter ${JSON.stringify(stranger)}. Valid ones: ${valid}`;
    context.addIssue({ code: 'custom', path: ['fighters'], message });
  });

export type Options = z.infer<typeof optionsSchema>;
