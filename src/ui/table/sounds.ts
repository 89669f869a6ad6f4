import type { Sound, Voice } from '../audio.ts';

const knock = (start: number, pitch: number): Voice[] => [
  { wave: 'triangle', pitch, slideTo: pitch * 0.7, start, length: 0.05, gain: 0.3 },
  { wave: 'noise', pitch: pitch * 5, start, length: 0.04, gain: 0.45 },
];

export const TABLE_SOUNDS = {
  slide: [
    { wave: 'noise', pitch: 2600, slideTo: 1100, attack: 0.03, length: 0.16, gain: 0.45 },
    { wave: 'sine', pitch: 170, slideTo: 110, start: 0.2, length: 0.07, gain: 0.3 },
  ],
  flip: [{ wave: 'noise', pitch: 1400, slideTo: 3800, length: 0.09, gain: 0.6 }],
  lift: [{ wave: 'triangle', pitch: 440, slideTo: 590, length: 0.08, gain: 0.3 }],
  roll: [0, 0.07, 0.17, 0.24, 0.36, 0.5].flatMap((start, at) => knock(start, 520 + (at % 3) * 130)),
  shuffle: [0, 1, 2, 3, 4, 5, 6].map((at): Voice => ({
    wave: 'noise',
    pitch: 1800 + at * 200,
    start: at * 0.045,
    length: 0.05,
    gain: 0.5,
  })),
  gain: [
    { wave: 'sine', pitch: 988, length: 0.09, gain: 0.22 },
    { wave: 'sine', pitch: 1319, start: 0.06, length: 0.22, gain: 0.22 },
  ],
  loss: [{ wave: 'triangle', pitch: 392, slideTo: 294, length: 0.16, gain: 0.26 }],
} as const satisfies Record<string, Sound>;

export type TableSound = keyof typeof TABLE_SOUNDS;
