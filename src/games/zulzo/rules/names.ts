import words from '../content/words.json' with { type: 'json' };
import type { Door, Floor } from './floor.ts';

const PITCH_NAMES = [
  ['low', 'high'],
  ['low', 'middle', 'high'],
  ['lowest', 'low', 'high', 'highest'],
];

export const AREAS = words.areas;

export const roomName = ({ area }: Floor, room: number) => AREAS[area].rooms[room];

export const pitchName = ({ pitches }: Floor, pitch: number) => PITCH_NAMES[pitches - 2][pitch];

export function tuneText(floor: Floor, tune: readonly number[]): string {
  return tune.map((pitch) => pitchName(floor, pitch)).join(', ');
}

/** "Grub", or "The Larder wall". */
export function sourceName(floor: Floor, index: number): string {
  const source = floor.sources[index];
  if (source.type === 'speaker') return words.cast[source.who].name;
  return `The ${roomName(floor, source.room)} ${source.type}`;
}

/** The name as it stands in the middle of a sentence. */
export function mention(floor: Floor, index: number): string {
  return sourceName(floor, index).replace(/^The /, 'the ');
}

export function doorText({ number, kind, colour }: Door): string {
  return [`Door ${number}`, kind, colour].filter(Boolean).join(', ');
}

/** "door 2", or "doors 1, 2 and 5". */
export function doorList(floor: Floor, positions: readonly number[]): string {
  const numbers = positions.map((door) => floor.doors[door].number).sort((a, b) => a - b);
  const last = numbers.pop();
  return numbers.length > 0 ? `doors ${numbers.join(', ')} and ${last}` : `door ${last}`;
}
