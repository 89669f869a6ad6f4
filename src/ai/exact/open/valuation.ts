import type { Bounds } from '../answer.ts';
import { Column } from '../column.ts';
import type { Aim } from '../sides.ts';
import { eachComponent } from './components.ts';
import type { Graph, Spread, Target } from './graph.ts';

/** Errors add up from component to component, so each is settled far more finely than the whole. */
const FINER = 1e-5;
const ROUNDING = 1e-12;
const TIGHTEN_EVERY = 128;
const CHECK_EVERY = 4096;
export const NEVER = 0x7fffffff;

/**
 * Interval iteration: a lower bound rises from 0 and an upper one falls from 1, so the true value is
 * between them whenever it stops. A position whose moves were never listed stays at 0 to 1.
 */
export class Valuation {
  private readonly lows: Column;
  /** 1 less the upper bound, so that an unvalued position needs nothing written. */
  private readonly shortfalls: Column;
  /** `NEVER` less the moves until the end, for the same reason. */
  private readonly nearness: Column;
  private valued = 0;
  private unchecked = 0;
  private isLate = false;
  // What `weigh` last found, kept here since the innermost loop can't afford an object.
  private low = 0;
  private high = 0;

  constructor(
    readonly graph: Graph,
    readonly aim: Aim,
    readonly tolerance: number,
  ) {
    this.lows = new Column(Float64Array, graph.budget);
    this.shortfalls = new Column(Float64Array, graph.budget);
    this.nearness = new Column(Int32Array, graph.budget);
  }

  /** Lists and values the positions that have been met since the last call. */
  update(): void {
    this.graph.explore();
    this.value();
  }

  value(): void {
    const { graph } = this;
    graph.budget.stage = 'Valuing positions';
    this.isLate = false;
    eachComponent(graph, this.valued, (positions, loops) => {
      if (!this.goesOn(positions.length)) return;
      if (loops) this.settle(positions);
      else this.sweep(positions);
      while (this.approach(positions) && loops && this.goesOn(positions.length));
    });
    this.valued = graph.listed;
  }

  bounds({ targets, odds }: Spread): Bounds {
    const mean = (of: (target: Target) => number) =>
      targets.reduce((sum, target, index) => sum + odds[index] * of(target), 0);
    return {
      low: mean((target) => this.lowOf(target)),
      high: mean((target) => this.highOf(target)),
    };
  }

  /** The moves until the end under best play, and with the kindest dice. */
  distance(target: Target): number {
    return target < 0 ? 0 : NEVER - this.nearness.get(target);
  }

  private lowOf(target: Target): number {
    return target < 0 ? this.graph.endings[~target][this.aim.seat] : this.lows.get(target);
  }

  private highOf(target: Target): number {
    if (target < 0) return this.lowOf(target);
    // 1 - (1 - x) is not always x, and an exact value must stay one.
    const [low, high] = [this.lows.get(target), 1 - this.shortfalls.get(target)];
    return high - low < Number.EPSILON ? low : high;
  }

  private goesOn(work: number): boolean {
    if ((this.unchecked += work) < CHECK_EVERY) return !this.isLate;
    this.unchecked = 0;
    return !(this.isLate ||= !this.graph.budget.hasTime());
  }

  /** Puts the bounds of the move that begins at this word in `low` and `high`, and returns its end. */
  private weigh(at: number): number {
    const { words } = this.graph;
    const word = words.get(at);
    if (!(word & 1)) {
      this.low = this.lowOf(word >> 1);
      this.high = this.highOf(word >> 1);
      return at + 1;
    }
    const odds = this.graph.odds[word >> 1];
    let low = 0;
    let high = 0;
    for (let index = 0; index < odds.length; index++) {
      const target = words.get(++at) >> 1;
      low += odds[index] * this.lowOf(target);
      high += odds[index] * this.highOf(target);
    }
    this.low = low;
    this.high = high;
    return at + 1;
  }

  /** Returns the largest change. */
  private sweep(positions: Int32Array): number {
    const { starts, seats } = this.graph;
    let change = 0;
    for (const position of positions) {
      const sign = this.aim.raises[seats.get(position)] ? 1 : -1;
      let low = -Infinity;
      let high = -Infinity;
      for (let at = starts.get(position), end = starts.get(position + 1); at < end;) {
        at = this.weigh(at);
        low = Math.max(low, sign * this.low);
        high = Math.max(high, sign * this.high);
      }
      change = Math.max(change, this.narrow(position, sign * low, sign * high));
    }
    return change;
  }

  private narrow(position: number, low: number, high: number): number {
    const rise = low - this.lows.get(position);
    const fall = 1 - high - this.shortfalls.get(position);
    if (rise > 0) this.lows.set(position, low);
    if (fall > 0) this.shortfalls.set(position, 1 - high);
    return Math.max(rise, fall);
  }

