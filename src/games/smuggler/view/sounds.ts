import { motionIsReduced, playSound, type Sound, type Voice } from '../../../ui/index.ts';
import type { Event } from '../rules/rules.ts';
import type { Trouble } from '../rules/state.ts';

/** As `--smuggler-flight` in the styles. */
const FLIGHT_SECONDS = 0.7;

function tune(wave: Voice['wave'], pitches: readonly number[], gap: number, gain = 0.3): Voice[] {
  return pitches.map((pitch, index) => ({
    wave,
    pitch,
    start: index * gap,
    length: gap * 2,
    gain,
  }));
}

const FLIGHT: Sound = [
  { wave: 'noise', pitch: 300, slideTo: 1500, length: FLIGHT_SECONDS, gain: 0.5 },
  { wave: 'sine', pitch: 200, slideTo: 520, length: FLIGHT_SECONDS, gain: 0.3 },
];
const LANDING: Sound = [{ wave: 'sine', pitch: 160, slideTo: 70, length: 0.16, gain: 0.6 }];
const LIFT_OFF: Sound = [
  { wave: 'noise', pitch: 200, slideTo: 3000, length: 1.3, gain: 0.6 },
  ...tune('triangle', [392, 494, 587, 784, 740, 784, 988], 0.13, 0.4),
];
const CHOMP: Sound = [
  ...tune('noise', [900, 700, 500], 0.11, 0.8),
  { wave: 'sawtooth', pitch: 130, slideTo: 60, start: 0.45, length: 0.35, gain: 0.3 },
];
const SIREN = tune('square', [880, 660, 880, 660, 880, 660], 0.14, 0.16);
const SIGH = tune('triangle', [440, 415, 392, 330], 0.2);

const DEFEATS: Readonly<Record<Trouble['kind'], Sound>> = {
  eaten: CHOMP,
  outnumbered: CHOMP,
  lonely: SIGH,
  stranded: SIGH,
  caught: SIREN,
  betrayed: SIREN,
};

export function playEvents(events: readonly Event[]): void {
  const arrival = motionIsReduced() ? 0 : FLIGHT_SECONDS;
  for (const event of events) {
    if (event.type === 'defeat') playSound(DEFEATS[event.cause], arrival);
    else if (event.type === 'lift-off') playSound(LIFT_OFF);
    else {
      playSound(FLIGHT);
      playSound(LANDING, arrival);
    }
  }
}

/** Each cargo type has a voice, which rises as it boards and falls as it leaves. */
const CHIRPS = Array.from({ length: 12 }, (_, type) => {
  const pitch = 300 + ((type * 137) % 400);
  const slide = (ratio: number): Sound => [
    { wave: 'triangle', pitch, slideTo: pitch * ratio, length: 0.12, gain: 0.45 },
  ];
  return { boards: slide(1.7), leaves: slide(0.6) };
});

export function chirp(type: number, boarding: boolean): void {
  const { boards, leaves } = CHIRPS[type % CHIRPS.length];
  playSound(boarding ? boards : leaves);
}
