import { WON, type StateSpace } from './state-space.ts';

/** A state's mark is one of these, or else its place on the stack, counted from 1. */
const UNVISITED = 0;
const ALIVE = -1;
const DEAD = -2;

/**
 * Counts the states of a fully explored space from which no line wins. This is Tarjan's search for
 * strong components. It makes moves again as it needs them, since storing them would take more
 * memory than the states do.
 */
export function countDeadEnds<State, Move>(space: StateSpace<State, Move>): number {
  const marks = new Int32Array(space.size);
  const stack = new Int32Array(space.size);
  // The path being followed: each state, its moves already made, and the lowest place it reaches.
  const path = new Int32Array(space.size);
  const made = new Int32Array(space.size);
  const lowest = new Int32Array(space.size);
  let height = 0;
  let depth = -1;
  let dead = 0;

  const enter = (index: number) => {
    stack[height++] = index;
    marks[index] = height;
    path[++depth] = index;
    made[depth] = 0;
    lowest[depth] = height;
  };
  const settle = (downTo: number, mark: number) => {
    while (height > downTo) marks[stack[--height]] = mark;
  };
  const advance = () => {
    let found: number | undefined;
    const visit = (target: number) => {
      if (target === WON || (target >= 0 && marks[target] === ALIVE)) found = WON;
      else if (target >= 0 && marks[target] === UNVISITED) found = target;
      else if (target >= 0 && marks[target] > 0)
        lowest[depth] = Math.min(lowest[depth], marks[target]);
      return found !== undefined;
    };
    made[depth] = space.expand(path[depth], visit, made[depth]);
    return found;
  };

  for (let root = space.size - 1; root >= 0; root--) {
    if (marks[root] === UNVISITED) enter(root);
    while (depth >= 0) {
      const found = advance();
      if (found === WON) {
        // Everything on the stack leads to the state in hand.
        settle(0, ALIVE);
        depth = -1;
      } else if (found !== undefined) {
        enter(found);
      } else if (lowest[depth] === marks[path[depth]]) {
        dead += height - lowest[depth] + 1;
        settle(lowest[depth--] - 1, DEAD);
      } else {
        depth--;
        lowest[depth] = Math.min(lowest[depth], lowest[depth + 1]);
      }
    }
  }
  return dead;
}
