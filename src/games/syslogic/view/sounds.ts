import { playSound, type Sound } from '../../../ui/index.ts';

const chime = (pitches: readonly number[], gap: number, gain = 0.35): Sound =>
  pitches.map((pitch, index) => ({
    wave: 'triangle',
    pitch,
    start: index * gap,
    length: gap * 2.5,
    gain,
  }));

const knock = (pitch: number, slideTo: number, gain = 0.5): Sound => [
  { wave: 'sine', pitch, slideTo, length: 0.12, gain },
];

const SOUNDS: Partial<Record<string, Sound>> = {
  'player.open': chime([392, 523], 0.07),
  'player.put': knock(320, 140),
  'player.move': knock(320, 140),
  'player.turn': knock(420, 560),
  'player.take': knock(260, 620),
  'player.cut': [{ wave: 'noise', pitch: 3200, length: 0.07, gain: 0.5 }],
  'player.wire': chime([659, 880], 0.06),
  'player.try': chime([392, 392, 587], 0.09),
  'quest.done': chime([523, 659, 784, 1047, 784, 1047, 1319], 0.11),
  'quest.failed': chime([392, 349, 294], 0.16),
  refused: chime([196, 165], 0.08),
  bump: knock(110, 60, 0.25),
  crumb: knock(700, 1200, 0.08),
};

export function playEvents(events: readonly string[]): void {
  for (const event of new Set(events)) {
    const sound = SOUNDS[event];
    if (sound) playSound(sound);
  }
}
