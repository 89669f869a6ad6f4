import type { Playtest } from './playtest.ts';

export const hasLevels = (entries: readonly Playtest[]) => entries.some(({ level }) => level);

/** Takes the column of levels out of a table, unless some match is of a level. */
export function withLevelsIfAny(entries: readonly Playtest[], rows: string[][]): string[][] {
  const column = rows[0].lastIndexOf('Level');
  return hasLevels(entries) ? rows : rows.map((row) => row.toSpliced(column, 1));
}
