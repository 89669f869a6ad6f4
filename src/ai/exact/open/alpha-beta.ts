import type { Seat } from '../../../engine/rules.ts';
import { MoveCodes } from '../../search/move-codes.ts';
import type { Bounds, Step } from '../answer.ts';
import type { Budget } from '../budget.ts';
import { Column } from '../column.ts';
import { DataTable } from '../data-table.ts';
import type { Model } from '../model.ts';
import type { Sides } from '../sides.ts';

// A worth is a whole number: the score's distance from level in ranks, less the moves until the end.
// So a quick win is worth more than a slow one, and a slow loss more than a quick one.
const RANKS = 2 ** 30;
const RANK = 2 ** 13;
const CHECK_EVERY = 64;

/** Why a search was left unfinished. What the table holds is still true. */
export class Unfinished extends Error {
  constructor(readonly why: 'deep' | 'spent') {
    super(why);
  }
}

const rankOf = (worth: number) => Math.round(worth / RANK);
/** A position's worth as seen from one move earlier. */
const earlier = (worth: number) => worth - Math.sign(worth);
/** What a position must be worth, for the one before it to be worth `threshold`. */
const later = (threshold: number) => (threshold > 0 ? threshold + 1 : threshold - 1);

interface MoveRecord {
  promise: number;
}

interface Child {
  readonly state: unknown;
  readonly record: MoveRecord;
}

/** Keeps the most promising first. For a handful of moves this is far quicker than `sort`. */
function insert(children: Child[], child: Child): void {
  let place = children.length;
  for (; place > 0 && children[place - 1].record.promise < child.record.promise; place--) {
    children[place] = children[place - 1];
  }
  children[place] = child;
}

/**
 * Null-window alpha-beta with a table of positions, for two sides without chance or secrets. It
 * can't prove a draw in a game whose positions repeat.
 */
export class AlphaBeta {
  /** A line this long has almost surely come round to where it was. */
  static readonly DEEPEST = 1000;
  /** How many moves it has made, and at how many it gives up. */
  made = 0;
  mostMade = Infinity;
  private readonly table: DataTable;
  /** What is proven of each position, as distances from the widest bounds. */
  private readonly raised: Column;
  private readonly lowered: Column;
  private readonly codes = new MoveCodes();
  /** The history heuristic: how much search each seat's moves have cut off. */
  private readonly history = new Map<number, MoveRecord>();
  /** By depth: the move that last won at once. A threat that was ignored is usually still there. */
  private readonly killers: unknown[] = Array<unknown>(AlphaBeta.DEEPEST + 2).fill(null);
  private readonly scores = new Map<number, number>();
  private readonly top: number;
  private readonly bottom: number;
  private unchecked = 0;

  constructor(
    private readonly model: Model,
    private readonly sides: Sides,
    private readonly budget: Budget,
  ) {
    this.table = new DataTable(budget);
    this.raised = new Column(Float64Array, budget);
    this.lowered = new Column(Float64Array, budget);
    this.top = earlier(this.worthOf(1));
    this.bottom = earlier(this.worthOf(0));
  }

  /** The first seat's score, as far as it is proven. */
  bounds(state: unknown): Bounds {
    const { low, high } = this.worths(state);
    const scoreAt = (rank: number) => this.scores.get(rank) ?? this.sides.level + rank / RANKS;
    return { low: scoreAt(rankOf(low)), high: scoreAt(rankOf(high)) };
  }

  /** Looks for a forced win, by either side, in at most so many moves. Returns whether the score is known. */
  lookAhead(state: unknown, moves: number): boolean {
    if (!this.isKnown(state)) this.test(state, this.top + 1 - moves, 0);
    if (!this.isKnown(state) && this.bottom < 0) this.test(state, this.bottom + moves, 0);
    return this.isKnown(state);
  }

  /** Proves the score, by MTD(f) from a level game. */
  prove(state: unknown): void {
    while (!this.isKnown(state)) {
      const { low, high } = this.worths(state);
      const rank = Math.min(Math.max(0, rankOf(low) + 1), rankOf(high));
      this.test(state, (rank - 0.5) * RANK, 0);
    }
  }

