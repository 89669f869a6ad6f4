import { readMelody, transpose, type Tune, type Voice } from '../../../ui/index.ts';

interface Score {
  /** Seconds in an eighth note. */
  readonly step: number;
  /** The tonic, in hertz. */
  readonly key: number;
  /** A bar of eighth notes in each, for `readMelody`. */
  readonly melody: readonly string[];
  /** The root of each bar. */
  readonly roots: readonly number[];
  readonly lead: Voice['wave'];
}

const BASS_FIGURE = [0, 0, 12, 0, 7, 0, 12, 7];

function arrange({ step, key, melody, roots, lead }: Score): Tune {
  const { seconds, notes } = readMelody(melody.join(' | '), { key, step });
  const sung = notes.map(({ pitch, start, steps }): Voice => ({
    wave: lead,
    pitch,
    start,
    length: step * (steps > 1 ? 4 : 2),
    gain: lead === 'sine' ? 0.22 : 0.08,
  }));
  const backing = roots.flatMap((root, bar) =>
    BASS_FIGURE.flatMap((interval, beat): Voice[] => {
      const start = (bar * BASS_FIGURE.length + beat) * step;
      const pitch = transpose(key, root + interval - 24);
      return [
        { wave: 'triangle', pitch, start, length: step * 1.4, gain: 0.3 },
        // The escapement: tick, tock.
        {
          wave: 'noise',
          pitch: beat % 4 === 2 ? 1800 : 6000,
          start,
          length: 0.05,
          gain: beat % 2 === 0 ? 0.16 : 0.05,
        },
      ];
    }),
  );
  return { seconds, voices: [...sung, ...backing] };
}

export const BATTLE_THEME = arrange({
  step: 0.19,
  key: 330,
  lead: 'square',
  roots: [0, 0, -4, -2, 0, 3, 5, 7, -4, -2, 0, 0, -4, 5, 7, 7],
  melody: [
    '0 - 7 - 5 7 10 7',
    '12 - - 10 7 - 3 5',
    '8 - 7 - 3 - 0 3',
    '5 - 2 - -2 2 5 10',
    '0 - 7 - 5 7 10 7',
    '15 - - 14 12 - 10 7',
    '8 - 12 - 17 15 12 8',
    '11 - 14 - 7 - - -',
    '12 - - 15 - - 12 -',
    '14 - - 10 - - 5 -',
    '7 10 12 15 14 12 10 14',
    '12 - - - 7 - - -',
    '8 - - 12 - - 15 -',
    '17 - - 15 - - 12 -',
    '14 12 11 12 14 - 19 -',
    '11 - 7 - 5 3 2 -1',
  ],
});

export const BOSS_THEME = arrange({
  step: 0.16,
  key: 262,
  lead: 'sawtooth',
  roots: [0, 0, 1, 0, 5, 6, 8, 7],
  melody: [
    '12 - 0 12 - 0 13 12',
    '7 - 6 7 - - 3 -',
    '13 - 1 13 - 1 17 13',
    '12 - 11 12 - - 7 -',
    '8 12 17 - 20 - 17 -',
    '9 12 18 - 21 - 18 -',
    '20 19 17 15 14 12 11 8',
    '7 - 11 - 14 - 19 -',
  ],
});

export const CAMP_THEME = arrange({
  step: 0.38,
  key: 392,
  lead: 'sine',
  roots: [0, -3, -7, -5, 0, -8, -7, -5],
  melody: [
    '4 - 7 - 12 - 11 7',
    '9 - - 4 0 - - -',
    '5 - 9 - 12 - 9 5',
    '7 - - - 2 - - -',
    '4 - 7 - 16 - 14 12',
    '11 - - 7 4 - - -',
    '5 - 4 - 2 - 9 -',
    '7 - - - -1 - 2 -',
  ],
});
