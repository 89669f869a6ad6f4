import type { Seat } from '../../engine/rules.ts';
import { Stepper } from '../../engine/stepper.ts';
import { cloneState } from '../../engine/turns.ts';
import { MoveCodes } from './move-codes.ts';
import { NodePool } from './node-pool.ts';
import { Playouts } from './playout.ts';
import { Proofs } from './proofs.ts';
import { quickerWin } from './quick-win.ts';
import { Repetitions } from './repetitions.ts';
import { priorsOf, puctScore, type Problem, type Searcher, type Standing } from './searcher.ts';
import { discountAfter, levelScore, utility } from './utility.ts';

const ROOT = 0;
const REPEATED = -1;
/** UCB scores are compared as integers. They stay below 64, so this keeps them within 30 bits. */
const UCB_SCALE = 1 << 24;
/** A node with more children than this is scanned with a branch. */
const WIDE = 24;
const TABLE_SIZE = 4096;
const INVERSE_ROOT = Float64Array.from({ length: TABLE_SIZE }, (_, n) => 1 / Math.sqrt(n));
const ROOT_OF_LOG = Float64Array.from({ length: TABLE_SIZE }, (_, n) => Math.sqrt(Math.log(n)));

/** UCT, or PUCT with priors, for games without chance or secrets. It proves results. */
export class OpenSearch implements Searcher {
  private readonly pool = NodePool.acquire();
  private readonly codes = new MoveCodes();
  private readonly proofs = new Proofs(this.pool);
  private readonly repetitions: Repetitions;
  private readonly stepper: Stepper;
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

  constructor(private readonly problem: Problem) {
    const { rules, observation, guide, rng } = problem;
    this.stepper = new Stepper(rules, observation.state, rng);
    this.level = levelScore(rules);
    this.mayNeverEnd = rules.moveLimit !== undefined;
    this.playouts = new Playouts(rules, guide);
    this.hasPriors = guide.priors !== undefined;
    this.pool.allocate(1, Infinity);
    this.repetitions = new Repetitions(observation.state);
    this.expand(ROOT, observation.seat, observation.moves, Infinity);
    this.totals = new Float64Array(this.pool.size);
  }

  get solved(): boolean {
    return this.pool.proof[ROOT] !== 0;
  }

  iterate(): void {
    const { stepper, pool, path, movers, problem } = this;
    stepper.restart(cloneState(stepper.rules, problem.observation.state));
    let seat = problem.observation.seat;
    let node = ROOT;
    let depth = 0;
    for (;;) {
      node = this.hasPriors ? this.selectByPriors(node) : this.select(node);
      path[depth] = node;
      movers[depth++] = seat;
      if (pool.proof[node] !== 0) {
        return this.backUp(depth, this.proofs.scoresOf(node), depth + pool.span[node], false);
      }
      stepper.step(seat, this.codes.decode(pool.move[node]));
      if (pool.child[node] > 0) {
        seat = stepper.nextActor;
        continue;
      }
      const { outcome } = stepper;
      if (outcome) {
        this.proofs.passUp(path, movers, depth, outcome.scores, this.level);
        return this.backUp(depth, outcome.scores, depth, false);
      }
      // Most leaves are never seen again, so a leaf gets its children on its second visit.
      if (pool.visits[node] === 0 || pool.child[node] === REPEATED) break;
      if (this.mayDawdle && this.repetitions.repeats(stepper.state, path, depth)) {
        pool.child[node] = REPEATED;
        break;
      }
      seat = stepper.nextActor;
      if (!this.expand(node, seat, stepper.moves(seat), problem.maxBytes)) break;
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
      const mean = visits > 0 ? totals[node] / visits : 0.5;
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
    const moves = codes.distinct(listed);
    const first = pool.allocate(moves.length, maxBytes - codes.bytes);
    if (first < 0) return false;
    const priors = priorsOf(this.problem.guide, stepper.state, seat, moves);
    for (let index = 0; index < moves.length; index++) {
      const place = first + stepper.rng.int(index + 1);
      pool.move[first + index] = pool.move[place];
      pool.move[place] = codes.encode(moves[index]);
      if (!priors) continue;
      pool.weight[first + index] = pool.weight[place];
      pool.weight[place] = priors[index];
    }
    pool.child[node] = first;
    pool.span[node] = moves.length;
    return true;
  }

  private select(parent: number): number {
    const { visits, mean, weight } = this.pool;
    const first = this.pool.child[parent];
    const end = first + this.pool.span[parent];
    const tries = visits[parent];
    if (visits[end - 1] === 0) {
      let untried = first;
      while (visits[untried] !== 0) untried++;
      return untried;
    }
    const rootOfLog = tries < TABLE_SIZE ? ROOT_OF_LOG[tries] : Math.sqrt(Math.log(tries));
    const exploration = this.problem.exploration * rootOfLog;
    const isWide = end - first > WIDE;
    let best = first;
    let bestScore = -1;
    for (let node = first; node < end; node++) {
      const score = ((mean[node] + exploration * weight[node]) * UCB_SCALE) | 0;
      // Among many children, few are the best so far, so a branch can be predicted.
      if (isWide && score <= bestScore) continue;
      // Among few it can't, so this mask is all ones if the child is the best so far.
      const better = (bestScore - score) >> 31;
      bestScore ^= (bestScore ^ score) & better;
      best ^= (best ^ node) & better;
    }
    return best;
  }

  private selectByPriors(parent: number): number {
    const { visits, mean, weight, proof, child, span } = this.pool;
    const first = child[parent];
    const end = first + span[parent];
    const tries = visits[parent];
    let [sum, counted] = [0, 0];
    for (let node = first; node < end; node++) {
      // However low its prior, a move that wins at once must be seen.
      if (parent === ROOT && visits[node] === 0 && tries >= 2 * span[parent]) return node;
      if (proof[node] !== 0) continue;
      sum += mean[node] * visits[node];
      counted += visits[node];
    }
    const baseline = counted > 0 ? sum / counted : this.level;
    const { exploration } = this.problem;
    let [best, bestScore] = [first, -Infinity];
    for (let node = first; node < end; node++) {
      const score =
        proof[node] === 0
          ? puctScore(mean[node], visits[node], baseline, weight[node], exploration, tries)
          : mean[node];
      if (score > bestScore) [best, bestScore] = [node, score];
    }
    return best;
  }

  /** A line that only `repeated` a position is worth no more than a level game to anyone. */
  private backUp(depth: number, scores: readonly number[], length: number, repeated: boolean) {
    const { pool, level, path, movers } = this;
    const discount = discountAfter(length);
    pool.visits[ROOT]++;
    if (scores[movers[0]] <= level) this.mayDawdle = this.mayNeverEnd;
    this.totals[path[0]] += scores[movers[0]];
    for (let step = 0; step < depth; step++) {
      const node = path[step];
      if (pool.proof[node] !== 0) {
        pool.visits[node]++;
        continue;
      }
      const worth = utility(scores[movers[step]], discount, level);
      const visits = pool.record(node, repeated ? Math.min(worth, level) : worth);
      if (this.hasPriors) continue;
      pool.weight[node] = visits < TABLE_SIZE ? INVERSE_ROOT[visits] : 1 / Math.sqrt(visits);
    }
  }
}
