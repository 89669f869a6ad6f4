import type { Voice } from './audio.ts';

/** One note of a melody. Times are in seconds. */
export interface Note extends Pick<Voice, 'pitch'> {
  readonly start: number;
  /** How many steps it is held for. */
  readonly steps: number;
}

/** The pitch, in hertz, that lies so many semitones from another. */
export const transpose = (pitch: number, semitones: number): number =>
  pitch * 2 ** (semitones / 12);

/**
 * Reads a melody such as `0 - 4 7 | 12 - . .`. Each word takes one `step`, in seconds: a number of
 * semitones from the pitch `key`, a `-` that holds the last note, or a `.` that rests. Bars are for
 * the reader alone.
 */
export function readMelody(
  text: string,
  { key, step }: { readonly key: number; readonly step: number },
): { readonly seconds: number; readonly notes: readonly Note[] } {
  const words = text.match(/[^\s|]+/g) ?? [];
  const notes = words.flatMap((word, at): Note[] => {
    if (word === '-' || word === '.') return [];
    if (!Number.isFinite(Number(word))) {
      throw new Error(`A melody has numbers, - and . but not "${word}", its word ${at + 1}.`);
    }
    let steps = 1;
    while (words[at + steps] === '-') steps++;
    return [{ pitch: transpose(key, Number(word)), start: at * step, steps }];
  });
  return { seconds: words.length * step, notes };
}
