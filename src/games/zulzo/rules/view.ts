import { cloneData, type Rng } from '../../../engine/index.ts';
import { turned, type Claim, type Line } from './claims.ts';
import { deduce, type Heard } from './deduce.ts';
import { doorsIn, type Floor } from './floor.ts';
import { composeTune } from './furnish.ts';
import type { Climb, State } from './state.ts';

/** What the climber has observed. Once a puzzle is over, that is all of it. */
export interface View {
  readonly floor: Floor;
  readonly climb: Climb;
  readonly lines: Heard;
  /** By source. Empty for all but the pads that were heard. */
  readonly tunes: readonly (readonly number[])[];
  /** The position of the safe door, once the puzzle is over. */
  readonly safe: number | null;
}

function hasTold(floor: Floor, { phase, visits }: Climb, source: number): boolean {
  const { heard, answered } = visits[source];
  return phase !== 'seeking' || (floor.sources[source].type === 'pad' ? answered : heard);
}

export function viewOf({ puzzle, climb }: State): View {
  const { floor } = puzzle;
  const over = climb.phase !== 'seeking';
  return {
    floor,
    climb,
    lines: puzzle.lines.map((lines, source) => (hasTold(floor, climb, source) ? lines : [])),
    tunes: climb.visits.map(({ heard }, source) => (over || heard ? puzzle.tunes[source] : [])),
    safe: over ? puzzle.safe : null,
  };
}

/** The safe door is any that the clues so far allow. Those not yet asked each speak of one door. */
export function sample(view: View, rng: Rng): State {
  const { floor, climb, lines, tunes, safe: shown } = cloneData(view);
  const { left, dizzy } = deduce(floor, lines);
  const safe = shown ?? rng.pick(doorsIn(floor, left & ~climb.sprung));
  const invented = (source: number): Line => {
    const door = rng.pick(floor.doors);
    const claim: Claim = { type: 'any', traits: [{ type: 'door', number: door.number }] };
    return turned({ claim, affirms: door === floor.doors[safe] }, dizzy[source] ?? false);
  };
  return {
    seed: `${rng.bits()}`,
    climb,
    puzzle: {
      floor,
      lines: lines.map((heard, source) =>
        hasTold(floor, climb, source) ? heard : [invented(source)],
      ),
      safe,
      tunes: floor.sources.map((one, source) =>
        one.type === 'pad' && tunes[source].length === 0
          ? composeTune(floor, one.length, rng)
          : tunes[source],
      ),
    },
  };
}
