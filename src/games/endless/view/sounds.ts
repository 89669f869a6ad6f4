// Soft bells on a pentatonic scale, so that any order of moves makes a tune.
import { playSound, type Sound } from '../../../ui/index.ts';
import type { Event } from '../rules/play.ts';

const SCALE = [262, 294, 330, 392, 440, 523, 587, 659, 784, 880];

const bell = (note: number, start = 0, gain = 0.22): Sound => [
  { wave: 'sine', pitch: SCALE[note], start, length: 1.1, gain },
  { wave: 'sine', pitch: SCALE[note] * 3, start, length: 0.25, gain: gain / 6 },
];

export const HOVER: Sound = [{ wave: 'sine', pitch: 196, length: 0.05, gain: 0.05 }];
export const GRIP = bell(5, 0, 0.1);

const MARKS = SCALE.map((_, note): Sound => [
  { wave: 'triangle', pitch: 150, slideTo: 90, length: 0.1, gain: 0.25 },
  ...bell(note),
]);
const GROWTH = SCALE.flatMap((_, note) => bell(note, 0.5 + note * 0.1, 0.1));
const CLAIMS = [0, 1].map((seat) =>
  [5, 7, 8].flatMap((note, index) => bell(note - seat * 2, index * 0.08)),
);
const MISCLAIM: Sound = [{ wave: 'triangle', pitch: 220, slideTo: 130, length: 0.4, gain: 0.3 }];

function soundOf(event: Event): Sound {
  switch (event.type) {
    case 'marked':
      return MARKS[(event.tile % 4) + event.seat * 2];
    case 'grew':
      return GROWTH;
    case 'claimed':
    case 'held':
      return CLAIMS[event.seat];
    case 'misclaimed':
      return MISCLAIM;
  }
}

export function playEvents(events: readonly Event[]): void {
  events.forEach((event, index) => playSound(soundOf(event), index * 0.15));
}
