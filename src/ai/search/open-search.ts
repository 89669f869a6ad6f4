import { detach } from '../../engine/detach.ts';
import type { FastPaths, Seat } from '../../engine/rules.ts';
import { Stepper } from '../../engine/stepper.ts';
import { findPosition, graft } from './kept-tree.ts';
import { MoveCodes } from './move-codes.ts';
import { ROOT as ROOT_NODE, NodePool } from './node-pool.ts';
import { selectByPriors, selectByUcb, valueByBestChild } from './open-choice.ts';
import { Playouts } from './playout.ts';
import { Proofs } from './proofs.ts';
import { quickerWin } from './quick-win.ts';
import { Repetitions } from './repetitions.ts';
import { priorsOf, type Problem, type Searcher, type Standing } from './searcher.ts';
import { Transpositions } from './transpositions.ts';
import { ucbWeight } from './ucb.ts';
import { discountAfter, levelScore, utility } from './utility.ts';

// The compiler folds a module's own constants into the code, but not imported ones.
const ROOT = ROOT_NODE;
const REPEATED = -1;
/**
 * A root's move is tried once more for every so many visits that it has, before the next is chosen.
 * That adds at most a 64th to its visits, and spares a scan of what may be hundreds of moves.
 */
const STREAK = { visits: 64, longest: 15 };

/** UCT, or PUCT with priors, for games without chance or secrets. It proves results. */
export class OpenSearch implements Searcher {
  private readonly pool = NodePool.acquire();
  private readonly codes = new MoveCodes();
  private readonly proofs = new Proofs(this.pool);
  private readonly repetitions: Repetitions;
  private readonly transpositions: Transpositions | undefined;
  private readonly stepper: Stepper;
  private readonly root: unknown;
  private readonly level: number;
  private readonly hasPriors: boolean;
  /** Whether repetitions are worth looking for: the game may never end, or every playout has won. */
  private mayDawdle = true;
  private readonly mayNeverEnd: boolean;
  private readonly playouts: Playouts;
  /** The sum of the plain scores after each of the root's moves, by node. */
  private readonly totals: Float64Array;
  /** The nodes of this iteration below the root, and the seat that moved into each. */
  private readonly path: number[] = [];
  private readonly movers: Seat[] = [];
  /** The codes of the moves that were last listed. */
  private readonly listed: number[] = [];
  private readonly isMinimax: boolean;
  /** The state that the last iteration played on. */
  private spare: unknown = undefined;
  private readonly overwrite: FastPaths<unknown, unknown>['overwrite'];
  private streak = 0;

  constructor(private readonly problem: Problem) {
    const { rules, observation, guide, rng } = problem;
    this.stepper = new Stepper(rules, observation.state, rng);
    // A tree that is kept outlives the state that it was given.
    this.root = problem.remembers ? this.stepper.copy(observation.state) : observation.state;
    this.transpositions = problem.remembers ? new Transpositions() : undefined;
    this.overwrite = rules.fast && detach(rules.fast, 'overwrite');
    this.level = levelScore(rules);
    this.mayNeverEnd = rules.moveLimit !== undefined;
    this.playouts = new Playouts(rules, guide);
    this.hasPriors = guide.priors !== undefined;
    this.isMinimax = Boolean(guide.minimax);
    this.pool.allocate(1, Infinity);
    this.repetitions = new Repetitions(observation.state);
    this.expand(ROOT, observation.seat, observation.moves, Infinity);
    this.totals = new Float64Array(this.pool.size);
  }

  get solved(): boolean {
    return this.pool.proof[ROOT] !== 0;
  }

  inherit(earlier: Searcher): void {
    if (!(earlier instanceof OpenSearch) || earlier.hasPriors !== this.hasPriors) return;
    const { pool, codes, totals } = this;
    const tree = { pool: earlier.pool, codes: earlier.codes, state: earlier.root };
    const found = earlier.solved
      ? undefined
      : findPosition(tree, this.problem.observation, this.stepper);
    const kept = found && { depth: found.depth, moved: graft(tree, found.node, { pool, codes }) };
    if (earlier.transpositions) this.transpositions?.inherit(earlier.transpositions, kept);
    if (!kept) return;
    this.proofs.inherit(earlier.proofs);
    // Below the root only utilities were kept, which are within 0.04 of the plain scores.
    for (let node = ROOT + 1; node < totals.length; node++) {
      totals[node] = pool.mean[node] * pool.visits[node];
    }
  }

  iterate(): void {
    const { stepper, pool, path, movers } = this;
    if (this.overwrite && this.spare !== undefined) this.overwrite(this.spare, this.root);
    else this.spare = stepper.copy(this.root);
    stepper.restart(this.spare);
    let seat = pool.actor[ROOT];
    let node = this.selectAtRoot();
    let depth = 0;
    for (;;) {
      path[depth] = node;
      movers[depth++] = seat;
      if (pool.proof[node] !== 0) return this.backUpProof(node, depth);
      const move = this.codes.decode(pool.move[node]);
      if (pool.child[node] > 0) {
        stepper.stepUnnoted(seat, move);
      } else {
        stepper.step(seat, move);
        const { outcome } = stepper;
        if (outcome) {
          this.proofs.passUp(path, movers, depth, outcome.scores, this.level);
          return this.backUp(depth, outcome.scores, depth, false);
        }
        // Most leaves are never seen again, so a leaf gets its children on its second visit.
        if (pool.visits[node] === 0 || pool.child[node] === REPEATED) break;
        if (!this.open(node, depth)) break;
      }
      seat = pool.actor[node];
      node = this.select(node);
    }
    const scores = this.playouts.finish(stepper);
    this.backUp(depth, scores, stepper.length, pool.child[node] === REPEATED);
  }