  /** The first of these moves that keeps the score, and the length of a win or a loss. */
  best(state: unknown, seat: Seat, moves: readonly unknown[]): Step {
    const worth = this.measure(state);
    const raises = this.sides.raises[seat];
    const threshold = later(raises ? worth : worth + 1);
    const keeps = (move: unknown) => {
      const next = this.model.after(state, seat, move);
      return (this.ending(next) ?? this.test(next, threshold, 1)) >= threshold === raises;
    };
    return { seat, move: moves[moves.findIndex(keeps)] };
  }

  private measure(state: unknown): number {
    this.prove(state);
    for (;;) {
      const { low, high } = this.worths(state);
      if (rankOf(low) === 0) return 0;
      if (low === high) return low;
      // The first proof of a win is seldom much longer than the shortest, so the bound near it goes first.
      const step = Math.min(2, Math.ceil((high - low) / 2));
      this.test(state, low > 0 ? low + step : high + 1 - step, 0);
    }
  }

  private isKnown(state: unknown): boolean {
    const { low, high } = this.worths(state);
    return rankOf(low) === rankOf(high);
  }

  private worths(state: unknown): Bounds {
    const ending = this.ending(state);
    if (ending !== undefined) return { low: ending, high: ending };
    const position = this.table.add(state);
    return {
      low: this.bottom + this.raised.get(position),
      high: this.top - this.lowered.get(position),
    };
  }

  private ending(state: unknown): number | undefined {
    const outcome = this.model.rules.outcome(state);
    if (!outcome) return undefined;
    this.sides.verify(outcome.scores);
    return this.worthOf(outcome.scores[this.sides.seat]);
  }

  private worthOf(score: number): number {
    const rank = Math.round((score - this.sides.level) * RANKS);
    if (!this.scores.has(rank)) this.scores.set(rank, score);
    return rank * RANK;
  }

  /** A lower bound of an unfinished state's worth if that is `threshold` or more, and else an upper one. */
  private test(state: unknown, threshold: number, depth: number): number {
    if (this.top < threshold) return this.top;
    if (this.bottom >= threshold) return this.bottom;
    const position = this.table.add(state);
    const low = this.bottom + this.raised.get(position);
    if (low >= threshold) return low;
    const high = this.top - this.lowered.get(position);
    if (high < threshold) return high;
    this.spend(depth);
    const found = earlier(this.testMoves(state, later(threshold), depth + 1));
    if (found >= threshold) this.raised.set(position, found - this.bottom);
    else this.lowered.set(position, this.top - found);
    return found;
  }

  private testMoves(state: unknown, threshold: number, depth: number): number {
    const { model } = this;
    const { seat, moves } = model.turn(state);
    const raises = this.sides.raises[seat];
    const better = raises ? Math.max : Math.min;
    let best = raises ? -Infinity : Infinity;
    const open: Child[] = [];
    const first = Math.max(0, moves.indexOf(this.killers[depth]));
    for (let turn = 0; turn < moves.length; turn++) {
      const move = moves[turn === 0 ? first : turn > first ? turn : turn - 1];
      const next = model.after(state, seat, move);
      this.made++;
      const ending = this.ending(next);
      if (ending === undefined) {
        const key = this.codes.encode(move) * model.rules.seats + seat;
        insert(open, { state: next, record: this.recordOf(key) });
      } else if (ending >= threshold === raises) {
        this.killers[depth] = move;
        return ending;
      } else best = better(best, ending);
    }
    for (const { state: next, record } of open) {
      const before = this.made;
      const worth = this.test(next, threshold, depth);
      const cuts = worth >= threshold === raises;
      record.promise += (cuts ? 1 : -1) * Math.sqrt(this.made - before + 1);
      if (cuts) return worth;
      best = better(best, worth);
    }
    return best;
  }

  private recordOf(key: number): MoveRecord {
    let record = this.history.get(key);
    if (!record) this.history.set(key, (record = { promise: 0 }));
    return record;
  }

  private spend(depth: number): void {
    if (depth > AlphaBeta.DEEPEST) throw new Unfinished('deep');
    if (this.made > this.mostMade) throw new Unfinished('spent');
    const { budget } = this;
    budget.states = this.table.size;
    if (++this.unchecked < CHECK_EVERY && budget.states < budget.maxStates) return;
    this.unchecked = 0;
    if (!budget.hasRoom()) throw new Unfinished('spent');
  }
}
