import type { Analysis, StateGraph } from '../../../ai/index.ts';
import { idleElements, solveLevel } from '../rules/assess.ts';
import { loadsOf } from '../rules/legal.ts';
import type { Level } from '../rules/level.ts';
import type { Move } from '../rules/move.ts';
import type { State } from '../rules/state.ts';
import { worldOf } from '../rules/world.ts';
import { graphOf } from './fingerprint.ts';

export const MOST_DRAWN = 1500;
const MOST_STATES = 200_000;
/** A large hold has many moves from each state, so it is allowed fewer states. */
const MOST_MOVES = 4_000_000;

export interface Study {
  readonly analysis: Analysis<Move>;
  /** The labels of the elements that make no difference. */
  readonly idle: readonly string[];
  readonly graph: StateGraph<State> | undefined;
}

/** All that the editor says about a level. */
export function study(level: Level): Study {
  const loads = [...loadsOf(worldOf(level))].length;
  const maxStates = Math.min(MOST_STATES, Math.ceil(MOST_MOVES / loads));
  const analysis = solveLevel(level, { maxStates });
  const idle = idleElements(level, analysis, maxStates).map(({ label }) => label);
  return { analysis, idle, graph: graphOf(level, Math.min(MOST_DRAWN, maxStates)) };
}
