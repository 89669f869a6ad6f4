import { Rng } from '../../../engine/index.ts';
import type { DoorSet, Floor } from './floor.ts';
import { generate, type Puzzle } from './generate.ts';
import { recipeAt, type Options } from './options.ts';

/** How far the climber has got with one source. */
export interface Visit {
  heard: boolean;
  /** Whether it is in the log, which can be cleared. */
  logged: boolean;
  /** Whether the climber has ticked it off there, as used. */
  ticked: boolean;
  /** For a pad: the answer so far, and whether it was accepted. */
  notes: number[];
  answered: boolean;
}

/** All that the climber has done. None of it is secret. */
export interface Climb {
  /** Which of the level's puzzles this is. */
  index: number;
  phase: 'seeking' | 'solved' | 'fallen';
  lives: number;
  /** Lives lost, and times that the level was lost, in the whole match. */
  slips: number;
  falls: number;
  visits: Visit[];
  /** The doors that proved to be traps, and those that the climber has crossed out. */
  sprung: DoorSet;
  chalked: DoorSet;
}

export interface State {
  /** Every puzzle of the match grows from it. */
  readonly seed: string;
  puzzle: Puzzle;
  climb: Climb;
}

type Tally = Pick<Climb, 'index' | 'slips' | 'falls'>;

export function enter(
  { level, lives }: Options,
  seed: string,
  { index, slips, falls }: Tally,
): State {
  const puzzle = generate(recipeAt(level, index), new Rng(`${seed}/${falls}/${index}`));
  // Walls are read on sight.
  const visits = puzzle.floor.sources.map(({ type }) => {
    return {
      heard: type === 'wall',
      logged: type === 'wall',
      ticked: false,
      notes: [],
      answered: false,
    };
  });
  return {
    seed,
    puzzle,
    climb: { index, phase: 'seeking', lives, slips, falls, visits, sprung: 0, chalked: 0 },
  };
}

export function initialState(options: Options, rng: Rng): State {
  const seed = [rng.bits(), rng.bits(), rng.bits(), rng.bits()].join();
  return enter(options, seed, { index: 0, slips: 0, falls: 0 });
}

/** The pads whose chains still hold every door shut. */
export function unanswered({ sources }: Floor, { visits }: Climb): number[] {
  return sources.flatMap(({ type }, source) =>
    type === 'pad' && !visits[source].answered ? [source] : [],
  );
}

export function isOver({ level }: Options, { phase, index }: Climb): boolean {
  if (level.endless) return phase === 'fallen';
  return phase === 'solved' && index === level.puzzles.length - 1;
}

export const puzzlesSolved = ({ phase, index }: Climb) => index + Number(phase === 'solved');
