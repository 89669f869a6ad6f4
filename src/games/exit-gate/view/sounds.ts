import { playSound, type Sound } from '../../../ui/index.ts';
import type { Event } from '../rules/play.ts';

const squelch = (pitch: number): Sound => [
  { wave: 'noise', pitch: 2600, length: 0.05, gain: 0.25 },
  { wave: 'square', pitch, start: 0.04, length: 0.06, gain: 0.12 },
  { wave: 'square', pitch: pitch * 1.25, start: 0.1, length: 0.07, gain: 0.1 },
];

/** By seat. */
const SQUELCHES = [500, 660, 820].map(squelch);
const CLUNK: Sound = [
  { wave: 'triangle', pitch: 170, slideTo: 80, length: 0.1, gain: 0.7 },
  { wave: 'noise', pitch: 1200, length: 0.03, gain: 0.3 },
];
const DIAL: Sound = [{ wave: 'square', pitch: 880, length: 0.035, gain: 0.15 }];
const ROLL: Sound = [{ wave: 'sine', pitch: 420, slideTo: 520, length: 0.07, gain: 0.3 }];
const ZAP: Sound = [
  { wave: 'sawtooth', pitch: 900, slideTo: 60, length: 0.45, gain: 0.4 },
  { wave: 'noise', pitch: 4000, length: 0.3, gain: 0.4 },
];
const STEPS: Sound = [0, 0.18, 0.36, 0.54].map((start) => ({
  wave: 'noise',
  pitch: 260,
  start,
  length: 0.07,
  gain: 0.6,
}));
const GATE: Sound = [
  { wave: 'noise', pitch: 120, slideTo: 420, length: 2, gain: 0.9 },
  ...[262, 330, 392, 523, 659].map((pitch, index) => ({
    wave: 'triangle' as const,
    pitch,
    start: 0.4 + index * 0.16,
    length: 1.2,
    gain: 0.3,
  })),
];

export const HOME: Sound = [659, 784, 1047].map((pitch, index) => ({
  wave: 'triangle',
  pitch,
  start: index * 0.07,
  length: 0.35,
  gain: 0.3,
}));
export const TALLY: Sound = [{ wave: 'sine', pitch: 740, length: 0.04, gain: 0.2 }];

function soundOf(event: Event): Sound {
  switch (event.type) {
    case 'said':
      return SQUELCHES[event.seat];
    case 'pressed':
      return CLUNK;
    case 'selected':
      return DIAL;
    case 'moved':
      return event.sentBackTo === null ? ROLL : ZAP;
    case 'walked':
    case 'left':
      return STEPS;
    case 'opened':
      return GATE;
  }
}

export function playEvents(events: readonly Event[]): void {
  for (const event of events) playSound(soundOf(event));
}
