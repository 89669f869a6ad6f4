/**
 * States that wait to be expanded, by their bound (moves made plus the estimate) and then by moves
 * made. In that order a state comes after all that lead to it on a shortest line, so lines can be
 * counted. With no estimate it is the order of breadth-first search.
 */
export class Frontier {
  private readonly bounds = new Map<number, Map<number, number[]>>();

  add(index: number, depth: number, bound: number): void {
    let depths = this.bounds.get(bound);
    if (!depths) this.bounds.set(bound, (depths = new Map<number, number[]>()));
    const waiting = depths.get(depth);
    if (waiting) waiting.push(index);
    else depths.set(depth, [index]);
  }

  /** Takes batches in order, those that are added meanwhile included. */
  *batches(): Generator<{ states: readonly number[]; depth: number; bound: number }> {
    while (this.bounds.size > 0) {
      const bound = least(this.bounds.keys());
      const depths = this.bounds.get(bound) ?? new Map<number, number[]>();
      for (let depth = least(depths.keys()); depths.size > 0; depth++) {
        const states = depths.get(depth);
        depths.delete(depth);
        if (states) yield { states, depth, bound };
      }
      this.bounds.delete(bound);
    }
  }
}

function least(values: Iterable<number>): number {
  let lowest = Infinity;
  for (const value of values) lowest = Math.min(lowest, value);
  return lowest;
}
