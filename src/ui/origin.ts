import { z } from 'zod';

/** Where a match came from. Only `campaign` and `daily` matches earn a campaign's progress. */
export interface Origin {
  /**
   * `link` is a level that someone shared, `tuned` a match whose rules or bots were tuned, `file`
   * an imported one, and `free` any other that was started on this device.
   */
  readonly kind: 'campaign' | 'daily' | 'editor' | 'link' | 'tuned' | 'file' | 'free' | 'online';
  /** The id of the campaign's level. The campaign sets it. */
  readonly level?: string;
  /** The game's page that started it. The menu and the ending lead back there, with `query`. */
  readonly page?: string;
  readonly query?: Readonly<Record<string, string>>;
}

export const originSchema: z.ZodType<Origin> = z.object({
  kind: z.enum(['campaign', 'daily', 'editor', 'link', 'tuned', 'file', 'free', 'online']),
  level: z.string().optional(),
  page: z.string().optional(),
  query: z.record(z.string(), z.string()).optional(),
});

export const earnsProgress = (origin: Origin | undefined) =>
  origin?.kind === 'campaign' || origin?.kind === 'daily';
