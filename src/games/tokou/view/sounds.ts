import { playSound, type Sound, type Voice } from '../../../ui/index.ts';
import type { Result } from '../rules/events.ts';
import { FAMILIES, type Family } from '../rules/kinds.ts';
import type { Beat } from '../rules/beats.ts';

/** A five-note scale with semitones, as a koto is tuned. */
const SCALE = [294, 311, 392, 440, 466, 587, 622, 784, 880, 932, 1175];

function drum(start: number, pitch = 110, length = 0.35): Voice[] {
  return [
    { wave: 'sine', pitch, slideTo: pitch / 2.4, start, length, gain: 0.95 },
    { wave: 'noise', pitch: pitch * 5, start, length: 0.07, gain: 0.6 },
  ];
}

function clapper(start: number): Voice[] {
  return [
    { wave: 'square', pitch: 1900, start, length: 0.04, gain: 0.18 },
    { wave: 'noise', pitch: 2600, start, length: 0.06, gain: 0.7 },
  ];
}

function pluck(notes: readonly number[], gap = 0.07): Voice[] {
  return notes.map((note, index) => ({
    wave: 'triangle',
    pitch: SCALE[note],
    start: index * gap,
    length: 0.4,
    gain: 0.35,
  }));
}

function swish(pitch: number, slideTo: number, length: number): Sound {
  return [{ wave: 'noise', pitch, slideTo, length, gain: 0.55 }];
}

function ring(pitch: number, length: number): Voice[] {
  return [1, 1.47, 2.09].map((overtone) => ({
    wave: 'sine',
    pitch: pitch * overtone,
    length: length / overtone,
    gain: 0.3 / overtone,
  }));
}

export const SLIDE = swish(1500, 3200, 0.08);
export const SEAL = [...clapper(0), ...clapper(0.14)];
export const REFUSE: Sound = [
  { wave: 'square', pitch: 140, slideTo: 95, length: 0.18, gain: 0.25 },
];
export const COMBO = pluck([5, 7, 8, 10]);

/** Each card of a plan sounds a step higher. */
const PLACINGS = SCALE.map((_, note): Sound => [...SLIDE, ...pluck([note])]);
export const placed = (place: number): Sound => PLACINGS[Math.min(place, PLACINGS.length - 1)];

const RELEASES: Readonly<Record<Family, Sound>> = {
  melee: swish(500, 2000, 0.18),
  range: swish(3200, 900, 0.24),
  special: pluck([2, 3, 5]),
  super: swish(200, 2600, 0.3),
};

const IMPACTS: Readonly<Record<Result, Sound>> = {
  landed: [...drum(0, 150, 0.22), ...swish(1300, 300, 0.14)],
  blocked: [...drum(0, 260, 0.08), ...ring(420, 0.2)],
  dodged: swish(900, 4200, 0.25),
  parried: ring(1320, 0.7),
  stunned: pluck([6, 4, 1], 0.11),
};

const REVEAL = [...drum(0), ...drum(0.2), ...drum(0.4, 90, 0.6)];
const BURN = [...swish(700, 3000, 0.5), ...drum(0, 90, 0.2)];
const FALL = [...drum(0, 70, 0.9), ...ring(147, 2.6)];
const DRUM_ROLL = [0, 0.25, 0.45, 0.6, 0.72, 0.82].flatMap((start) => drum(start));

function soundOf({ event, phase }: Beat): Sound {
  if (event.type === 'reveal') return REVEAL;
  if (event.type === 'burn') return BURN;
  if (event.type === 'fall') return FALL;
  const family = FAMILIES[event.kind];
  if (phase === 'windup') return family === 'super' ? DRUM_ROLL : [];
  if (phase === 'release') return RELEASES[family];
  const quiet = family === 'special' && event.result === 'landed';
  return [...(quiet ? [] : IMPACTS[event.result]), ...(event.combo === null ? [] : COMBO)];
}

export function soundBeat(beat: Beat): void {
  playSound(soundOf(beat));
}
