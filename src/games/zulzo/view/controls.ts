import type { Move } from '../rules/move.ts';
import type { View } from '../rules/view.ts';

/** What a part of the screen needs in order to offer moves. */
export interface Controls {
  readonly view: View;
  readonly play: (move: Move) => void;
  readonly may: (move: Move) => boolean;
}
