// The solver. It reasons only from a floor and the lines that have been heard, as a player does.
import { doorsFitting, isAboutDoors, turned, type Line } from './claims.ts';
import { allDoors, type DoorSet, type Floor } from './floor.ts';

/** By source. A source that has not been heard has no lines. */
export type Heard = readonly (readonly Line[])[];

interface Reading {
  readonly source: number;
  readonly line: Line;
}

export interface SpeakerStep extends Reading {
  readonly about: number;
}

export interface DoorStep extends Reading {
  /** The doors that this line allows. */
  readonly allows: DoorSet;
}

export interface Judgement {
  /** By source: whether it is mistaken, or `undefined` if that is not known yet. */
  readonly dizzy: readonly (boolean | undefined)[];
  readonly speakerSteps: readonly SpeakerStep[];
}

export interface Deduction extends Judgement {
  /** The fewest lines that rule out as much as all of them do. */
  readonly doorSteps: readonly DoorStep[];
  /** The doors that may still be safe. */
  readonly left: DoorSet;
}

const readingsOf = (heard: Heard): Reading[] =>
  heard.flatMap((lines, source) => lines.map((line) => ({ source, line })));

/** Works out who is dizzy, from looks and then from what the others say. */
export function judge(floor: Floor, heard: Heard): Judgement {
  const dizzy = floor.sources.map((one) => {
    if (one.type !== 'speaker') return false;
    return one.look === 'bucket' ? undefined : one.look === 'dizzy';
  });
  const speakerSteps: SpeakerStep[] = [];
  for (let before = -1; before < speakerSteps.length;) {
    before = speakerSteps.length;
    for (const { source, line } of readingsOf(heard)) {
      const { claim } = line;
      const witness = dizzy[source];
      if (isAboutDoors(claim) || witness === undefined || dizzy[claim.source] !== undefined)
        continue;
      const model = claim.type === 'alike' ? dizzy[claim.other] : true;
      if (model === undefined) continue;
      dizzy[claim.source] = turned(line, witness).affirms === model;
      speakerSteps.push({ source, line, about: claim.source });
    }
  }
  return { dizzy, speakerSteps };
}

/** The steps that it takes to know whether these sources are dizzy, in the order of the judgement. */
export function stepsToJudge(
  { speakerSteps }: Judgement,
  sources: readonly number[],
): SpeakerStep[] {
  const needed = new Set(sources);
  for (const { source, line, about } of speakerSteps.toReversed()) {
    if (!needed.has(about)) continue;
    needed.add(source);
    if (line.claim.type === 'alike') needed.add(line.claim.other);
  }
  return speakerSteps.filter(({ about }) => needed.has(about));
}

/** The first choice of at most `count` steps that narrows `doors` down to `goal`. */
function choose(
  steps: DoorStep[],
  count: number,
  doors: DoorSet,
  goal: DoorSet,
): DoorStep[] | undefined {
  if (doors === goal) return [];
  for (let index = 0; index < steps.length && count > 0; index++) {
    const narrowed = doors & steps[index].allows;
    const rest = narrowed !== doors && choose(steps.slice(index + 1), count - 1, narrowed, goal);
    if (rest) return [steps[index], ...rest];
  }
  return undefined;
}

export function deduce(floor: Floor, heard: Heard): Deduction {
  const judgement = judge(floor, heard);
  const all = allDoors(floor);
  const steps = readingsOf(heard).flatMap(({ source, line }): DoorStep[] => {
    const dizzy = judgement.dizzy[source];
    if (!isAboutDoors(line.claim) || dizzy === undefined) return [];
    const fitting = doorsFitting(floor, line.claim);
    return [{ source, line, allows: turned(line, dizzy).affirms ? fitting : all & ~fitting }];
  });
  const left = steps.reduce((doors, { allows }) => doors & allows, all);
  for (let count = 0; ; count++) {
    const doorSteps = choose(steps, count, all, left);
    if (doorSteps) return { ...judgement, doorSteps, left };
  }
}
