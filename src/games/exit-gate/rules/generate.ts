import type { Rng } from '../../../engine/index.ts';
import { FOUR } from './compass.ts';
import { containerOf, endPoints, type Kit, type Maze, type Size } from './maze.ts';
import type { GateSpec } from './options.ts';
import { SIDE } from './prefab.ts';

/** Solution's secrets. */
export interface Answer {
  /** By piece: the corner whose end point needs it. */
  readonly goals: readonly number[];
  /** The live containers, in rising order. */
  readonly hazards: readonly number[];
  /** The pieces in the order in which they must arrive, if there is one. */
  readonly order: readonly number[] | null;
}

export interface Gate {
  readonly maze: Maze;
  /** By piece: its first cell. */
  readonly starts: readonly number[];
  readonly answer: Answer;
}

export function generateGate(kit: Kit, spec: GateSpec, rng: Rng): Gate {
  const { width, height } = spec;
  const ends = endPoints(spec);
  const corners = ends.map((cell) => containerOf(spec, cell));
  const containers = Array.from({ length: width * height }, (_, container) => {
    const corner = corners.indexOf(container);
    return corner >= 0 ? corner : corners.length + rng.int(kit.length - corners.length);
  });
  const hazards = placeHazards(spec, corners, rng);
  const starts: number[] = [];
  while (starts.length < FOUR.length) {
    const cell = rng.int(width * height * SIDE * SIDE);
    const taken = starts.includes(cell) || ends.includes(cell);
    if (!taken && !hazards.includes(containerOf(spec, cell))) starts.push(cell);
  }
  const goals = rng.shuffle([...FOUR]);
  const order = spec.ordered ? rng.shuffle([...FOUR]) : null;
  return { maze: { width, height, containers }, starts, answer: { goals, hazards, order } };
}

/** As many as asked for and fit. No two touch, even at a corner, so they can't wall anything off. */
function placeHazards(spec: GateSpec, corners: readonly number[], rng: Rng): number[] {
  if (spec.hazards === 0) return [];
  const hazards: number[] = [];
  for (const container of rng.shuffle(
    Array.from({ length: spec.width * spec.height }, (_, index) => index),
  )) {
    if (hazards.length === spec.hazards) break;
    if (!corners.includes(container) && !hazards.some((other) => touch(spec, container, other)))
      hazards.push(container);
  }
  return hazards.sort((a, b) => a - b);
}

function touch({ width }: Size, first: number, second: number): boolean {
  const across = Math.abs((first % width) - (second % width));
  const down = Math.abs(Math.floor(first / width) - Math.floor(second / width));
  return across <= 1 && down <= 1;
}
