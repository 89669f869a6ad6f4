import { isAboutDoors, type Line } from './claims.ts';
import { opposite } from './colours.ts';
import { deduce, stepsToJudge, type Heard } from './deduce.ts';
import { allDoors, doorsIn, mirror, type DoorSet, type Floor } from './floor.ts';
import { doorList, mention, roomName, sourceName, tuneText } from './names.ts';
import { tagged } from './rich-text.ts';
import { meaning, quote } from './wording.ts';

/** One step of Angelo's explanation, in rich text. */
export interface Step {
  readonly source?: number;
  /** The clue that it rests on. */
  readonly clue?: string;
  readonly reason: string;
  /** The doors that may be safe after it. */
  readonly left: DoorSet;
}

/** How a line is turned into the truth. */
export function interpret(floor: Floor, source: number, line: Line, dizzy: boolean): string {
  const traits = isAboutDoors(line.claim) ? line.claim.traits : [];
  const swaps = traits.flatMap((trait) =>
    trait.type === 'colour'
      ? `${tagged('hue', trait.said)} means ${tagged('hue', opposite(trait.said))}`
      : [],
  );
  const name = sourceName(floor, source);
  const nature = dizzy ? `${name} is dizzy, so the lie comes out true` : `${name} lies`;
  const colours = swaps.length > 0 ? `${dizzy ? ', but' : ', and'} ${swaps.join(', as ')}` : '';
  const company = new Set(traits.flatMap((trait) => (trait.type === 'with' ? trait.source : [])));
  const rooms = [...company].map(
    (other) =>
      ` ${sourceName(floor, other)} is in the ${roomName(floor, floor.sources[other].room)}.`,
  );
  return `${nature}${colours}. In truth, ${meaning(floor, line, dizzy)}.${rooms.join('')}`;
}

export function explain(floor: Floor, heard: Heard, tunes: readonly (readonly number[])[]): Step[] {
  const deduction = deduce(floor, heard);
  const { dizzy, doorSteps } = deduction;
  const speakerSteps = stepsToJudge(
    deduction,
    doorSteps.map(({ source }) => source),
  );
  let left = allDoors(floor);
  const steps: Step[] = [];
  const read = (source: number, line: Line, result: string) => {
    const mistaken = dizzy[source] === true;
    const reason = `${interpret(floor, source, line, mistaken)}${result}`;
    steps.push({ source, clue: quote(floor, source, line, mistaken), reason, left });
  };
  for (const [source, tune] of tunes.entries()) {
    if (tune.length === 0) continue;
    const reason = `High means low, so ${mention(floor, source)} is answered by ${tuneText(floor, mirror(floor, tune))}.`;
    steps.push({ source, clue: `It plays ${tuneText(floor, tune)}.`, reason, left });
  }
  for (const { source, line, about } of speakerSteps) {
    const verdict = ` So ${sourceName(floor, about)} ${dizzy[about] ? 'is' : 'is not'} dizzy.`;
    read(source, line, line.claim.type === 'alike' ? verdict : '');
  }
  for (const { source, line, allows } of doorSteps) {
    const out = doorsIn(floor, left & ~allows);
    left &= allows;
    read(source, line, ` That rules out ${doorList(floor, out)}.`);
  }
  return [...steps, { reason: `Only ${doorList(floor, doorsIn(floor, left))} is left.`, left }];
}
