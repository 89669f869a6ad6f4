import { z } from 'zod';

export const optionsSchema = z.strictObject({
  mode: z.enum(['score', 'sudden']).default('score').meta({
    description: 'Score: each claimed three is a point. Sudden: the first claimed line wins.',
  }),
  target: z.int().min(0).max(1000).default(25).meta({
    unit: 'points',
    description: 'The score that wins. With 0, play goes on until someone calls it a day.',
  }),
  opener: z.enum(['trailing', 'alternate']).default('trailing').meta({
    title: 'Who opens a ring',
    description: 'Whoever is behind, or whoever is next, which is always O.',
  }),
  catchUp: z.int().min(1).max(1000).default(3).meta({
    advanced: true,
    unit: 'points',
    description: 'Whoever opens a ring this far behind makes two marks.',
  }),
  spareTile: z.boolean().default(true).meta({
    advanced: true,
    description: 'Where whoever is behind opens, the board grows with one tile still empty.',
  }),
  lastCall: z.boolean().default(true).meta({
    advanced: true,
    description: 'A winning claim waits for a rival whose winning line came first.',
  }),
  assist: z.boolean().default(false).meta({ description: 'Lines are claimed for you.' }),
  clock: z.boolean().default(false).meta({
    description: 'A second a move. When it is up, a tile is picked for you.',
  }),
  lengths: z.array(z.int().min(3).max(5)).min(1).max(8).default([3, 4, 5]).meta({
    advanced: true,
    description: 'Sudden death: the line that wins on 3×3, on 5×5 and so on. The last one stays.',
  }),
});

export type Options = z.infer<typeof optionsSchema>;

/** Version 1 of the rules filled every board, and the first winning claim always won. */
export function optionsUnder<Given extends object>(options: Given, rulesVersion: number): Given {
  return rulesVersion < 2 ? { ...options, spareTile: false, lastCall: false } : options;
}

export const trailingOpens = ({ mode, opener }: Options): boolean =>
  mode === 'score' && opener === 'trailing';

/** Every board has an odd number of tiles, so filling it would give X one mark more. */
export const sparesTile = (options: Options): boolean =>
  options.spareTile && trailingOpens(options);

/** How long a line must be if it is completed on a board of this radius. */
export function lengthNeeded({ mode, lengths }: Options, radius: number): number {
  return mode === 'score' ? 3 : lengths[Math.min(radius, lengths.length) - 1];
}
