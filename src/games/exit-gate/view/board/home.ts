import { piecesToMove } from '../../rules/errands.ts';
import type { Heard } from '../../rules/heard.ts';
import { endPoints } from '../../rules/maze.ts';
import type { BoardPanel } from '../../rules/view.ts';

export type Standing = Pick<BoardPanel, 'maze' | 'starts' | 'pieces' | 'arrivals'>;

/** By piece: whether it stands on the corner that was called for it, truly or not. */
export function whoIsOnCorner(
  { maze, pieces }: Standing,
  { goals }: Pick<Heard, 'goals'>,
): boolean[] {
  const ends = endPoints(maze);
  return pieces.map((cell, piece) => ends.indexOf(cell) === goals[piece]);
}

/** By piece: whether it is done, by what was called. In an order, one that came too early is not. */
export function whoIsHome(board: Standing, heard: Pick<Heard, 'goals' | 'order'>): boolean[] {
  const onCorner = whoIsOnCorner(board, heard);
  const { goals, order } = heard;
  const answer = { goals: goals.map((corner) => corner ?? -1), hazards: [], order };
  const waiting = piecesToMove({ ...board, answer }, board);
  return onCorner.map((isThere, piece) => isThere && !waiting.includes(piece));
}
