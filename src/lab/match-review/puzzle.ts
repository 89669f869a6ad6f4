import { solve } from '../../ai/exact/puzzles/solver.ts';
import type { Match } from '../../engine/match.ts';
import type { Solution } from '../../engine/rules.ts';
import { scoredSeats } from '../../engine/turns.ts';
import type { Mark, MatchReview } from './findings.ts';

const SOLVING = { maxStates: 300_000, survey: false };

/** Finds by the solver the move that lost a puzzle, and the one that first made it longer. */
export function* reviewPuzzle(match: Match): Generator<MatchReview> {
  const { rules, length, log } = match;
  const scored = scoredSeats(rules);
  const solutions = new Map<number, Solution<unknown>>();
  const solutionAt = (position: number) => {
    match.jump(position);
    const { outcome } = match;
    const isWon = scored.every((seat) => outcome?.scores[seat] === 1);
    const found =
      solutions.get(position) ??
      (outcome && !match.verdict
        ? { solvable: isWon, optimal: true, length: 0, moves: [] }
        : solve(rules, match.copyState(), SOLVING));
    solutions.set(position, found);
    return found;
  };
  // A solver sees every secret and every throw to come, so a player who didn't is not held to its moves.
  const isFair = !rules.hidden && !rules.chance;
  const marks: Mark[] = [];
  const mark = (kind: Mark['kind'], position: number, isProven: boolean) => {
    const next = solutionAt(position).moves.at(0);
    const better =
      next?.seat === log[position].seat && isFair ? rules.notation.format(next.move) : undefined;
    marks.push({
      kind,
      position,
      seat: log[position].seat,
      better,
      certainty: isProven ? 'proven' : 'unsure',
    });
  };
  const chances: MatchReview['chances'][number][] = [];
  const sofar = (done: number): MatchReview => {
    const isBlind = solutionAt(0).solvable === null && marks.length === 0;
    return {
      kind: 'puzzle',
      chances: [...chances],
      marks: marks.toSorted((a, b) => a.position - b.position),
      done,
      isBlind,
    };
  };

  const lost = firstOf(length, (position) => solutionAt(position).solvable === false);
  for (let position = 0; position <= length; position++) {
    const score = Number(position < lost);
    if (isFair && (score === 0 || solutionAt(lost - 1).solvable))
      chances.push({
        position,
        scores: Array.from({ length: rules.seats }, (_, seat) =>
          scored.includes(seat) ? score : null,
        ),
      });
  }
  if (lost > 0 && lost <= length) mark('lost', lost - 1, solutionAt(lost - 1).solvable === true);
  yield sofar(0.4);

  const last = isFair ? Math.min(length, lost - 1) : 0;
  const isKnown = (position: number) =>
    solutionAt(position).solvable === true && solutionAt(position).optimal;
  if (rules.puzzle?.solve) {
    // A game's own solver counts in a unit of its own, so only a move that adds to what is left is surely a detour.
    for (
      let position = 0;
      position < last && marks.every(({ kind }) => kind !== 'detour');
      position++
    ) {
      const grew =
        isKnown(position) &&
        isKnown(position + 1) &&
        solutionAt(position + 1).length > solutionAt(position).length;
      if (grew) mark('detour', position, true);
      yield sofar(0.4 + (0.6 * position) / length);
    }
  } else if (last > 0 && isKnown(0)) {
    const isLonger = (position: number) =>
      isKnown(position) &&
      position + solutionAt(position).moves.length > solutionAt(0).moves.length;
    const detour = firstOf(last, isLonger);
    if (detour <= last) mark('detour', detour - 1, isKnown(detour - 1));
  }
  yield sofar(1);
}

/** The first position up to `last` from which on a test holds, or one more than `last`. */
function firstOf(last: number, holds: (position: number) => boolean): number {
  let [low, high] = [0, last + 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
