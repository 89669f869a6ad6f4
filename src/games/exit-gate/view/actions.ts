import type { Action } from '../../../ui/index.ts';
import { PIECES } from '../rules/compass.ts';

const action = (id: string, label: string, key: string, ...buttons: number[]): Action => ({
  id: `exit-gate.${id}`,
  label,
  keys: [key],
  buttons,
});

export const PIECE_ACTIONS = PIECES.map((letter, piece) =>
  action(`piece${letter}`, `Call out piece ${letter}`, String(piece + 1)),
);
export const PREVIOUS_PIECE = action('previousPiece', 'Previous piece', 'q', 4);
export const NEXT_PIECE = action('nextPiece', 'Next piece', 'e', 5);
export const WALK_ON = action('walk', 'Walk to the next free place', 'f', 2);
export const CALLS = action('calls', 'More call-outs', 'c', 10);
export const ZOOM = action('zoom', 'Zoom the maze', 'x', 11);
export const PASS = action('pass', 'Pass the turn', 'p');

export const OWN_ACTIONS = [
  ...PIECE_ACTIONS,
  PREVIOUS_PIECE,
  NEXT_PIECE,
  WALK_ON,
  CALLS,
  ZOOM,
  PASS,
];
