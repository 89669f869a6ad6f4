import type { Observation } from '../../../engine/bot.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { Bounds, Finding, Share, Solved, Step } from '../answer.ts';
import type { Outcomes } from '../model.ts';
import type { Aim, Sides } from '../sides.ts';
import { only } from '../start.ts';
import { boundsFor, candidatesOf, figuresOf, WIDEST_ESTIMATE, type Task } from '../task.ts';
import { frequentChoices } from './frequent.ts';
import { Graph, type GraphSettings, type Spread } from './graph.ts';
import { Valuation } from './valuation.ts';

export const VALUE_TOLERANCE = 1e-6;
const FIRST_TRIAL = 4096;
const THIN_EDGE = 0.05;

/** One seat's score in a game without secrets, from all the positions that can come up. */
export class GraphSolution {
  readonly graph: Graph;
  readonly valuation: Valuation;
  readonly bounds: Bounds;
  protected readonly root: Spread;

  constructor(
    protected readonly task: Task,
    aim: Aim,
    onEnding?: GraphSettings['onEnding'],
  ) {
    const { model, budget, start, keepsStates, tolerance = VALUE_TOLERANCE } = task;
    this.graph = new Graph(model, budget, { takesWins: true, keepsStates, onEnding });
    this.root = this.graph.spread(start);
    this.valuation = this.value(aim, tolerance);
    this.bounds = this.valuation.bounds(this.root);
  }

  /**
   * A pot without a cap, or a count of turns, makes a game endless, though long games hardly count.
   * Its unlisted edge is then thin and never shrinks, and what is listed may already be enough.
   */
  private value(aim: Aim, tolerance: number): Valuation {
    const { graph } = this;
    const { budget } = graph;
    for (let most = FIRST_TRIAL, lastEdge = 0; ; most *= 2) {
      graph.explore(most);
      const edge = graph.size - graph.listed;
      const isLast = graph.listed < most || edge === 0;
      const seemsEndless = edge >= 0.9 * lastEdge && edge < THIN_EDGE * graph.listed;
      lastEdge = edge;
      if (!isLast && !seemsEndless) continue;
      const { bytes } = budget;
      const valuation = new Valuation(graph, aim, tolerance);
      valuation.value();
      const { low, high } = valuation.bounds(this.root);
      if (isLast || budget.limit || high - low <= tolerance / 10) return valuation;
      budget.bytes = bytes;
    }
  }

  play({ state, seat, moves }: Observation): Share[] {
    const best = this.best(state, seat, moves);
    return best.map((move) => ({ move, probability: 1 / best.length }));
  }

  protected best(state: unknown, seat: Seat, moves: readonly unknown[]): unknown[] {
    const { valuation } = this;
    const places = valuation.best(valuation.aim.raises[seat], this.spreads(state, seat, moves));
    return places.map((place) => moves[place]);
  }

  /** Where each move leads. */
  protected spreads(state: unknown, seat: Seat, moves: readonly unknown[]): Spread[] {
    return this.spreadsOf(moves.map((move) => this.graph.model.outcomes(state, seat, move)));
  }

  /** What lies beyond the graph, as after a win that wasn't taken, is added. */
  protected spreadsOf(all: readonly Outcomes[]): Spread[] {
    const { graph, valuation } = this;
    const wasWhole = graph.isWhole;
    const spreads = all.map((outcomes) => graph.spread(outcomes));
    if (wasWhole && !graph.isWhole) valuation.update();
    return spreads;
  }
}

/** Value iteration for two sides or one. Without chance, that is retrograde analysis. */
export class ByGraph extends GraphSolution implements Solved {
  constructor(
    task: Task,
    private readonly sides: Sides,
  ) {
    super(task, sides, (scores) => sides.verify(scores));
  }

  get isPlayable(): boolean {
    return this.bounds.high - this.bounds.low <= WIDEST_ESTIMATE;
  }

  /** A seat's score in a state that play can reach, or after a move in it. */
  boundsAt(state: unknown, seat: Seat, next?: Step): Bounds {
    const [spread] = this.spreadsOf([
      next ? this.graph.model.outcomes(state, next.seat, next.move) : only(state),
    ]);
    return boundsFor(this.sides, seat, this.valuation.bounds(spread));
  }

  report(): Finding {
    const { graph, valuation, sides, root } = this;
    const { model, start } = this.task;
    const isCertain = !graph.hasChance && root.targets.length === 1;
    const tolerance = isCertain ? 0 : valuation.tolerance;
    const figures = figuresOf(model, sides, this.bounds, tolerance);
    const found: Finding = isCertain
      ? { method: 'retrograde', ...figures, ...(figures.exact && this.follow(start.results[0])) }
      : {
          method: 'value-iteration',
          ...figures,
          tolerance,
          strategy: figures.values ? this.advise() : [],
        };
    if (root.targets.length > 1 || root.targets[0] < 0) return found;
    const [state] = start.results;
    const { seat, moves, odds } = model.turn(state);
    if (odds) return found;
    const rated = this.spreads(state, seat, moves).map((spread, place) => {
      return { move: moves[place], ...boundsFor(sides, seat, valuation.bounds(spread)) };
    });
    return { ...found, seat, candidates: candidatesOf(model, rated, tolerance) };
  }

  private advise() {
    const { graph, valuation } = this;
    return frequentChoices(
      graph,
      this.root,
      (seat, moves) => valuation.best(valuation.aim.raises[seat], moves)[0],
      (state, seat, moves) => this.best(state, seat, moves)[0],
    );
  }

  /** Best play, to the end or until a position comes again. */
  private follow(start: unknown): { line: Step[]; length: number | null } {
    const { graph } = this;
    const line: Step[] = [];
    const met = new Set<number>();
    for (let state = start, at = graph.locate(state); at >= 0; at = graph.locate(state)) {
      if (met.has(at)) return { line, length: null };
      met.add(at);
      const { seat, moves } = graph.model.turn(state);
      const [move] = this.best(state, seat, moves);
      line.push({ seat, move });
      state = graph.model.after(state, seat, move);
    }
    return { line, length: line.length };
  }
}
