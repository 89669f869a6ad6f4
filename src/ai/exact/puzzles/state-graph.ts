import type { Rules } from '../../../engine/rules.ts';
import { LOST, StateSpace, UNSEEN, WON } from './state-space.ts';

/** The unfinished states of a puzzle, breadth-first. The start is the first. */
export type StateGraph<State> = readonly {
  readonly state: State;
  /** The fewest moves from the start. */
  readonly depth: number;
  /** The fewest moves to a win, or `null` at a dead end. */
  readonly toWin: number | null;
  /** The places in the graph of the states that its moves lead to. */
  readonly next: readonly number[];
  /** How many of its moves lose at once. */
  readonly defeats: number;
}[];

/** For drawing and comparing small puzzles. It is `undefined` if there are more than `maxStates`. */
export function stateGraph<State, Move>(
  rules: Rules<State, Move>,
  start: State,
  maxStates: number,
): StateGraph<State> | undefined {
  const space = new StateSpace(rules);
  const nodeOf = (state: State, depth: number) => {
    space.add(state);
    const [next, previous]: number[][] = [[], []];
    return { state, depth, next, previous, defeats: 0 };
  };
  const nodes = space.locate(start) === UNSEEN ? [nodeOf(start, 0)] : [];
  const toWin = new Map<number, number>();
  for (const [index, node] of nodes.entries()) {
    space.expand(index, (target, next) => {
      if (target === WON) toWin.set(index, 1);
      else if (target === LOST) node.defeats++;
      else {
        const place = target === UNSEEN ? nodes.push(nodeOf(next, node.depth + 1)) - 1 : target;
        node.next.push(place);
        nodes[place].previous.push(index);
      }
    });
    if (nodes.length > maxStates) return undefined;
  }
  // A Map's loop takes in what is added on the way, which makes this breadth-first.
  for (const [index, moves] of toWin) {
    for (const earlier of nodes[index].previous) {
      if (!toWin.has(earlier)) toWin.set(earlier, moves + 1);
    }
  }
  return nodes.map(({ state, depth, next, defeats }, index) => {
    return { state, depth, toWin: toWin.get(index) ?? null, next, defeats };
  });
}
