import type { Solution } from '../../../engine/index.ts';
import { describeRooms } from './describe.ts';
import { explain } from './explain.ts';
import type { Move } from './move.ts';
import { sourceName } from './names.ts';
import type { Options } from './options.ts';
import { play } from './play.ts';
import { advise } from './reasoner.ts';
import { plainText } from './rich-text.ts';
import { isOver, type State } from './state.ts';
import { viewOf, type View } from './view.ts';

function account(view: View, door: number): string[] {
  const { floor, lines, tunes, climb } = view;
  const steps = explain(floor, lines, tunes).map(({ source, clue, reason }, index) => {
    const heard = source === undefined ? '' : `${sourceName(floor, source)}: “${clue}” `;
    return `  ${index + 1}. ${plainText(heard + reason)}`;
  });
  return [
    `Puzzle ${climb.index + 1}`,
    ...describeRooms(view),
    `Answer: door ${door}`,
    'Deduction:',
    ...steps,
    '',
  ];
}

/** Plays as the reasoner does, from what can be observed, and tells how each puzzle went. */
export function solve(options: Options, state: State): Solution<Move> {
  const { endless, puzzles } = options.level;
  const moves: { seat: number; move: Move }[] = [];
  const explanation: string[] = [];
  while (!isOver(options, state.climb) && state.climb.index < puzzles.length) {
    const view = viewOf(state);
    const { move } = advise(view);
    if (move.type === 'open') explanation.push(...account(view, move.door));
    play(options, state, move);
    moves.push({ seat: 0, move });
  }
  if (!endless) return { solvable: true, optimal: false, length: moves.length, moves, explanation };
  explanation.push('An endless level has no top, so no line wins it.');
  return { solvable: false, optimal: false, length: 0, moves: [], explanation };
}
