import { Rng } from '../../engine/rng.ts';
import { scoredSeats } from '../../engine/turns.ts';
import type { Finding, Solved } from './answer.ts';
import { ByGraph } from './open/by-graph.ts';
import { ByInduction } from './open/by-induction.ts';
import { BySearch } from './open/by-search.ts';
import { ByCfr } from './secret/by-cfr.ts';
import { OtherSides, Sides } from './sides.ts';
import { sound, type Sounding } from './sounding.ts';
import type { Task } from './task.ts';

const SOUNDINGS = 200;
/** Where alpha-beta has proven the score but met a loop, so many positions are listed to value the moves. */
const FOR_THE_MOVES = 300_000;

export function soundingOf({ model, start }: Task): Sounding {
  const rng = new Rng('sounding');
  const found = sound(model.rules, () => start.results[rng.weighted(start.odds)], SOUNDINGS, rng);
  const gamesExponent = found.gamesExponent + Math.log10(start.results.length);
  return { ...found, gamesExponent, isLeast: found.isLeast || start.draw !== undefined };
}

/**
 * Does some work under the sides that random games suggest. If an ending shows them to be others,
 * it starts again.
 */
export function withSides<T>(
  task: Task,
  sounding: Sounding,
  work: (sides: Sides | undefined) => T,
): T {
  for (const endings = [...sounding.endings]; ; task.budget.clear()) {
    try {
      return work(Sides.of(task.model.rules, endings));
    } catch (error) {
      if (!(error instanceof OtherSides)) throw error;
      endings.push(error.scores);
    }
  }
}

/** The method that suits the game. Only alpha-beta may find that it doesn't. */
function firstMethod(task: Task, sides: Sides | undefined): Solved {
  const { rules } = task.model;
  if (rules.hidden) {
    const seats = scoredSeats(rules).length;
    return new ByCfr(task, seats === 1 || (seats === 2 && sides?.isOpposed) ? sides : undefined);
  }
  if (!sides) return new ByInduction(task);
  const isCertain = !rules.chance && !rules.unscored?.length && task.start.results.length === 1;
  return isCertain ? new BySearch(task, sides) : new ByGraph(task, sides);
}

/** For playing. */
export function solveToPlay(task: Task, sides: Sides | undefined): Solved {
  const first = firstMethod(task, sides);
  if (!(sides && first instanceof BySearch && first.metLoop)) return first;
  task.budget.clear();
  return new ByGraph(task, sides);
}

export function solveToReport(task: Task, sides: Sides | undefined): Finding {
  const { budget } = task;
  const search = (): [Finding, boolean] => {
    const first = firstMethod(task, sides);
    return [first.report(), first instanceof BySearch && first.metLoop];
  };
  const [found, metLoop] = search();
  if (!sides || !metLoop) return found;
  const { states, maxStates } = budget;
  budget.clear();
  if (found.exact) budget.maxStates = Math.min(maxStates, FOR_THE_MOVES);
  const listed = new ByGraph(task, sides).report();
  budget.maxStates = maxStates;
  if (!found.exact || (listed.exact && !budget.limit)) return listed;
  budget.clear();
  return { ...found, states };
}
