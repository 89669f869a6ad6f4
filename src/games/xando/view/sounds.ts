import { playSound, type Sound, type Voice } from '../../../ui/index.ts';
import type { Event } from '../rules/events.ts';

/** A boxing bell: its overtones are out of tune with each other, as struck metal's are. */
function bell(start: number): Voice[] {
  return [1, 2.02, 2.76, 4.1].map((overtone) => ({
    wave: 'sine',
    pitch: 740 * overtone,
    start,
    length: 1.3 / overtone,
    gain: 0.3 / overtone,
  }));
}

function run(pitches: readonly number[], gap: number, length: number): Voice[] {
  return pitches.map((pitch, index) => ({
    wave: 'triangle',
    pitch,
    start: index * gap,
    length,
    gain: 0.4,
  }));
}

const MARKS: readonly Sound[] = [
  [
    { wave: 'noise', pitch: 2400, slideTo: 1100, length: 0.08, gain: 0.7 },
    { wave: 'noise', pitch: 3000, slideTo: 1400, start: 0.09, length: 0.08, gain: 0.7 },
    { wave: 'sine', pitch: 220, slideTo: 130, length: 0.12, gain: 0.6 },
  ],
  [
    { wave: 'sine', pitch: 260, slideTo: 520, length: 0.18, gain: 0.6 },
    { wave: 'noise', pitch: 900, slideTo: 1800, length: 0.16, gain: 0.4 },
  ],
];

const CHIME = run([880, 1320], 0.06, 0.35);

const BY_EVENT: Readonly<Record<Exclude<Event['type'], 'marked'>, Sound>> = {
  cancelled: [{ wave: 'noise', pitch: 6000, slideTo: 2500, length: 0.4, gain: 0.8 }, ...CHIME],
  power: [{ wave: 'sawtooth', pitch: 180, slideTo: 900, length: 0.28, gain: 0.22 }],
  boardWon: run([392, 494, 587, 784], 0.06, 0.3),
  boardDrawn: run([330, 330], 0.12, 0.18),
  hurt: [
    { wave: 'sine', pitch: 150, slideTo: 40, length: 0.3, gain: 1 },
    { wave: 'noise', pitch: 700, slideTo: 200, length: 0.14, gain: 1 },
  ],
  removed: [{ wave: 'noise', pitch: 1800, slideTo: 250, length: 0.25, gain: 0.8 }],
  moved: [{ wave: 'triangle', pitch: 300, slideTo: 620, length: 0.2, gain: 0.4 }],
  bountySet: CHIME,
  warded: run([523, 659, 784], 0.02, 0.5),
  anchored: [{ wave: 'square', pitch: 110, slideTo: 70, length: 0.25, gain: 0.3 }],
  disarmed: run([620, 440, 310], 0.07, 0.14),
  sent: [],
};

export const PICK_CARD: Sound = [
  { wave: 'noise', pitch: 1500, slideTo: 4200, length: 0.12, gain: 0.5 },
];

const FINAL_BELL = [0, 0.2, 0.4].flatMap(bell);
const DEFEAT = run([392, 349, 311, 233], 0.15, 0.6);
const VICTORY = run([523, 659, 784, 1047], 0.15, 0.6);

const EVENT_GAP = 0.13;

export function soundMove(events: readonly Event[]): void {
  for (const [index, event] of events.entries()) {
    const sound = event.type === 'marked' ? MARKS[event.seat] : BY_EVENT[event.type];
    playSound(sound, index * EVENT_GAP);
  }
}

export function soundEnding(lost: boolean): void {
  playSound(FINAL_BELL, 0.6);
  playSound(lost ? DEFEAT : VICTORY, 1.5);
}
