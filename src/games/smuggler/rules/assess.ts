import { solve, type Analysis, type SolverSettings } from '../../../ai/index.ts';
import { fly } from './flight.ts';
import { whyIllegal } from './legal.ts';
import type { Level } from './level.ts';
import { elementsOf, type Element } from './mechanics.ts';
import { LIFT_OFF, type Move } from './move.ts';
import { rulesOf, startOf } from './rules.ts';
import { worldOf } from './world.ts';

export function solveLevel(level: Level, settings?: SolverSettings): Analysis<Move> {
  return solve(rulesOf(level), startOf(worldOf(level)), settings);
}

/**
 * The elements of a solved level that could go: without one, the shortest solutions are as long
 * and as many as before, and the one that was found still wins.
 */
export function idleElements(level: Level, solved: Analysis<Move>, maxStates: number): Element[] {
  if (!solved.solvable || solved.solutions === null) return [];
  return elementsOf(level).filter(({ without }) => {
    const simpler = without();
    const { length, solutions } = solveLevel(simpler, { maxStates, survey: false });
    return length === solved.length && solutions === solved.solutions && wins(simpler, solved);
  });
}

function wins(level: Level, { moves }: Analysis<Move>): boolean {
  const world = worldOf(level);
  const state = startOf(world);
  return moves.every(({ move }) => {
    if (whyIllegal(world, state, move) !== undefined) return false;
    if (move !== LIFT_OFF) fly(world, state, move);
    return !state.defeat;
  });
}
