// Which child open search goes down next.
import type { Seat } from '../../engine/rules.ts';
import { ROOT, type NodePool } from './node-pool.ts';
import { puctScore } from './searcher.ts';
import { rootOfLog } from './ucb.ts';

/** UCB scores are compared as integers. They stay below 64, so this keeps them within 30 bits. */
const UCB_SCALE = 1 << 24;
/** A node with more children than this is scanned with a branch. */
const WIDE = 24;

export function selectByUcb(pool: NodePool, parent: number, constant: number): number {
  const { visits, mean, weight } = pool;
  const first = pool.child[parent];
  const end = first + pool.span[parent];
  const tries = visits[parent];
  if (visits[end - 1] === 0) {
    let untried = first;
    while (visits[untried] !== 0) untried++;
    return untried;
  }
  const exploration = constant * rootOfLog(tries);
  if (end - first > WIDE) return bestOfMany(pool, first, end, exploration);
  let best = first;
  let bestScore = -1;
  for (let node = first; node < end; node++) {
    const score = ((mean[node] + exploration * weight[node]) * UCB_SCALE) | 0;
    // Among few children a branch can't be predicted, so this mask is all ones for the best so far.
    const better = (bestScore - score) >> 31;
    bestScore ^= (bestScore ^ score) & better;
    best ^= (best ^ node) & better;
  }
  return best;
}

/** Among many children, few are the best so far, so a branch can be predicted. */
function bestOfMany({ mean, weight }: NodePool, first: number, end: number, exploration: number) {
  let best = first;
  let bestScore = -1;
  for (let node = first; node < end; node++) {
    const score = mean[node] + exploration * weight[node];
    if (score <= bestScore) continue;
    best = node;
    bestScore = score;
  }
  return best;
}

export function selectByPriors(
  pool: NodePool,
  parent: number,
  exploration: number,
  level: number,
): number {
  const { visits, mean, weight, proof, child, span } = pool;
  const first = child[parent];
  const end = first + span[parent];
  const tries = visits[parent];
  let sum = 0;
  let counted = 0;
  for (let node = first; node < end; node++) {
    // However low its prior, a move that wins at once must be seen.
    if (parent === ROOT && visits[node] === 0 && tries >= 2 * span[parent]) return node;
    if (proof[node] !== 0) continue;
    sum += mean[node] * visits[node];
    counted += visits[node];
  }
  const baseline = counted > 0 ? sum / counted : level;
  let best = first;
  let bestScore = -Infinity;
  for (let node = first; node < end; node++) {
    const score =
      proof[node] === 0
        ? puctScore(mean[node], visits[node], baseline, weight[node], exploration, tries)
        : mean[node];
    if (score <= bestScore) continue;
    best = node;
    bestScore = score;
  }
  return best;
}

/**
 * A node's worth to the seat that moved into it, in a game of two rivals. While some children are
 * untried, the best of the others is only a bound, and the node's own evaluation may stand.
 */
export function valueByBestChild(pool: NodePool, node: number, mover: Seat): number {
  const { mean, visits } = pool;
  const first = pool.child[node];
  const end = first + pool.span[node];
  const isOwn = pool.actor[node] === mover;
  let best = 0;
  for (let child = first; child < end; child++) best = Math.max(best, mean[child]);
  if (visits[end - 1] === 0) best = Math.max(best, isOwn ? mean[node] : 1 - mean[node]);
  return isOwn ? best : 1 - best;
}
