// Carries an open search's tree over to the seat's next move.
import type { Observation } from '../../engine/bot.ts';
import { sameData } from '../../engine/json.ts';
import type { Stepper } from '../../engine/stepper.ts';
import type { MoveCodes } from './move-codes.ts';
import { ROOT, type NodePool } from './node-pool.ts';

/** A branch with less than this share of the tree's visits is not worth the search for it. */
const WORTH_KEEPING = 1 / 100;

export interface Tree {
  readonly pool: NodePool;
  readonly codes: MoveCodes;
  /** The position at its root. */
  readonly state: unknown;
}

/** The node of the observed position, and how many moves down it lies, if the tree has it. */
export function findPosition(
  { pool, codes, state: rootState }: Tree,
  wanted: Observation,
  stepper: Stepper,
): { node: number; depth: number } | undefined {
  const least = pool.visits[ROOT] * WORTH_KEEPING;
  const reached = [{ node: ROOT, depth: 0, state: rootState }];
  const opened = new Set<number>();
  for (const { node, depth, state } of reached) {
    const first = pool.child[node];
    if (opened.has(first)) continue;
    opened.add(first);
    const seat = pool.actor[node];
    if (seat === wanted.seat && sameData(state, wanted.state)) return { node, depth };
    for (let child = first; child < first + pool.span[node]; child++) {
      if (!pool.isOpen(child) || pool.visits[child] < least) continue;
      stepper.restart(stepper.copy(state));
      stepper.step(seat, codes.decode(pool.move[child]));
      reached.push({ node: child, depth: depth + 1, state: stepper.state });
    }
  }
  return undefined;
}

/**
 * Gives a new root's children what an old tree knew of the same moves at `from`. The root may have
 * other moves than that node had. Returns each old node's new place, or 0.
 */
export function graft(old: Tree, from: number, { pool, codes }: Omit<Tree, 'state'>): Int32Array {
  const source = old.pool;
  const moved = new Int32Array(source.size);
  pool.reserve(source.size);
  const pending: number[] = [];
  const recode = (node: number) => codes.encode(old.codes.decode(source.move[node]));
  const copy = (node: number, place: number) => {
    pool.copy(source, node, place);
    pool.move[place] = recode(node);
    moved[node] = place;
    if (source.isOpen(node)) pending.push(node);
  };

  /** The priors of the root's moves, until the old tree is found to have them. */
  const unmatched = new Map<number, number>();
  for (let node = ROOT + 1; node < pool.size; node++)
    unmatched.set(pool.move[node], pool.weight[node]);
  let place = ROOT + 1;
  for (let node = source.child[from], end = node + source.span[from]; node < end; node++) {
    if (source.visits[node] === 0 || !unmatched.delete(recode(node))) continue;
    pool.visits[ROOT] += source.visits[node];
    copy(node, place++);
  }
  // Selection expects the untried children last.
  for (const [code, prior] of unmatched) {
    pool.move[place] = code;
    pool.weight[place++] = prior;
  }

  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    const first = source.child[node];
    // Nodes of one position share their children, which may have been copied already.
    if (moved[first] === 0) {
      const count = source.span[node];
      const block = pool.allocate(count, Infinity);
      for (let index = 0; index < count; index++) copy(first + index, block + index);
    }
    pool.child[moved[node]] = moved[first];
  }
  return moved;
}
