import type { Rules } from '../../engine/rules.ts';

/** Whether the solver looks for a winning line, and not for a value. */
export function isPuzzle({ puzzle, chance }: Rules): boolean {
  return puzzle !== undefined && (puzzle.solve !== undefined || !chance);
}
