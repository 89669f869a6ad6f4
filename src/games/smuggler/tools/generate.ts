import { Rng } from '../../../engine/index.ts';
import { idleElements, solveLevel } from '../rules/assess.ts';
import { firstFault } from '../rules/faults.ts';
import { LIMITS, type Level } from '../rules/level.ts';
import { mechanicsOf, type Mechanic } from '../rules/mechanics.ts';
import { sketch, withNeeds } from './sketch.ts';

export const LENGTHS = { min: 3, max: 25 } as const;

/** The search ends after this many sketches, or when solving them has met this many states. */
const BUDGET = { sketches: 30_000, states: 600_000, statesEach: 3000 };

export interface Order {
  readonly mechanics: readonly Mechanic[];
  /** Flights in a shortest solution. */
  readonly length: number;
  readonly seed: string;
}

export interface Generated {
  /** It has every mechanic that was ordered, and nothing in it is idle. */
  readonly level: Level | undefined;
  /** Whether its par is the length that was ordered. If not, it is the nearest that was found. */
  readonly exact: boolean;
  readonly sketches: number;
}

/** The same order gives the same level. */
export function generate({ mechanics, length, seed }: Order): Generated {
  const rng = new Rng(seed);
  const wanted = withNeeds(mechanics);
  const tried = new Set<string>();
  let nearest: Level | undefined;
  let miss = Infinity;
  let sketches = 0;
  for (
    let states = 0;
    miss > 0 && sketches < BUDGET.sketches && states < BUDGET.states;
    sketches++
  ) {
    const level = sketch(wanted, length, rng);
    const text = JSON.stringify(level, (key, value: unknown) =>
      key === 'look' ? undefined : value,
    );
    if (tried.has(text) || firstFault(level)) continue;
    tried.add(text);
    const solved = solveLevel(level, { maxStates: BUDGET.statesEach, survey: false });
    states += solved.states ?? 0;
    if (!solved.solvable || solved.solutions === null) continue;
    if (Math.abs(solved.length - length) >= miss) continue;
    const present = mechanicsOf(level);
    if (!mechanics.every((mechanic) => present.includes(mechanic))) continue;
    states += (solved.states ?? 0) * present.length;
    if (idleElements(level, solved, BUDGET.statesEach).length > 0) continue;
    miss = Math.abs(solved.length - length);
    nearest = { ...level, name: `Odd job ${seed}`.slice(0, LIMITS.title), par: solved.length };
  }
  return { level: nearest, exact: miss === 0, sketches };
}
