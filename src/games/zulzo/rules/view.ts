import { cloneData, type Rng } from '../../../engine/index.ts';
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

export function viewOf({ puzzle, climb }: State): View {
  const { floor } = puzzle;
  const over = climb.phase !== 'seeking';
  return {
    floor,
    climb,
    lines: climb.visits.map(({ heard, answered }, source) => {
      const told = floor.sources[source].type === 'pad' ? answered : heard;
      return over || told ? puzzle.lines[source] : [];
    }),
    tunes: climb.visits.map(({ heard }, source) => (over || heard ? puzzle.tunes[source] : [])),
    safe: over ? puzzle.safe : null,
  };
}

/** The safe door is any that the clues so far allow. Those not yet asked have nothing to say. */
export function sample(view: View, rng: Rng): State {
  const { floor, climb, lines, tunes, safe } = cloneData(view);
  const possible = doorsIn(floor, deduce(floor, lines).left & ~climb.sprung);
  return {
    seed: `${rng.bits()}`,
    climb,
    puzzle: {
      floor,
      lines,
      safe: safe ?? rng.pick(possible),
      tunes: floor.sources.map((one, source) =>
        one.type === 'pad' && tunes[source].length === 0
          ? composeTune(floor, one.length, rng)
          : tunes[source],
      ),
    },
  };
}
