// What `check` asks of one position. A check returns what is wrong, or nothing.
import type { Rng } from '../../engine/rng.ts';
import type { Rules, Seat, Viewer } from '../../engine/rules.ts';
import { listMoves } from '../../engine/turns.ts';

const MOVES_TRIED = 200;

export interface Position {
  readonly rules: Rules;
  /** The checks' own copy of the state. */
  readonly state: unknown;
  readonly actors: readonly Seat[];
  readonly rng: Rng;
}

export interface Check {
  readonly name: string;
  /** A costly check looks at only some positions of each game. */
  readonly costly?: boolean;
  /** What it finds may be meant, so the game goes on. */
  readonly warns?: boolean;
  run(position: Position): string | undefined;
}

export const allSeats = (rules: Rules) => Array.from({ length: rules.seats }, (_, seat) => seat);
export const allViewers = (rules: Rules): Viewer[] => [...allSeats(rules), 'spectator'];

export function firstProblem<T>(items: Iterable<T>, test: (item: T) => string | undefined) {
  for (const item of items) {
    const problem = test(item);
    if (problem !== undefined) return problem;
  }
  return undefined;
}

export function eachMove(
  { rules, state, actors }: Position,
  test: (move: unknown, seat: Seat) => string | undefined,
) {
  return firstProblem(actors, (seat) =>
    firstProblem(listMoves(rules, state, seat).slice(0, MOVES_TRIED), (move) => test(move, seat)),
  );
}
