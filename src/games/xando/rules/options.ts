import { z } from 'zod';
import decks from '../content/decks.json' with { type: 'json' };
import powers from '../content/powers.json' with { type: 'json' };

const id = z.string().regex(/^[a-z][a-z0-9-]{0,23}$/, 'use up to 24 small letters, digits and -');
const amount = z.int().min(1).max(7).meta({ unit: 'health' });

const effectSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('damage'), amount }),
  z.strictObject({ type: z.literal('bounty'), amount }),
  z.strictObject({
    type: z.literal('remove'),
    marks: z.enum(['beside', 'neighbours', 'opposite', 'last']),
  }),
  z.strictObject({ type: z.literal('pull') }),
  z.strictObject({ type: z.literal('ward') }),
  z.strictObject({ type: z.literal('disarm') }),
  z.strictObject({ type: z.literal('again') }),
  z.strictObject({ type: z.literal('anchor') }),
  z.strictObject({ type: z.literal('send'), to: z.enum(['anywhere', 'here', 'weakest']) }),
]);

const powerSchema = z.strictObject({
  name: z.string().min(1).max(24),
  text: z.string().max(160),
  uses: z.int().min(0).max(9),
  when: z.enum(['always', 'blocks', 'threatens', 'wins', 'exposes']).meta({
    description: 'What the mark that carries the power must do.',
  }),
  effects: z.array(effectSchema).min(1).max(4),
});

const deckSchema = z.strictObject({
  name: z.string().min(1).max(24),
  motto: z.string().max(160),
  powers: z.array(id).max(6),
});

const fewEnough = (table: object) => Object.keys(table).length <= 64;
const powersSchema = z.record(id, powerSchema).refine(fewEnough, 'at most 64 powers');
const librarySchema = z.record(id, deckSchema).refine(fewEnough, 'at most 64 decks');

export const optionsSchema = z
  .strictObject({
    mode: z.enum(['powers', 'classic']).default('powers').meta({
      description: 'Classic is plain Ultimate Tic-Tac-Toe: no health and no powers.',
    }),
    decks: z.array(z.string().max(24)).length(2).default(['damage', 'tempo']).meta({
      description: 'The decks of X and O.',
    }),
    health: z.int().min(1).max(99).default(16).meta({ unit: 'health' }),
    boardDamage: z.int().min(0).max(99).default(4).meta({
      unit: 'health',
      description: 'What winning a small board deals.',
    }),
    freePower: z.boolean().default(true).meta({
      title: 'O’s first power is free',
      description: 'It spends no use, which makes up for moving second.',
    }),
    library: librarySchema.default(() => librarySchema.parse(decks)).meta({ advanced: true }),
    powers: powersSchema.default(() => powersSchema.parse(powers)).meta({ advanced: true }),
  })
  .superRefine((options, context) => {
    const requireIn = (table: object, kind: string, name: string, path: (string | number)[]) => {
      if (Object.hasOwn(table, name)) return;
      const valid = Object.keys(table).join(', ');
      const message = `there is no ${kind} ${JSON.stringify(name)}. Valid ones: ${valid}`;
      context.addIssue({ code: 'custom', path, message });
    };
    options.decks.forEach((deck) => requireIn(options.library, 'deck', deck, ['decks']));
    for (const [deck, { powers: listed }] of Object.entries(options.library)) {
      const path = ['library', deck, 'powers'];
      listed.forEach((power) => requireIn(options.powers, 'power', power, path));
      if (new Set(listed).size < listed.length) {
        context.addIssue({ code: 'custom', path, message: 'a power is listed twice' });
      }
    }
  });

/** Version 1 of the rules had no free power. */
export function optionsUnder<Given extends object>(options: Given, rulesVersion: number): Given {
  return rulesVersion < 2 ? { ...options, freePower: false } : options;
}

export type Options = z.infer<typeof optionsSchema>;
export type Effect = z.infer<typeof effectSchema>;
export type PowerDesign = z.infer<typeof powerSchema>;
