import { judge } from './deduce.ts';
import { doorText, roomName, sourceName, tuneText } from './names.ts';
import { plainText } from './rich-text.ts';
import type { View } from './view.ts';
import { speech } from './wording.ts';

const LOOKS = { clear: '', dizzy: ' (dizzy)', bucket: ' (in a bucket)' };

/** Each room from the left, with its doors from the left and the clues heard in it. */
export function describeRooms({ floor, lines, tunes }: View): string[] {
  const { dizzy } = judge(floor, lines);
  return Array.from({ length: floor.rooms }, (_, room) => [
    `${roomName(floor, room)}: ${floor.doors
      .filter((door) => door.room === room)
      .map(doorText)
      .join(' | ')}`,
    ...floor.sources.flatMap((source, index) => {
      if (source.room !== room) return [];
      const tune = tunes[index].length > 0 ? [`[${tuneText(floor, tunes[index])}]`] : [];
      const said = [...tune, ...speech(floor, index, lines[index], dizzy[index]).map(plainText)];
      const name = sourceName(floor, index) + (source.type === 'speaker' ? LOOKS[source.look] : '');
      return `  ${name}: ${said.join(' ') || '(not heard yet)'}`;
    }),
  ]).flat();
}

export function describe(view: View): string {
  const { index, phase, lives } = view.climb;
  return [`Puzzle ${index + 1}, ${phase}. Lives: ${lives}.`, ...describeRooms(view)].join('\n');
}
