import type { Graph } from './graph.ts';

const DONE = 0x7fffffff;

/** Is given positions that all lead to each other. `loops` is false for one that can't come again. */
type Visitor = (positions: Int32Array, loops: boolean) => void;

/**
 * Visits the strong components of the positions from `first` on, each after all that it leads to.
 * This is Pearce's variant of Tarjan's search, which needs one mark for each position.
 */
export function eachComponent(graph: Graph, first: number, visit: Visitor): void {
  const { words, starts } = graph;
  const count = graph.listed - first;
  if (count <= 0) return;
  // 0 until a position is entered, then the earliest entry that it is known to lead back to.
  const marks = new Int32Array(count);
  // Only the part of these that is written takes memory.
  const waiting = new Int32Array(count);
  const path = new Int32Array(count);
  const cursors = new Int32Array(count);
  const entries = new Int32Array(count);
  let [entered, height, depth] = [0, 0, -1];

  const enter = (position: number) => {
    path[++depth] = position;
    cursors[depth] = starts.get(position);
    entries[depth] = marks[position - first] = ++entered;
  };
  const leadsToItself = (position: number) => {
    for (let at = starts.get(position); at < starts.get(position + 1); at++) {
      if (words.get(at) === position << 1) return true;
    }
    return false;
  };
  const leave = (position: number) => {
    const entry = entries[depth--];
    let bottom = height;
    waiting[height++] = position;
    if (marks[position - first] < entry) return;
    while (bottom > 0 && marks[waiting[bottom - 1] - first] >= entry) bottom--;
    for (let at = bottom; at < height; at++) marks[waiting[at] - first] = DONE;
    visit(waiting.subarray(bottom, height), height - bottom > 1 || leadsToItself(position));
    height = bottom;
  };

  for (let root = graph.listed - 1; root >= first; root--) {
    if (marks[root - first] === 0) enter(root);
    while (depth >= 0) {
      const position = path[depth];
      const end = starts.get(position + 1);
      let at = cursors[depth];
      for (; at < end; at++) {
        const word = words.get(at);
        const place = (word >> 1) - first;
        if (word & 1 || place < 0 || place >= count) continue;
        if (marks[place] === 0) break;
        marks[position - first] = Math.min(marks[position - first], marks[place]);
      }
      cursors[depth] = at;
      if (at < end) enter(words.get(at) >> 1);
      else leave(position);
    }
  }
}
