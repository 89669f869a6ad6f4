// What screen readers are told.
import { pitchName, sourceName } from '../rules/names.ts';
import type { Event } from '../rules/play.ts';
import { plainText } from '../rules/rich-text.ts';
import type { View } from '../rules/view.ts';
import { speech } from '../rules/wording.ts';

export function narrate(event: Event, { floor, lines, climb }: View): string {
  const said = (source: number) =>
    `${sourceName(floor, source)}: ${plainText(speech(floor, source, lines[source]).join(' ')) || 'a tune.'}`;
  switch (event.type) {
    case 'heard':
      return said(event.source);
    case 'note':
      return pitchName(floor, event.pitch);
    case 'ticked':
      return `${sourceName(floor, event.source)} ${climb.visits[event.source].ticked ? 'ticked off' : 'unticked'}.`;
    case 'erased':
      return 'Note erased.';
    case 'answered':
      return `Answered. ${said(event.source)}`;
    case 'discord':
      return `That was the wrong tune. Lives left: ${climb.lives}.`;
    case 'trap':
      return `Door ${floor.doors[event.door].number} is a trap. Lives left: ${climb.lives}.`;
    case 'solved':
      return `Door ${floor.doors[event.door].number} is safe.`;
    case 'chalked':
      return `Door ${floor.doors[event.door].number} ${climb.chalked & (1 << event.door) ? 'crossed out' : 'wiped clean'}.`;
    case 'cleared':
      return 'The log is cleared.';
    case 'fell':
      return 'You fall.';
    case 'entered':
      return `Floor ${climb.index + 1}: ${floor.doors.length} doors.`;
  }
}
