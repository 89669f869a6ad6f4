import { z } from 'zod';

/** A bot with all its settings, as plain data that can be stored or posted to a worker. */
export const botSpecSchema = z.object({
  /** What it is called in results: the text that it was parsed from. */
  name: z.string().max(200),
  kind: z.enum(['random', 'mcts', 'solver', 'game', 'learned']),
  settings: z.unknown(),
  /** The text of a strategy file, for a bot that plays by what was learned. */
  strategy: z.string().optional(),
});

export type BotSpec = z.infer<typeof botSpecSchema>;
