// What a designer may write: cards, fighters and combos.
import { z } from 'zod';
import { SLOTS } from './kinds.ts';

export const MAX_FIGHTERS = 32;
const MAX_COMBOS = 32;

function amount(max: number, unit: string, description: string) {
  return z.int().min(0).max(max).default(0).meta({ unit, description });
}

const effectsSchema = z.strictObject({
  damage: amount(99, 'health', 'Dealt to the opponent.'),
  pierce: amount(1, '0 or 1', 'The attack ignores guard.'),
  stun: amount(1, '0 or 1', 'The opponent loses their next card this turn.'),
  burn: amount(99, 'health', 'Dealt at the end of each turn, and then halved.'),
  drain: amount(99, 'energy', 'Stolen from what the opponent has not spent.'),
  guard: amount(99, 'health', 'Absorbs damage until the turn ends.'),
  parry: amount(99, 'health', 'Stops the next Melee card this turn, and deals this back.'),
  dodge: amount(9, 'cards', 'Range cards that miss this turn.'),
  charge: amount(99, 'health', 'Added to the next card that deals damage.'),
  heal: amount(99, 'health', 'Restored, up to the health at the start.'),
  draw: amount(9, 'cards', 'Drawn at once, for the next turn.'),
});

export type Effects = z.infer<typeof effectsSchema>;
export type Effect = keyof Effects;
export const EFFECTS: readonly Effect[] = effectsSchema.keyof().options;

export const nameSchema = z.string().min(1).max(24);

export const cardSchema = z.strictObject({
  name: nameSchema,
  cost: z.int().min(0).max(99).meta({ unit: 'energy' }),
  ...effectsSchema.shape,
});

export type Card = z.infer<typeof cardSchema>;

const id = z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}\p{M}-]{0,47}$/u, 'use letters, digits and -');

const fighterSchema = z.strictObject({
  name: nameSchema,
  melee1: cardSchema,
  melee2: cardSchema,
  range1: cardSchema,
  range2: cardSchema,
  special1: cardSchema,
  special2: cardSchema,
  super: cardSchema,
});

export type Fighter = z.infer<typeof fighterSchema>;

export const cardTableSchema = z
  .record(id, fighterSchema)
  .refine((table) => Object.keys(table).length <= MAX_FIGHTERS, `at most ${MAX_FIGHTERS} fighters`);

export type CardTable = z.infer<typeof cardTableSchema>;

const comboSchema = z.strictObject({
  name: nameSchema,
  /** Each place names one card, or either card of a family. */
  run: z
    .array(z.enum([...SLOTS, 'melee', 'range', 'special']))
    .min(2)
    .max(5),
  /** Added to the last card of the run. */
  bonus: effectsSchema,
});

export type ComboDesign = z.infer<typeof comboSchema>;

export const comboBookSchema = z
  .record(id, comboSchema)
  .refine((book) => Object.keys(book).length <= MAX_COMBOS, `at most ${MAX_COMBOS} combos`);
