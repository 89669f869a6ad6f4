import { FOUR, type Direction } from './compass.ts';
import type { Gate } from './generate.ts';
import { endPoints, shortestWay, stepperFor, type Kit } from './maze.ts';

/** Where the pieces stand. */
export interface Standing {
  readonly pieces: readonly number[];
  readonly arrivals: readonly number[];
}

/** The pieces that have yet to arrive, in an order that will do. With none left, the gate opens. */
export function piecesToMove({ maze, answer }: Gate, { pieces, arrivals }: Standing): number[] {
  const ends = endPoints(maze);
  const isHome = (piece: number) => pieces[piece] === ends[answer.goals[piece]];
  const { order } = answer;
  if (!order) return FOUR.filter((piece) => !isHome(piece));
  // A piece that came too early must step off and arrive again, and so must all after it.
  const firstWrong = order.findIndex(
    (piece, place) =>
      !isHome(piece) || (place > 0 && arrivals.indexOf(piece) < arrivals.indexOf(order[place - 1])),
  );
  return firstWrong < 0 ? [] : order.slice(firstWrong);
}

/** The fewest presses that make a piece arrive at its end point from a cell. */
export function wayHome(
  kit: Kit,
  { maze, starts, answer }: Gate,
  piece: number,
  from: number,
): Direction[] | undefined {
  const stepper = stepperFor(kit, maze, answer.hazards, starts[piece]);
  return shortestWay(stepper, from, endPoints(maze)[answer.goals[piece]]);
}

/** `wayHome` at a real gate, where there always is one. */
export function sureWayHome(kit: Kit, gate: Gate, piece: number, from: number): Direction[] {
  const way = wayHome(kit, gate, piece, from);
  if (!way) throw new Error('A piece has no way to its end point.');
  return way;
}

/** Pieces don't block each other, so par is the sum of their shortest ways. */
export function parOf(kit: Kit, gate: Gate): number {
  return gate.starts.reduce(
    (sum, start, piece) => sum + sureWayHome(kit, gate, piece, start).length,
    0,
  );
}

/**
 * How far along its called cells a piece is, or -1 if it is not where its steps should have led.
 * A way may cross itself, as one off a corner and back does, and a call into a wall leads nowhere.
 */
export function placeOnWay(cells: readonly number[], driven: number, cell: number): number {
  let place = cells.indexOf(cell, driven);
  while (place >= 0 && cells[place + 1] === cell) place++;
  return place;
}