  private settle(positions: Int32Array): void {
    const small = this.tolerance * FINER;
    const isOpen = (position: number) =>
      this.highOf(position) - this.lowOf(position) > this.tolerance / 4;
    for (let sweeps = 1; this.goesOn(positions.length); sweeps++) {
      const isStill = this.sweep(positions) <= small;
      if (!isStill && sweeps % TIGHTEN_EVERY > 0) continue;
      const change = positions.some(isOpen)
        ? Math.max(this.tighten(positions, 1), this.tighten(positions, -1))
        : 0;
      if (isStill && change <= small) return;
    }
  }

  /**
   * Where play can go round for ever, bounds prop each other up. But a side that is kept in a loop
   * gets no more than a level score, or its best way out. This finds that ceiling for the raising
   * side, or with `sign` -1 for the other, and returns the largest change that it makes.
   */
  private tighten(positions: Int32Array, sign: 1 | -1): number {
    const { starts, seats, words } = this.graph;
    const boundOf = (target: Target) => (sign > 0 ? this.highOf(target) : -this.lowOf(target));
    const ceilings = new Map<Target, number>();
    for (const position of positions) ceilings.set(position, sign * this.aim.level);
    for (let hasRisen = true; hasRisen;) {
      if (!this.goesOn(positions.length)) return 0;
      hasRisen = false;
      for (const [position, before] of ceilings) {
        const better = this.aim.raises[seats.get(position)] === sign > 0 ? Math.max : Math.min;
        let ceiling: number | undefined;
        for (let at = starts.get(position), end = starts.get(position + 1); at < end;) {
          let highest = -Infinity;
          for (const next = this.weigh(at); at < next; at++) {
            const word = words.get(at);
            if (!(word & 1))
              highest = Math.max(highest, ceilings.get(word >> 1) ?? boundOf(word >> 1));
          }
          const move = Math.min(highest, sign > 0 ? this.high : -this.low);
          ceiling = better(ceiling ?? move, move);
        }
        if (ceiling === undefined || ceiling <= before) continue;
        ceilings.set(position, ceiling);
        hasRisen = true;
      }
    }
    let change = 0;
    for (const [position, ceiling] of ceilings) {
      change = Math.max(
        change,
        sign > 0 ? this.narrow(position, 0, ceiling) : this.narrow(position, -ceiling, 1),
      );
    }
    return change;
  }

  /** Among its best moves, a side that is behind puts off the end. Returns whether a distance fell. */
  private approach(positions: Int32Array): boolean {
    const { starts, seats, words } = this.graph;
    let hasFallen = false;
    for (const position of positions) {
      const raises = this.aim.raises[seats.get(position)];
      const bounds = { low: this.lowOf(position), high: this.highOf(position) };
      const delays = this.isBehind(raises, bounds);
      let distance = delays ? 0 : NEVER;
      for (let at = starts.get(position), end = starts.get(position + 1); at < end;) {
        let nearest = NEVER;
        for (const next = this.weigh(at); at < next; at++) {
          const word = words.get(at);
          if (!(word & 1)) nearest = Math.min(nearest, this.distance(word >> 1));
        }
        if (raises ? this.high < bounds.low - ROUNDING : this.low > bounds.high + ROUNDING)
          continue;
        distance = delays ? Math.max(distance, nearest) : Math.min(distance, nearest);
      }
      if (distance + 1 >= this.distance(position)) continue;
      this.nearness.set(position, NEVER - distance - 1);
      hasFallen = true;
    }
    return hasFallen;
  }

  isBehind(raises: boolean, { low, high }: Bounds): boolean {
    return raises ? high < this.aim.level - ROUNDING : low > this.aim.level + ROUNDING;
  }

  /** The places of the best moves: by score, and then by haste or delay. */
  best(raises: boolean, moves: readonly Spread[]): number[] {
    const bounds = moves.map((move) => this.bounds(move));
    const sure = bounds.map(({ low, high }) => (raises ? low : -high));
    const floor = sure.reduce((most, one) => Math.max(most, one));
    const isLevel = ({ low, high }: Bounds, place: number) =>
      sure[place] === floor ||
      (high - low <= this.tolerance && (raises ? high : -low) >= floor - ROUNDING);
    const sign = this.isBehind(raises, bounds[sure.indexOf(floor)]) ? -1 : 1;
    const delays = moves.map(({ targets }, place) =>
      isLevel(bounds[place], place)
        ? sign * targets.reduce((least, target) => Math.min(least, this.distance(target)), NEVER)
        : Infinity,
    );
    const least = delays.reduce((lowest, one) => Math.min(lowest, one));
    return [...delays.keys()].filter((place) => delays[place] === least);
  }
}
