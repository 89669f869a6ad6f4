import { isList } from '../../../engine/json.ts';
import type { Seat } from '../../../engine/rules.ts';
import { Column, type Meter } from '../column.ts';
import { DataTable } from '../data-table.ts';

/** What a seat sees as it chooses. Its moves are in the order of their numbers. */
export interface Sight {
  readonly seat: Seat;
  readonly view: unknown;
  readonly moves: readonly unknown[];
}

/**
 * The information sets of a game: a seat's choice, with all that it has seen and been told on the
 * way there. Each move at one is a sequence, and a seat's number is its sequence before any move.
 * A set always comes after the one that leads to it.
 */
export class InformationSets {
  size = 0;
  sequences: number;
  readonly seats: Column;
  /** The sequence that leads to each. */
  readonly parents: Column;
  /** Its first sequence. The next set's is where they end. */
  readonly firsts: Column;
  readonly sights: Column;
  private readonly sightTable: DataTable;
  private readonly moveTable: DataTable;
  private readonly memories: DataTable;
  /** By memory: the set that it is, plus 1. */
  private readonly setOfMemory: Column;

  constructor(seats: number, meter: Meter) {
    const column = () => new Column(Int32Array, meter);
    [this.seats, this.parents, this.firsts] = [column(), column(), column()];
    [this.sights, this.setOfMemory] = [column(), column()];
    this.sightTable = new DataTable(meter);
    this.moveTable = new DataTable(meter);
    this.memories = new DataTable(meter);
    this.memories.add('nothing');
    this.firsts.set(0, (this.sequences = seats));
  }

  /** The moves in an order that doesn't depend on how the rules listed them. */
  ordered(moves: readonly unknown[]): { move: unknown; number: number }[] {
    const numbered = moves.map((move) => ({ move, number: this.moveTable.add(move) }));
    return numbered.sort((a, b) => a.number - b.number);
  }

  /** A memory, once its seat is told of a move. All seats start from memory 0. */
  hear(memory: number, mover: Seat, moveNumber: number): number {
    return this.memories.add([memory, mover, moveNumber]);
  }

  /** The set at which a seat chooses, and its memory from there. */
  look(memory: number, parent: number, seat: Seat, view: unknown, moveNumbers: readonly number[]) {
    const sight = this.sightTable.add([seat, view, moveNumbers]);
    const next = this.memories.add([memory, sight]);
    if (this.setOfMemory.get(next) === 0) {
      this.seats.push(seat);
      this.parents.push(parent);
      this.sights.push(sight);
      this.setOfMemory.set(next, ++this.size);
      this.firsts.set(this.size, (this.sequences += moveNumbers.length));
    }
    return { set: this.setOfMemory.get(next) - 1, memory: next };
  }

  /** The number of a sight, or -1 if it never comes up. */
  findSight({ seat, view, moves }: Sight): number {
    return this.sightTable.find([seat, view, this.ordered(moves).map(({ number }) => number)]);
  }

  sightAt(number: number): Sight {
    const entry = this.sightTable.at(number);
    const [seat, view, moves] = isList(entry) ? entry : [];
    const numbers = isList(moves) ? moves.map(Number) : [];
    return { seat: Number(seat), view, moves: numbers.map((one) => this.moveTable.at(one)) };
  }
}

/**
 * The ends of a game's tree, merged where every seat's own moves were the same. With the sets, this
 * is the sequence form: a seat's score is linear in how likely it is to make each sequence.
 */
export interface Payoffs {
  readonly count: number;
  /** For each end in turn, each seat's last sequence. */
  readonly sequences: Int32Array;
  /** In the same order: the seat's score times the probability that chance gives the end. */
  readonly scores: Float64Array;
  /** For each end: the probability that chance gives it, and the part of that which was never explored. */
  readonly odds: Float64Array;
  readonly unknown: Float64Array;
}
