// Why a draft can't be played, in the editor's words.
import { faultsOf, type Fault } from '../../rules/faults.ts';
import { LIMITS, type Level } from '../../rules/level.ts';
import { capital } from '../../rules/wording.ts';

export interface Problem {
  /** The part of the form that shows it: `ship`, `zones.0`, `conflicts.2`. */
  readonly place: string;
  readonly text: string;
}

function inFormWords(level: Level, { path, message }: Fault): string {
  const [part, index, field] = path;
  if (part === 'ship' && index === 'minLoad') {
    return `Least load is more than Capacity, which is ${level.ship.capacity}.`;
  }
  if (part === 'ship' && index === 'capacity') {
    return `Capacity is too high for this much cargo: it allows over ${LIMITS.loads.toLocaleString('en')} different loads.`;
  }
  if (part === 'zones' && field === 'cargo') {
    return message.replace(
      /^conflict at the start\. (.*)\.$/s,
      'Trouble before the first flight. $1.',
    );
  }
  if (part === 'zones' && field === 'slots') {
    const { id, name } = level.zones[Number(index)];
    return `Slots at ${name || capital(id)}: ${message}.`;
  }
  if (part === 'conflicts' && field === undefined) {
    return `Conflict ${Number(index) + 1} needs two different kinds of cargo.`;
  }
  return `${capital(message)}.`;
}

export function problemsOf(level: Level): Problem[] {
  return faultsOf(level).map((fault) => {
    const [part, index] = fault.path;
    const place = typeof index === 'number' ? `${part}.${index}` : String(part);
    return { place, text: inFormWords(level, fault) };
  });
}
