import { playSound, type Sound, type Voice } from '../../../ui/index.ts';
import type { Character, Floor } from '../rules/floor.ts';
import type { Event } from '../rules/play.ts';
import type { View } from '../rules/view.ts';

export const NOTE_SECONDS = 0.45;

/** In hertz, by the number of sound buttons. They are far apart, for untrained ears. */
const SCALES = [
  [262, 784],
  [220, 440, 880],
  [175, 330, 587, 1047],
];

function run(
  wave: Voice['wave'],
  pitches: readonly number[],
  gap: number,
  gain = 0.3,
  ring = 3,
): Voice[] {
  return pitches.map((pitch, index) => ({
    wave,
    pitch,
    start: index * gap,
    length: gap * ring,
    gain,
  }));
}

const BELLS = SCALES.map((scale) =>
  scale.map((pitch): Sound => [
    { wave: 'triangle', pitch, length: 0.9, gain: 0.6 },
    { wave: 'sine', pitch: pitch * 2, length: 0.35, gain: 0.15 },
  ]),
);

const bell = ({ pitches }: Floor, note: number) => BELLS[pitches - 2][note];

export function playTune(floor: Floor, tune: readonly number[]): void {
  for (const [index, note] of tune.entries()) playSound(bell(floor, note), index * NOTE_SECONDS);
}

function speech(wave: Voice['wave'], pitch: number): Sound {
  const syllables = [1, 1.25, 0.9, 1.12, 1.33, 1].map((ratio) => pitch * ratio);
  return run(wave, syllables, 0.07, wave === 'sine' || wave === 'noise' ? 0.35 : 0.18, 1.6);
}

const VOICES: Readonly<Record<Character | 'zulzo' | 'angelo', Sound>> = {
  grub: speech('sawtooth', 150),
  hoot: speech('sine', 380),
  rattle: speech('noise', 1700),
  wisp: speech('sine', 620),
  morel: speech('triangle', 180),
  pip: speech('square', 720),
  sable: speech('triangle', 470),
  croak: speech('square', 100),
  zulzo: speech('sawtooth', 78),
  angelo: speech('sine', 880),
};

export function babble(who: keyof typeof VOICES): void {
  playSound(VOICES[who]);
}

export const FOOTSTEPS: Sound = run('noise', [320, 260, 320, 260], 0.13, 0.25, 0.5);
const SCRATCH: Sound = run('noise', [3200, 2400], 0.08, 0.3, 1.2);
const CHOIR: Sound = run('sine', [523, 659, 784, 1047], 0.1, 0.25, 8);
const SNAP: Sound = [
  { wave: 'noise', pitch: 900, slideTo: 150, length: 0.4, gain: 0.8 },
  ...run('sawtooth', [117, 110], 0.02, 0.3, 25),
];
const ANSWER: Sound = [...run('noise', [4200, 3400, 3900, 2600], 0.06, 0.4), ...CHOIR];
const FALL: Sound = [{ wave: 'triangle', pitch: 700, slideTo: 60, length: 1.4, gain: 0.5 }];
const FANFARE: Sound = run('triangle', [294, 370, 440, 587, 740, 880], 0.1, 0.4, 5);
const ARRIVAL: Sound = run('sine', [147, 220], 0.15, 0.4, 6);

export function playEvent(event: Event, { floor, tunes, climb }: View): void {
  switch (event.type) {
    case 'heard':
      return playTune(floor, tunes[event.source]);
    case 'note':
      return playSound(bell(floor, event.pitch));
    case 'ticked':
    case 'erased':
    case 'chalked':
    case 'cleared':
      return playSound(SCRATCH);
    case 'answered':
      return playSound(ANSWER);
    case 'trap':
    case 'discord':
      playSound(SNAP);
      return climb.lives > 0 ? playSound(CHOIR, 0.5) : undefined;
    case 'fell':
      return playSound(FALL, 0.3);
    case 'solved':
      return playSound(FANFARE);
    case 'entered':
      return playSound(ARRIVAL);
  }
}
