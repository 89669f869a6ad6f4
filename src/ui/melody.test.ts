import { expect, test } from 'vitest';
import { readMelody } from './melody.ts';

test('a melody has notes, holds and rests, whatever its bars and lines', () => {
  expect(readMelody('0 - - | 12 . -\n| -12 -', { key: 440, step: 0.5 })).toEqual({
    seconds: 4,
    notes: [
      { pitch: 440, start: 0, steps: 3 },
      { pitch: 880, start: 1.5, steps: 1 },
      { pitch: 220, start: 3, steps: 2 },
    ],
  });
  expect(() => readMelody('0 C4', { key: 440, step: 1 })).toThrow('not "C4", its word 2');
});