  refine(moves: number, goesOn: () => boolean): void {
    const { pool, codes } = this;
    const { state, seat, moves: legal } = this.problem.observation;
    if (this.proofs.scoresOf(ROOT)[seat] < 1) return;
    let left = moves;
    const root = { state, seat, moves: legal };
    const found = quickerWin(this.stepper, root, pool.span[ROOT], () => left-- > 0 && goesOn());
    if (!found) return;
    const node = pool.move.indexOf(codes.encode(found.move), ROOT + 1);
    pool.proof[node] = pool.proof[ROOT];
    pool.span[node] = found.length - 1;
  }

  standings(): Standing[] {
    const { pool, totals } = this;
    const { seat, moves } = this.problem.observation;
    const nodes = new Map<number, number>();
    for (let node = ROOT + 1; node < totals.length; node++) nodes.set(pool.move[node], node);
    const standings: Standing[] = [];
    moves.forEach((move, index) => {
      const code = this.codes.encode(move);
      const node = nodes.get(code);
      if (node === undefined) return;
      nodes.delete(code);
      const visits = pool.visits[node];
      const proven = pool.proof[node] !== 0;
      const mean = visits === 0 ? 0.5 : this.isMinimax ? pool.mean[node] : totals[node] / visits;
      standings.push({
        index,
        visits,
        value: proven ? this.proofs.scoresOf(node)[seat] : mean,
        utility: pool.mean[node],
        prior: this.hasPriors ? pool.weight[node] : 0,
        provenIn: proven ? pool.span[node] + 1 : undefined,
      });
    });
    return standings;
  }

  release(): void {
    this.pool.release();
  }

  /** Stores the children in random order, so that unvisited ones are tried without bias. */
  private expand(node: number, seat: Seat, listed: readonly unknown[], maxBytes: number): boolean {
    const { pool, codes, stepper } = this;
    const moves = codes.distinct(listed, this.listed);
    const first = pool.allocate(moves.length, maxBytes - codes.bytes);
    if (first < 0) return false;
    const priors = priorsOf(this.problem.guide, stepper.state, seat, moves);
    for (let index = 0; index < moves.length; index++) {
      const place = first + stepper.rng.int(index + 1);
      pool.move[first + index] = pool.move[place];
      pool.move[place] = this.listed[index];
      if (!priors) continue;
      pool.weight[first + index] = pool.weight[place];
      pool.weight[place] = priors[index];
    }
    pool.child[node] = first;
    pool.span[node] = moves.length;
    pool.actor[node] = seat;
    return true;
  }

  private select(parent: number): number {
    const { pool, problem } = this;
    return this.hasPriors
      ? selectByPriors(pool, parent, problem.exploration, this.level)
      : selectByUcb(pool, parent, problem.exploration);
  }

  private selectAtRoot(): number {
    const { pool, path } = this;
    if (this.streak-- > 0 && pool.proof[path[0]] === 0) return path[0];
    const node = this.select(ROOT);
    this.streak = Math.min((pool.visits[node] / STREAK.visits) | 0, STREAK.longest);
    return node;
  }

  /** Gives a leaf its children, or those of an equal position. Returns whether it can go on. */
  private open(node: number, depth: number): boolean {
    const { pool, stepper, transpositions } = this;
    if (this.mayDawdle && this.repetitions.repeats(stepper.state, this.path, depth)) {
      pool.child[node] = REPEATED;
      return false;
    }
    const room = this.problem.maxBytes - (transpositions?.bytes ?? 0);
    const twin = pool.bytes < room ? transpositions?.nodeOf(stepper.state, depth, node) : undefined;
    if (twin !== undefined && pool.isOpen(twin)) {
      pool.child[node] = pool.child[twin];
      pool.span[node] = pool.span[twin];
      pool.actor[node] = pool.actor[twin];
      return true;
    }
    const seat = stepper.nextActor;
    return this.expand(node, seat, stepper.borrowMoves(seat), room);
  }

  private backUpProof(node: number, depth: number): void {
    const { pool, proofs, path, movers } = this;
    const scores = proofs.scoresOf(node);
    // A shared node may have been proven by way of its other parent.
    if (this.transpositions)
      proofs.passUp(path, movers, depth, scores, this.level, pool.span[node]);
    this.backUp(depth, scores, depth + pool.span[node], false);
  }

  /** A line that only `repeated` a position is worth no more than a level game to anyone. */
  private backUp(depth: number, scores: readonly number[], length: number, repeated: boolean) {
    const { pool, level, path, movers } = this;
    const { visits, proof, mean, weight } = pool;
    const discount = discountAfter(length);
    visits[ROOT]++;
    if (scores[movers[0]] <= level) this.mayDawdle = this.mayNeverEnd;
    this.totals[path[0]] += scores[movers[0]];
    for (let step = depth - 1; step >= 0; step--) {
      const node = path[step];
      const count = ++visits[node];
      if (proof[node] !== 0) continue;
      if (!this.hasPriors) weight[node] = ucbWeight(count);
      if (this.isMinimax && step < depth - 1) {
        mean[node] = valueByBestChild(pool, node, movers[step]);
        continue;
      }
      const worth = utility(scores[movers[step]], discount, level);
      mean[node] += ((repeated ? Math.min(worth, level) : worth) - mean[node]) / count;
    }
  }
}
