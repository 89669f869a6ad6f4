import { digest } from '../../engine/digest.ts';
import type { Known } from '../../engine/knowledge.ts';
import type { Seat } from '../../engine/rules.ts';
import { EdgeTable, NONE } from './edge-table.ts';
import { Line } from './line.ts';
import { Choice } from './sampled-choice.ts';
import { priorsOf, type Problem, type Searcher, type Standing } from './searcher.ts';
import { SeatTrees } from './seat-trees.ts';
import { levelScore } from './utility.ts';

/** One iteration in so many passes over the leading move, whose rivals may need a plan to pay. */
const RIVALS_EVERY = 4;
/** A kept table also holds what is no longer reachable. Past this share of the cap, it is dropped. */
const STALE_AT = 1 / 4;

/** A later choice of the searcher's own, from which its next search could go on. */
interface Foreseen {
  readonly key: number;
  readonly known: Known;
}

/**
 * Information-set search, for games with chance or secrets. Each iteration invents a state that
 * fits the searcher's view, and follows the seats' trees from there. Nothing is proven.
 */
export class SampledSearch implements Searcher {
  readonly solved = false;
  private readonly trees: SeatTrees;
  private readonly main: Line;
  private readonly root: Choice;
  private rootKey: number;
  private rootKnown: Known;
  /** By the digest of the searcher's view. */
  private readonly foreseen: Map<number, Foreseen> | undefined;
  /** The mean of the plain scores after each of the root's moves. */
  private readonly values: Float64Array;
  private iterations = 0;
  private leader = 0;

  constructor(private readonly problem: Problem) {
    const { rules, observation, rng, remembers } = problem;
    const level = levelScore(rules);
    this.trees = new SeatTrees(problem, level, (line, seat, key) => this.foresee(line, seat, key));
    this.main = new Line(problem, level);
    this.root = new Choice(level, rng);
    this.root.moves = this.trees.codes.distinct(observation.moves, this.root.codes);
    this.foreseen = remembers ? new Map() : undefined;
    this.rootKey = rng.bits();
    this.main.knowledge.reset(0);
    this.rootKnown = this.main.knowledge.save();
    this.values = new Float64Array(this.root.moves.length);
  }

  inherit(earlier: Searcher): void {
    const { observation, maxBytes } = this.problem;
    if (!(earlier instanceof SampledSearch)) return;
    const { table, codes } = earlier.trees;
    if (table.bytes + codes.bytes > maxBytes * STALE_AT) return;
    const found = earlier.foreseen?.get(digest(observation.view, observation.seat));
    if (!found) return;
    this.rootKey = found.key;
    this.rootKnown = found.known;
    this.trees.table = table;
    this.trees.codes = codes;
    codes.distinct(this.root.moves, this.root.codes);
    // Below the root only utilities were kept, which are within 0.04 of the plain scores.
    this.standings().forEach(({ utility }, place) => (this.values[place] = utility));
  }

  iterate(): void {
    const { trees, main, root, rootKey } = this;
    const { table } = trees;
    const { rules, observation, guide, exploration, rng } = this.problem;
    const { seat, view } = observation;
    const state = rules.hidden
      ? rules.hidden.sample(view, seat, rng)
      : main.stepper.copy(observation.state);
    main.restart(state, 0);
    main.knowledge.restore(this.rootKnown);
    root.priors ??= priorsOf(guide, state, seat, root.moves);
    const isRivals = ++this.iterations % RIVALS_EVERY === 0 && root.moves.length > 1;
    root.barred = isRivals && !root.priors ? this.leader : NONE;
    const place = root.select(table, rootKey, exploration);
    const edge = table.reach(rootKey, root.codes[place], Infinity);
    trees.begin(this.iterations);
    const scores = trees.playOn(main, seat, root.moves[place], edge);
    const visits = table.visitsOf(edge);
    this.values[place] += (scores[seat] - this.values[place]) * EdgeTable.shareOfNewest(visits);
    if (visits > table.visitsOf(table.find(rootKey, root.codes[this.leader]))) this.leader = place;
  }

  standings(): Standing[] {
    const { root } = this;
    const { table } = this.trees;
    const { moves } = this.problem.observation;
    const places = new Map<unknown, number>();
    if (moves !== root.moves) moves.forEach((move, index) => places.set(move, index));
    return root.moves.map((move, place) => {
      const edge = table.find(this.rootKey, root.codes[place]);
      const visits = table.visitsOf(edge);
      return {
        index: places.get(move) ?? place,
        visits,
        value: visits > 0 ? this.values[place] : 0.5,
        utility: table.meanOf(edge),
        prior: root.priors?.[place] ?? 0,
        provenIn: undefined,
      };
    });
  }

  release(): void {}

  /** After a move that was kept from the searcher, the others' keys would be those of one guess. */
  private foresee(line: Line, seat: Seat, key: number): void {
    const { foreseen, main } = this;
    const { rules, observation } = this.problem;
    if (!foreseen || line !== main || seat !== observation.seat || main.missed[seat]) return;
    const view = digest(rules.view(main.stepper.state, seat), seat);
    if (!foreseen.has(view)) foreseen.set(view, { key, known: main.knowledge.save() });
  }
}
