// An enemy's stat sheet: all that the editor makes and a battle needs.
import { z } from 'zod';
import { parseFormat } from '../../../engine/index.ts';
import { ACTIONS, CLOCK_STATUSES, nameSchema, whole } from './skills.ts';

export const SHAPES = [
  'sabre',
  'dirk',
  'mallet',
  'shield',
  'lantern',
  'hourglass',
  'hook',
  'fork',
  'key',
  'scythe',
  'bell',
  'staff',
  'claw',
  'spear',
  'flail',
] as const;
export const BODIES = [
  'rat',
  'toad',
  'crab',
  'moth',
  'knight',
  'golem',
  'bird',
  'wraith',
  'warden',
  'regent',
] as const;
export const EYES = ['round', 'angry', 'glowing', 'single', 'many'] as const;
export const CRESTS = ['none', 'key', 'horns', 'feelers', 'plume', 'crown', 'halo'] as const;
export const TESTS = [
  'always',
  'turn-is',
  'turn-from',
  'turn-every',
  'own-health-below',
  'own-health-above',
  'ally-health-below',
  'hero-health-below',
  'hero-health-above',
] as const;
export const PICKS = ['random', 'weakest', 'strongest', 'self', 'fullest-bar'] as const;
export const SHEET_LIMITS = { weapons: 26, rules: 60 } as const;

export type Shape = (typeof SHAPES)[number];

const colourSchema = z.string().regex(/^#[0-9a-f]{6}$/i, 'expected a colour such as #a06ad0');

export const statsSchema = z.strictObject({
  health: whole(10, 9999, 'points'),
  attack: whole(0, 200, 'points'),
  defence: whole(0, 200, 'points'),
  speed: whole(25, 300, '%'),
  accuracy: whole(0, 100, 'points'),
  evasion: whole(0, 100, 'points'),
});

export type Stats = z.infer<typeof statsSchema>;
export const STATS = statsSchema.keyof().options;

export const armSchema = z.strictObject({
  name: nameSchema,
  shape: z.enum(SHAPES),
  power: whole(0, 200, 'points'),
  beats: whole(20, 600, 'beats'),
  immune: z.array(z.enum(CLOCK_STATUSES)).max(CLOCK_STATUSES.length).default([]),
});

export const ruleSchema = z.strictObject({
  /** Counted from 1. With 0, the rule is for every weapon. */
  weapon: z.int().min(0).max(SHEET_LIMITS.weapons).default(0),
  when: z.enum(TESTS).default('always'),
  /** A turn of that weapon, or a percentage of health. */
  value: z.int().min(1).max(100).default(1),
  action: z.enum(ACTIONS),
  target: z.enum(PICKS).default('random'),
  weight: z.int().min(1).max(100).default(1),
});

export const behaviourSchema = z.array(ruleSchema).max(SHEET_LIMITS.rules);

export const sheetSchema = z
  .strictObject({
    name: nameSchema,
    level: z.int().min(1).max(99),
    stats: statsSchema,
    weapons: z.array(armSchema).min(1).max(SHEET_LIMITS.weapons),
    behaviour: behaviourSchema,
    look: z.strictObject({
      body: z.enum(BODIES),
      eyes: z.enum(EYES),
      crest: z.enum(CRESTS),
      colour: colourSchema,
      trim: colourSchema,
      size: whole(60, 200, '%'),
    }),
  })
  .superRefine(({ weapons, behaviour }, context) => {
    for (const [index, { weapon }] of behaviour.entries()) {
      if (weapon <= weapons.length) continue;
      const message = `there is no weapon ${weapon}: this enemy has ${weapons.length}`;
      context.addIssue({ code: 'custom', path: ['behaviour', index, 'weapon'], message });
    }
  });

export type Sheet = z.infer<typeof sheetSchema>;
export type Rule = z.infer<typeof ruleSchema>;
export type Look = Sheet['look'];

const FORMAT = 'playbench-nyqist-enemy';
const fileSchema = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal(1),
  enemy: sheetSchema,
});

export const parseSheet = (text: string, source: string): Sheet =>
  parseFormat(fileSchema, FORMAT, 1, text, source).enemy;

export const formatSheet = (enemy: Sheet): string =>
  `${JSON.stringify({ format: FORMAT, version: 1, enemy }, null, 2)}\n`;
