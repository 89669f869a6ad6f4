import { InputError, parseFormat } from '../../../engine/index.ts';
import { firstFault } from './faults.ts';
import { FORMAT, levelShape, LIMITS, type Level } from './level.ts';

export const levelSchema = levelShape.superRefine(
  (level, context) => {
    const fault = firstFault(level);
    if (fault) context.addIssue({ code: 'custom', ...fault });
  },
  // Zod would otherwise go on after a count that is out of range.
  { when: ({ issues }) => issues.length === 0 },
);

/** Reads a level file. A fault is an `InputError` that names `source`, the place and the cause. */
export function readLevel(text: string, source: string): Level {
  if (text.length > LIMITS.characters) {
    throw new InputError(`${source}: larger than the limit of ${LIMITS.characters / 1000} kB.`);
  }
  return parseFormat(levelSchema, FORMAT, 1, text, source);
}

export function writeLevel(level: unknown): string {
  return `${JSON.stringify(level, undefined, 2)}\n`;
}
