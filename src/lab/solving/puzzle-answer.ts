import { solve, type Analysis, type SolverSettings } from '../../ai/exact/puzzles/solver.ts';
import type { Match } from '../../engine/match.ts';
import { scoredSeats } from '../../engine/turns.ts';

export interface PuzzleAnswer extends Omit<Analysis<unknown>, 'moves'> {
  readonly moves: string[];
  readonly seed: string;
  /** Every scored seat's 1 if it can be won. A puzzle that can't has no one score. */
  readonly values: (number | null)[] | null;
  readonly exact: boolean;
  readonly method: 'a-star' | 'breadth-first' | 'own';
}

/** Solves a puzzle, and plays the line into the match. */
export function solvePuzzle(match: Match, settings: SolverSettings): PuzzleAnswer {
  const { rules, seed, position } = match;
  const { moves: line, ...analysis } = match.guard('puzzle.solve', () =>
    solve(rules, match.copyState(), settings),
  );
  const { solvable } = analysis;
  const scored = scoredSeats(rules);
  // No line is reported before the rules have accepted it.
  match.guard('puzzle.solve', () => {
    const legal = line.every(({ seat, move }) => match.play(seat, move).ok);
    const won = scored.every((seat) => match.outcome?.scores[seat] === 1);
    if (solvable && !(legal && won))
      throw new Error(`its line ${legal ? 'does not win' : 'has an illegal move'}`);
  });
  const isGuided = rules.puzzle?.estimate && settings.method !== 'breadth-first';
  // A solver that is shown the secrets or the dice finds a line, which is not what a player can count on.
  const isCertain = !rules.chance && !rules.hidden;
  const wins = Array.from({ length: rules.seats }, (_, seat) => (scored.includes(seat) ? 1 : null));
  return {
    ...{ ...analysis, moves: match.turns.slice(position), seed },
    values: solvable && isCertain ? wins : null,
    exact: solvable !== null && isCertain,
    method: rules.puzzle?.solve ? 'own' : isGuided ? 'a-star' : 'breadth-first',
  };
}

export function puzzleLines(answer: PuzzleAnswer): string[] {
  return [...(answer.explanation ?? []), verdict(answer), ...counts(answer)];
}

function verdict({ solvable, optimal, length, moves, seed }: PuzzleAnswer): string {
  if (solvable === null) return 'Not known: the solver hit its limit.';
  if (!solvable) return 'There is no solution.';
  return `${optimal ? 'A shortest' : 'A'} solution, of length ${length}, for seed ${seed}:\n${moves.join(' ')}`;
}

function counts({ solutions, states, deadEnds, defeats }: PuzzleAnswer): string[] {
  const figures = {
    'Shortest solutions': solutions,
    [deadEnds === null ? 'States seen' : 'States']: states,
    'Dead ends': deadEnds,
    'Losing moves': defeats,
  };
  return Object.entries(figures).flatMap(([label, count]) => {
    if (count === null) return [];
    const exact = Number.isSafeInteger(count);
    return `${label}: ${exact ? count.toLocaleString('en') : `about ${count.toPrecision(3)}`}`;
  });
}
