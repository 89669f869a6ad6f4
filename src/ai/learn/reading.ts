// What the learner is shown: views and moves as they are, or as the rules' `features` give them.
import type { Rules } from '../../engine/rules.ts';

export function viewToRead({ features }: Rules, view: unknown): unknown {
  return features ? features.view(view) : view;
}

export function movesToRead({ features }: Rules, moves: readonly unknown[]): readonly unknown[] {
  return features ? moves.map((move) => features.move(move)) : moves;
}
