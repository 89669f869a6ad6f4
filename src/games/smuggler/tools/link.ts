// A link carries a whole level in its `level` parameter, as JSON.
import { InputError } from '../../../engine/index.ts';
import type { Arcade } from '../../../ui/index.ts';
import { readLevel } from '../rules/level-file.ts';
import type { Level } from '../rules/level.ts';

export function linkTo({ address }: Arcade, page: 'level' | 'editor', level: Level): string {
  return address(page, { level: JSON.stringify(level) });
}

export type Reading =
  { level: Level; problem?: undefined } | { level?: undefined; problem: string };

export function tryLevel(text: string, source: string): Reading {
  try {
    return { level: readLevel(text, source) };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}
