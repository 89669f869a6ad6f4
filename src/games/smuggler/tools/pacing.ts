import { solveLevel } from '../rules/assess.ts';
import type { Level } from '../rules/level.ts';
import { mechanicsOf, type Mechanic } from '../rules/mechanics.ts';
import { fingerprinter } from './fingerprint.ts';

const MAX_STATES = 100_000;

export interface Entry {
  /** Names the row: "2-5". */
  readonly number: string;
  readonly level: Level;
}

export interface PacingRow extends Entry {
  readonly mechanics: readonly Mechanic[];
  /** The mechanics that no earlier level has. */
  readonly fresh: readonly Mechanic[];
  /** `null` if no solution was found. */
  readonly length: number | null;
  readonly solutions: number | null;
  readonly states: number | null;
  readonly deadEnds: number | null;
  readonly defeats: number | null;
  /** The numbers of the other levels that are the same puzzle. */
  readonly sameAs: readonly string[];
}

export function pacingOf(entries: readonly Entry[]): PacingRow[] {
  const prints = entries.map(({ level }) => level).map(fingerprinter());
  const met = new Set<Mechanic>();
  return entries.map(({ number, level }, index) => {
    const mechanics = mechanicsOf(level);
    const fresh = mechanics.filter((mechanic) => !met.has(mechanic));
    for (const mechanic of fresh) met.add(mechanic);
    const solved = solveLevel(level, { maxStates: MAX_STATES });
    const { solutions, states, deadEnds, defeats } = solved;
    const sameAs = entries
      .filter((_, other) => other !== index && prints[index] && prints[other] === prints[index])
      .map((other) => other.number);
    const length = solved.solvable ? solved.length : null;
    return {
      number,
      level,
      mechanics,
      fresh,
      length,
      solutions,
      states,
      deadEnds,
      defeats,
      sameAs,
    };
  });
}
