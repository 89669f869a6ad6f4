// A match file as text. Lists of saved matches need only this, and none of the engine.
import { z } from 'zod';
import { parseFormat } from './parse.ts';

export const FORMAT = 'playbench-match';
export const VERSION = 1;
export const MAX_MOVES = 1_000_000;

export const matchFileSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  game: z.string().min(1).max(200),
  rulesVersion: z.int().min(1),
  options: z.record(z.string(), z.unknown()),
  seed: z.string().max(500),
  moves: z.array(z.string().max(10_000)).max(MAX_MOVES),
  /** Who sat in each seat. */
  players: z.array(z.string().max(200)).max(100).optional(),
  /** Options that the game gained after the match began, which were given their defaults. */
  newDefaults: z.array(z.string()).optional(),
  /** How the match ended, if not by its rules: a resignation, say. */
  verdict: z
    .object({ scores: z.array(z.number().min(0).max(1)), reason: z.string().max(200) })
    .optional(),
});

export type MatchFile = z.infer<typeof matchFileSchema>;

export function formatMatchFile(file: MatchFile): string {
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Checks a file's form. `fromMatchFile` checks its moves. */
export function parseMatchFile(text: string, source = 'Match file'): MatchFile {
  return parseFormat(matchFileSchema, FORMAT, VERSION, text, source);
}
