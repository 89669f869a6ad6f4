import type { Seat } from '../../../engine/rules.ts';
import { LISTING_SHARE, type Budget } from '../budget.ts';
import { Column } from '../column.ts';
import { DataTable } from '../data-table.ts';
import type { Model, Outcomes, Turn } from '../model.ts';

/** Where a move leads: a position's number, or the complement of an ending's. */
export type Target = number;

/** A move's distinct results. */
export interface Spread {
  readonly targets: readonly Target[];
  readonly odds: readonly number[];
}

export interface GraphSettings {
  /** Whether to leave out the other moves where one wins at once. That makes some endless games finite. */
  readonly takesWins?: boolean;
  /** Whether to keep states as the rules made them, so that a fault can be traced to its moves. */
  readonly keepsStates?: boolean;
  /** Hears of every finished state that is met. */
  readonly onEnding?: (scores: readonly number[]) => void;
  /** Tells endings apart by more than their scores. `endings` then stays empty. */
  readonly numberEnding?: (state: unknown) => number;
}

const FEW = 16;

/** The unfinished positions of a game without secrets, breadth-first, and the moves between them. */
export class Graph {
  /** The positions below this have their moves listed. */
  listed = 0;
  hasChance = false;
  /** The distinct lists of scores, and of probabilities. */
  readonly endings: (readonly number[])[] = [];
  readonly odds: (readonly number[])[] = [];
  /**
   * Each position's moves, from `starts`. A word is a target times two, or else an odd one, whose
   * upper bits name the `odds` of the targets that follow.
   */
  readonly words: Column;
  readonly starts: Column;
  readonly seats: Column;
  private readonly positions: DataTable;
  private readonly endingNumbers: DataTable;
  private readonly oddsNumbers: DataTable;
  private readonly kept: unknown[] = [];

  constructor(
    readonly model: Model,
    readonly budget: Budget,
    private readonly settings: GraphSettings = {},
  ) {
    this.words = new Column(Int32Array, budget);
    this.starts = new Column(Int32Array, budget);
    this.seats = new Column(model.rules.seats < 256 ? Uint8Array : Int32Array, budget);
    this.positions = new DataTable(budget);
    this.endingNumbers = new DataTable(budget);
    this.oddsNumbers = new DataTable(budget);
  }

  get size(): number {
    return this.positions.size;
  }

  get isWhole(): boolean {
    return this.listed === this.size;
  }

  locate(state: unknown): Target {
    // Most states have been met before, and judging one may cost far more than finding it.
    const known = this.positions.find(state);
    if (known >= 0) return known;
    const outcome = this.model.rules.outcome(state);
    if (!outcome) {
      const position = this.positions.add(state);
      if (this.settings.keepsStates) this.kept[position] = state;
      return position;
    }
    const { onEnding, numberEnding } = this.settings;
    onEnding?.(outcome.scores);
    return ~(
      numberEnding?.(state) ?? this.intern(this.endingNumbers, this.endings, outcome.scores)
    );
  }

  stateAt(position: number): unknown {
    return this.settings.keepsStates ? this.kept[position] : this.positions.at(position);
  }

  spread({ results, odds: given }: Outcomes): Spread {
    const targets: Target[] = [];
    const odds: number[] = [];
    const places = results.length > FEW ? new Map<Target, number>() : undefined;
    for (let index = 0; index < results.length; index++) {
      const target = this.locate(results[index]);
      const place = places ? (places.get(target) ?? -1) : targets.indexOf(target);
      if (place >= 0) odds[place] += given[index];
      else {
        places?.set(target, targets.length);
        targets.push(target);
        odds.push(given[index]);
      }
    }
    return { targets, odds };
  }

  /** The listed moves of a position. */
  movesAt(position: number): Spread[] {
    const { words, starts } = this;
    const moves: Spread[] = [];
    for (let at = starts.get(position); at < starts.get(position + 1);) {
      const odds = words.get(at) & 1 ? this.odds[words.get(at++) >> 1] : [1];
      moves.push({ targets: odds.map(() => words.get(at++) >> 1), odds });
    }
    return moves;
  }

  /** Each choice that the solver has in a state. A seat that it doesn't play gives it just one. */
  choices(state: unknown, { seat, moves, odds }: Turn): Outcomes[] {
    const outcomesOf = (move: unknown) => this.model.outcomes(state, seat, move);
    if (!odds) return moves.map(outcomesOf);
    const made = moves.flatMap((move, index) =>
      odds[index] > 0 ? { ...outcomesOf(move), share: odds[index] } : [],
    );
    return [
      {
        results: made.flatMap(({ results }) => results),
        odds: made.flatMap((one) => one.odds.map((probability) => probability * one.share)),
      },
    ];
  }

  /** Lists the moves of all positions that have been met, and of those they lead to, until a limit. */
  explore(most = Infinity): void {
    const { budget, words } = this;
    budget.stage = 'Listing positions';
    for (; !this.isWhole && this.listed < most; this.starts.set(++this.listed, words.length)) {
      budget.states = this.size;
      if (!budget.hasRoom(LISTING_SHARE)) return;
      const state = this.stateAt(this.listed);
      const turn = this.model.turn(state);
      const choices = this.choices(state, turn);
      const win =
        this.settings.takesWins &&
        choices.length > 1 &&
        choices.find((one) => this.wins(turn.seat, one));
      this.seats.set(this.listed, turn.seat);
      for (const choice of win ? [win] : choices) this.write(choice);
    }
    budget.states = this.size;
  }

  private wins(seat: Seat, { results }: Outcomes): boolean {
    return results.every((state) => this.model.rules.outcome(state)?.scores[seat] === 1);
  }

  private write(outcomes: Outcomes): void {
    const { words } = this;
    if (outcomes.results.length === 1) return words.push(this.locate(outcomes.results[0]) << 1);
    const { targets, odds } = this.spread(outcomes);
    if (targets.length > 1) {
      this.hasChance = true;
      words.push((this.intern(this.oddsNumbers, this.odds, odds) << 1) | 1);
    }
    for (const target of targets) words.push(target << 1);
  }

  private intern(
    numbers: DataTable,
    lists: (readonly number[])[],
    list: readonly number[],
  ): number {
    const number = numbers.add(list);
    if (number === lists.length) {
      lists.push([...list]);
      this.budget.bytes += 64 + 8 * list.length;
    }
    return number;
  }
}
