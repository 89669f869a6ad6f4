import { Column } from '../column.ts';
import { DataTable } from '../data-table.ts';
import type { Task } from '../task.ts';
import { eachComponent } from './components.ts';
import { Graph } from './graph.ts';

/** A count is `null` if a limit came first, or if chance could only be sampled. */
export interface Count {
  /** The different states that can come up, the first and the finished ones included. */
  readonly positions: number | null;
  /** The different ways from the start to an ending. It is rounded beyond 2^53, and `null` if `endless`. */
  readonly games: number | null;
  /** Whether a position can come again, so that there is no end to the games. */
  readonly endless: boolean;
}

export function count({ model, budget, start, keepsStates }: Task): Count {
  // Each finished state is an ending of its own, so that two rolls that end differently are two games.
  const finished = new DataTable(budget);
  const graph = new Graph(model, budget, {
    keepsStates,
    numberEnding: (state) => finished.add(state),
  });
  const root = graph.spread(start);
  graph.explore();
  const games = new Column(Float64Array, budget);
  const gamesFrom = (target: number) => (target < 0 ? 1 : games.get(target));
  let endless = false;
  eachComponent(graph, 0, ([position], loops) => {
    endless ||= loops;
    let sum = 0;
    for (let at = graph.starts.get(position); at < graph.starts.get(position + 1); at++) {
      const word = graph.words.get(at);
      if (!(word & 1)) sum += gamesFrom(word >> 1);
    }
    games.set(position, sum);
  });
  if (!graph.isWhole || model.doubts.size > 0) return { positions: null, games: null, endless };
  const total = root.targets.reduce((sum, target) => sum + gamesFrom(target), 0);
  return {
    positions: graph.size + finished.size,
    games: endless ? null : Math.min(total, Number.MAX_VALUE),
    endless,
  };
}
