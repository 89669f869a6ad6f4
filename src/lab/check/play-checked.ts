import { Rng } from '../../engine/rng.ts';
import { failure, warning, type Finding, type Problem } from './finding.ts';
import { lostInJson } from './plain-data.ts';
import type { Check } from './position.ts';
import { Replicas } from './replicas.ts';
import { beginGame, nextTurn, type Subject } from './subject.ts';

/** Costly checks look at this many positions of a game at most, spread over its length. */
const COSTLY_POSITIONS = 6;

/** In a long game, the other checks look at each of the first positions, and then at a few. */
const EVERY_POSITION_UNTIL = 100;
const LATER_POSITIONS = 0.02;

/** What a task has come to. It is filled in on the way, since a rule may throw or never return. */
export interface Progress {
  readonly findings: Finding[];
  positions: number;
  wasInterrupted?: boolean;
}

/** Plays one random game up to its first failure. */
export function playChecked(
  subject: Subject,
  index: number,
  checks: readonly Check[],
  changedOutside: () => string[],
  progress: Progress,
): void {
  const { rules, trail } = subject;
  const { findings } = progress;
  const seed = beginGame(subject, index);
  const here = () => ({ seed, moves: [...trail.moves] });
  const chooser = new Rng(`${seed}/check`);
  const replicas = new Replicas(rules, seed, changedOutside);
  const { state } = replicas.first;
  let nextCostly = 0;
  let costlyLeft = COSTLY_POSITIONS;

  const examine = (costly: boolean): Problem | undefined => {
    progress.positions++;
    const lost = lostInJson('The state', state);
    const first = lost ? { check: 'json', message: lost } : replicas.parting();
    if (first) return first;
    const actors = rules.outcome(state) ? [] : [...rules.actors(state)];
    const position = { rules, actors, rng: chooser, state: structuredClone(state) };
    for (const one of checks) {
      const isTold = findings.some(({ check }) => check === one.name);
      const message = isTold || (one.costly && !costly) ? undefined : one.run(position);
      if (message === undefined) continue;
      if (!one.warns) return { check: one.name, message };
      findings.push(warning(one.name, message, here()));
    }
    return replicas.recopy();
  };

  for (let length = 0; ; length++) {
    const costly = length === nextCostly && costlyLeft-- > 0;
    if (costly) nextCostly += 1 + chooser.int(2 * length + 4);
    const isLast = rules.outcome(state) || length === rules.moveLimit;
    const isLookedAt = length < EVERY_POSITION_UNTIL || isLast || chooser.chance(LATER_POSITIONS);
    const found = isLookedAt || costly ? examine(costly) : undefined;
    const isOver = !found && replicas.first.botOutcome;
    const problem = isOver ? replicas.replay() : found;
    if (problem) return void findings.push(failure(problem.check, problem.message, here()));
    if (isOver) return;
    replicas.step(nextTurn(subject, state, chooser));
  }
}
