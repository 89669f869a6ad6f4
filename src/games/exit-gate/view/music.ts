import { readMelody, transpose, type Tune, type Voice } from '../../../ui/index.ts';

const STEP = 0.34;
const LOW_D = 73.4;
const BASS = '0 . 0 3 . 5 . 3 | 0 . 0 7 . 5 3 -2';
/** In semitones: the third time round is a fourth higher. */
const ROUNDS = [0, 0, 5, 0];

const { seconds, notes } = readMelody(BASS, { key: LOW_D, step: STEP });

const bass = ROUNDS.flatMap((shift, round) =>
  notes.map(({ pitch, start }): Voice => ({
    wave: 'triangle',
    pitch: transpose(pitch, shift),
    start: round * seconds + start,
    length: 0.3,
    gain: 0.22,
  })),
);

const ticks = Array.from(
  { length: Math.round((ROUNDS.length * seconds) / STEP / 2) },
  (_, tick): Voice => ({
    wave: 'noise',
    pitch: 5200,
    start: (2 * tick + 1) * STEP,
    length: 0.03,
    gain: 0.05,
  }),
);

/** A tiptoeing bass with no melody, because people talk over it. */
export const NIGHT_SHIFT: Tune = { seconds: ROUNDS.length * seconds, voices: [...bass, ...ticks] };
