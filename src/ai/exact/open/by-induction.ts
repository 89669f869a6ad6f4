import type { Observation } from '../../../engine/bot.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { Finding, Share, Solved } from '../answer.ts';
import { Column } from '../column.ts';
import { alone } from '../sides.ts';
import { bySeat, candidatesOf, type Task } from '../task.ts';
import { VALUE_TOLERANCE } from './by-graph.ts';
import { eachComponent } from './components.ts';
import { frequentChoices } from './frequent.ts';
import { Graph, type Spread } from './graph.ts';
import { Valuation } from './valuation.ts';

const TIE = 1e-9;
const STILL = 1e-11;
const MOST_SWEEPS = 2000;

/**
 * For seats that are not two sides. Each takes what is best for itself, and picks evenly among equal
 * moves. That is one equilibrium, and others may score quite differently.
 */
export class ByInduction implements Solved {
  readonly isPlayable: boolean;
  private readonly graph: Graph;
  private readonly root: Spread;
  /** For each position in turn, each seat's score. */
  private readonly scores: Column;

  constructor(private readonly task: Task) {
    const { model, budget, start, keepsStates } = task;
    const graph = (this.graph = new Graph(model, budget, { keepsStates }));
    this.scores = new Column(Float64Array, budget);
    this.root = graph.spread(start);
    graph.explore();
    budget.stage = 'Valuing positions';
    let isSettled = graph.isWhole;
    eachComponent(graph, 0, (positions, loops) => {
      if (isSettled && loops) isSettled = this.settle(positions);
      else if (isSettled) this.sweep(positions);
    });
    this.isPlayable = isSettled;
  }

  report(): Finding {
    const { graph, root, isPlayable } = this;
    const { model, budget, start, tolerance = VALUE_TOLERANCE } = this.task;
    const guarantees = bySeat(model, (seat) => {
      const before = budget.bytes;
      const valuation = new Valuation(graph, alone(model.rules, seat), tolerance);
      valuation.value();
      budget.bytes = before;
      return valuation.bounds(root).low;
    });
    const found = { method: 'backward-induction' as const, exact: false, bounds: null, guarantees };
    if (!isPlayable) return { ...found, values: null };
    const values = bySeat(model, (seat) => this.scoreOf(seat, root));
    const strategy = frequentChoices(
      graph,
      root,
      (seat, moves) => model.rng.pick(this.best(seat, moves)),
      (state, seat, moves) => this.play({ state, seat, moves, view: undefined })?.[0].move,
    );
    const [state] = start.results;
    const turn = root.targets.length === 1 && root.targets[0] >= 0 ? model.turn(state) : undefined;
    if (!turn || turn.odds) return { ...found, values, strategy };
    const rated = graph.movesAt(root.targets[0]).map((spread, place) => {
      const value = this.scoreOf(turn.seat, spread);
      return { move: turn.moves[place], low: value, high: value };
    });
    return {
      ...found,
      values,
      strategy,
      seat: turn.seat,
      candidates: candidatesOf(model, rated, 0),
    };
  }

  play({ state, seat, moves }: Observation): Share[] | undefined {
    const { graph } = this;
    const spreads = moves.map((move) => graph.spread(graph.model.outcomes(state, seat, move)));
    if (spreads.some(({ targets }) => targets.some((target) => target >= graph.listed)))
      return undefined;
    const best = this.best(seat, spreads);
    return best.map((place) => ({ move: moves[place], probability: 1 / best.length }));
  }

  private scoreOf(seat: Seat, { targets, odds }: Spread): number {
    const { endings, model } = this.graph;
    const at = (target: number) =>
      target < 0 ? endings[~target][seat] : this.scores.get(target * model.rules.seats + seat);
    return targets.reduce((sum, target, index) => sum + odds[index] * at(target), 0);
  }

  private best(seat: Seat, moves: readonly Spread[]): number[] {
    const scores = moves.map((move) => this.scoreOf(seat, move));
    const most = scores.reduce((highest, score) => Math.max(highest, score));
    return [...scores.keys()].filter((place) => scores[place] >= most - TIE);
  }

  /** Returns the largest change. */
  private sweep(positions: Int32Array): number {
    const { graph, scores } = this;
    const { seats } = graph.model.rules;
    let change = 0;
    for (const position of positions) {
      const moves = graph.movesAt(position);
      const best = this.best(graph.seats.get(position), moves);
      for (let seat = 0; seat < seats; seat++) {
        const score =
          best.reduce((sum, place) => sum + this.scoreOf(seat, moves[place]), 0) / best.length;
        change = Math.max(change, Math.abs(score - scores.get(position * seats + seat)));
        scores.set(position * seats + seat, score);
      }
    }
    return change;
  }

  /** In a loop, scores may only be propping each other up. So they must come out the same from 0 and from 1. */
  private settle(positions: Int32Array): boolean {
    const { graph, scores } = this;
    const { seats } = graph.model.rules;
    const places = [...positions].flatMap((at) =>
      Array.from({ length: seats }, (_, seat) => at * seats + seat),
    );
    const [fromLow, fromHigh] = [0, 1].map((first) => {
      for (const place of places) scores.set(place, first);
      for (let sweeps = 0; sweeps < MOST_SWEEPS && graph.budget.hasTime(); sweeps++) {
        if (this.sweep(positions) <= STILL) return places.map((place) => scores.get(place));
      }
      return undefined;
    });
    return Boolean(
      fromHigh && fromLow?.every((score, at) => Math.abs(score - fromHigh[at]) < VALUE_TOLERANCE),
    );
  }
}
