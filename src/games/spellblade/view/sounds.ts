import type { Sound, Voice } from '../../../ui/index.ts';
import type { GameEvent } from '../rules/state.ts';

const slide = (
  wave: Voice['wave'],
  pitch: number,
  slideTo: number,
  length: number,
  gain: number,
): Voice => ({ wave, pitch, slideTo, length, gain });

const chime = (gap: number, gain: number, ...pitches: number[]): Sound =>
  pitches.map((pitch, at) => ({
    wave: 'triangle',
    pitch,
    start: at * gap,
    length: 0.3 + 3 * gap,
    gain,
  }));

const BOOM = [slide('sine', 120, 34, 0.45, 1), slide('noise', 500, 90, 0.4, 0.9)];

/** By kind, or by kind and what. */
const SOUNDS: Readonly<Record<string, Sound>> = {
  jump: [slide('sine', 300, 560, 0.12, 0.3), slide('noise', 1200, 2400, 0.06, 0.15)],
  land: [slide('noise', 420, 160, 0.09, 0.45)],
  'land hard': [slide('noise', 380, 110, 0.15, 0.7), slide('sine', 110, 55, 0.12, 0.5)],
  swing: [slide('noise', 2200, 6000, 0.12, 0.55)],
  'swing axe': [{ ...slide('noise', 260, 1300, 0.42, 0.8), attack: 0.2 }],
  wound: chime(0.04, 0.22, 988, 1480),
  charge: [slide('noise', 900, 7000, 0.28, 0.55), slide('triangle', 440, 1320, 0.26, 0.3)],
  'charge axe': [slide('noise', 1600, 300, 0.2, 0.6)],
  cast: [slide('triangle', 1400, 500, 0.2, 0.3), slide('noise', 5000, 2000, 0.12, 0.2)],
  'cast frost': [
    ...chime(0.04, 0.2, 2637, 2093, 1760, 1319, 1047),
    slide('noise', 8000, 3000, 0.6, 0.3),
  ],
  dry: [slide('square', 160, 110, 0.1, 0.12)],
  switch: chime(0.03, 0.18, 660, 880),
  hit: [slide('noise', 2400, 500, 0.1, 0.8), slide('square', 240, 90, 0.09, 0.25)],
  'hit axe': [...BOOM, slide('square', 170, 50, 0.16, 0.3)],
  block: [slide('square', 1900, 1750, 0.12, 0.12), slide('triangle', 2830, 2700, 0.25, 0.2)],
  slay: [slide('noise', 900, 200, 0.25, 0.6), ...chime(0.05, 0.16, 784, 1175)],
  'slay warden': [
    slide('sine', 110, 24, 2.2, 0.55),
    slide('noise', 900, 60, 2.4, 0.8),
    ...chime(0.16, 0.24, 294, 440, 587, 740, 880),
  ],
  break: [slide('noise', 2600, 700, 0.3, 0.7)],
  'break cracked': [...BOOM, { ...slide('noise', 1800, 300, 0.5, 0.5), start: 0.1 }],
  thud: BOOM,
  'thud platform': [
    slide('triangle', 620, 590, 0.5, 0.3),
    slide('sine', 150, 60, 0.2, 0.7),
    slide('noise', 5000, 3000, 0.6, 0.15),
  ],
  burst: [slide('noise', 1200, 400, 0.08, 0.2)],
  windUp: [{ ...slide('triangle', 330, 620, 0.34, 0.2), attack: 0.15 }],
  'windUp warden': [{ ...slide('sawtooth', 55, 120, 0.8, 0.35), attack: 0.4 }],
  phase: [slide('sawtooth', 130, 45, 1.1, 0.45), slide('noise', 300, 900, 1, 0.7)],
  erupt: [{ ...slide('noise', 140, 620, 0.9, 0.5), attack: 0.12 }],
  hurt: [slide('sawtooth', 420, 130, 0.25, 0.35), slide('noise', 1500, 300, 0.2, 0.6)],
  die: chime(0.13, 0.35, 587, 523, 440, 349, 294),
  return: chime(0.05, 0.18, 440, 587, 880),
  pickup: chime(0.06, 0.28, 784, 1175),
  'pickup secret': chime(0.1, 0.32, 587, 740, 880, 1175, 1480, 1760),
  'pickup shimmer': chime(0.06, 0.26, 880, 1109, 1319, 1760),
  checkpoint: chime(0.09, 0.28, 587, 880, 1175),
  turn: [
    ...chime(0.2, 0.3, 294, 440, 587, 659, 880, 1175),
    { ...slide('noise', 900, 4200, 2.2, 0.5), start: 0.9, attack: 0.9 },
  ],
  finish: chime(0.17, 0.36, 587, 740, 880, 1175, 880, 1175, 1480),
};

export function soundOf({ kind, what }: GameEvent): Sound {
  return SOUNDS[`${kind} ${what}`] ?? SOUNDS[kind];
}
