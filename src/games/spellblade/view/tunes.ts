// One theme in four tempers. Notes are semitones from the D above middle C, six to a bar.
import { readMelody, transpose, type Tune, type Voice } from '../../../ui/index.ts';

const BAR = 6;
const KEY = 293.66;

interface Score {
  /** Seconds a note. */
  readonly pace: number;
  /** For `readMelody`. */
  readonly melody: string;
  readonly voice: Voice['wave'];
  /** For each bar: its root, and `m` if it is minor. */
  readonly chords: string;
  readonly drums?: boolean;
}

function melodyOf({ melody, pace, voice }: Score): Voice[] {
  const { seconds, notes } = readMelody(melody, { key: KEY, step: pace });
  const gain = voice === 'sine' || voice === 'triangle' ? 0.3 : 0.075;
  return notes.flatMap(({ pitch, start, steps }): Voice[] => {
    const sung = {
      wave: voice,
      pitch,
      start,
      length: pace * 2.6 * (0.4 + steps),
      gain,
      attack: 0.03,
    };
    const echoed = (start + 0.21) % seconds;
    return [sung, { ...sung, wave: 'sine', pitch: 2 * pitch, gain: 0.04, start: echoed }];
  });
}

function barOf(chord: string, bar: number, { pace, drums }: Score): Voice[] {
  const root = parseInt(chord) - 12;
  const third = chord.endsWith('m') ? 15 : 16;
  const at = (beat: number) => (bar * BAR + beat) * pace;
  const harp = [0, 7, 12, third, 12, 7].map((step, beat): Voice => ({
    wave: 'triangle',
    pitch: transpose(KEY, root + step),
    start: at(beat),
    length: pace * 5,
    gain: 0.11,
  }));
  const bass = (drums ? [0, 2, 3, 5] : [0]).map((beat): Voice => ({
    wave: drums ? 'triangle' : 'sine',
    pitch: transpose(KEY, root - 12),
    start: at(beat),
    length: pace * (drums ? 3 : 14),
    gain: 0.36,
    attack: 0.02,
  }));
  const beats = [0, 1, 2, 3, 4, 5].map((beat): Voice =>
    beat === 0
      ? { wave: 'sine', pitch: 130, slideTo: 42, start: at(beat), length: 0.3, gain: 0.6 }
      : {
          wave: 'noise',
          pitch: beat === 3 ? 1500 : 7000,
          start: at(beat),
          length: beat === 3 ? 0.2 : 0.06,
          gain: beat === 3 ? 0.4 : 0.12,
        },
  );
  return [...harp, ...bass, ...(drums ? beats : [])];
}

function tuneOf(score: Score): Tune {
  const chords = score.chords.split(' ');
  const voices = [...melodyOf(score), ...chords.flatMap((chord, bar) => barOf(chord, bar, score))];
  return { seconds: chords.length * BAR * score.pace, voices };
}

export const TUNES = {
  meadow: tuneOf({
    pace: 0.25,
    voice: 'triangle',
    melody:
      '7 - 12 14 - 16 | 14 - 12 9 - - | 7 - 12 14 - 16 | 19 - - 14 - - | 21 - 19 16 - 12 | 17 - 16 14 - 12 | 9 - 12 11 - 14 | 12 - - - . . | ' +
      '16 - 16 21 - 19 | 17 - - 12 - - | 16 - 14 12 - 16 | 14 - - 7 - - | 9 12 17 21 - 19 | 16 - 12 19 - 16 | 14 - 17 16 - 14 | 12 - - - . .',
    chords: '0 5 0 7 9m 5 7 0 9m 5 0 7 5 0 7 0',
  }),
  cave: tuneOf({
    pace: 0.33,
    voice: 'sine',
    melody:
      '7 - 12 14 - 15 | 14 - 12 8 - - | . . . . . . | 19 - - 14 - - | 20 - 19 15 - 12 | 17 - 15 14 - 12 | . . . 11 - 14 | 12 - - - . . | ' +
      '. . . 24 - 22 | 20 - - - . . | . . . 22 - 19 | 17 - - - . . | 8 - 12 17 - 15 | 14 - - 12 - - | 11 - - 14 - - | 7 - - - . .',
    chords: '0m 5m 0m 7m -4 5m 7 0m -4 5m 3 -2 5m 0m 7 7',
  }),
  warden: tuneOf({
    pace: 0.16,
    voice: 'sawtooth',
    melody:
      '0 - 0 3 - 0 | 1 - - 8 - 5 | 0 - 0 3 - 7 | 11 - - 7 - - | 12 - 12 15 - 12 | 13 - 8 5 - 8 | 12 - 8 3 - 8 | 7 8 7 5 2 -1',
    chords: '0m 1 0m -5 0m 1 -4 -5',
    drums: true,
  }),
  flight: tuneOf({
    pace: 0.15,
    voice: 'square',
    melody:
      '7 - 12 14 - 15 | 14 - 12 8 - - | 7 - 12 14 - 15 | 17 - - 14 - - | 20 - 19 15 - 12 | 17 - 15 14 - 12 | 11 - 14 19 - 17 | 19 - - - . . | ' +
      '24 - 22 20 - 15 | 22 - 20 17 - 14 | 19 - 15 22 - 19 | 24 - - 19 - - | 20 19 17 12 - 17 | 19 17 15 12 - 15 | 14 - 17 11 - 14 | 12 - - - . .',
    chords: '0m -4 0m -2 -4 5m -5 -5 -4 -2 3 0m 5m 0m -5 0m',
    drums: true,
  }),
};
