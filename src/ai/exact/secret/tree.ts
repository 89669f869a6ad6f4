import { reaches } from '../../../engine/turns.ts';
import { LISTING_SHARE, type Budget } from '../budget.ts';
import { Column } from '../column.ts';
import { DataTable } from '../data-table.ts';
import type { Model, Outcomes } from '../model.ts';
import type { InformationSets, Payoffs } from './sequence-form.ts';

/** CFR's own arrays, for each sequence. They are paid for ahead, so that they fit in the limit. */
const SEQUENCE_BYTES = 72;

export interface TreeSettings {
  /** Whether to keep states as the rules made them, so that a fault can be traced to its moves. */
  readonly keepsStates?: boolean;
  readonly share?: number;
  onEnding?(scores: readonly number[]): void;
}

/** Walks a game's tree breadth-first, until a limit. What lies beyond that is marked as unknown. */
export class Tree {
  private readonly states: DataTable;
  private readonly kept: unknown[] = [];
  /** Each node is a state's number, then each seat's memory, then each seat's sequence. */
  private readonly nodes: Column;
  private readonly reach: Column;
  private readonly ends: DataTable;
  private readonly columns: Record<Exclude<keyof Payoffs, 'count'>, Column>;

  constructor(
    private readonly model: Model,
    private readonly sets: InformationSets,
    private readonly budget: Budget,
    private readonly settings: TreeSettings,
  ) {
    const reals = () => new Column(Float64Array, budget);
    this.states = new DataTable(budget);
    this.nodes = new Column(Int32Array, budget);
    this.ends = new DataTable(budget);
    this.reach = reals();
    const sequences = new Column(Int32Array, budget);
    this.columns = { sequences, scores: reals(), odds: reals(), unknown: reals() };
  }

  walk(roots: Outcomes): Payoffs {
    const { budget, nodes, sets, columns } = this;
    const { seats } = this.model.rules;
    const before = budget.states;
    const everyone = Array.from({ length: seats }, (_, seat) => seat);
    this.arrive(roots, 1, Array<number>(seats).fill(0), everyone);
    budget.stage = 'Listing positions';
    let hasRoom = true;
    for (let node = 0; node < this.reach.length; node++) {
      budget.states = before + this.reach.length;
      hasRoom &&= budget.hasRoom(this.settings.share ?? LISTING_SHARE);
      const start = node * (1 + 2 * seats);
      const number = nodes.get(start);
      const memories = everyone.map((seat) => nodes.get(start + 1 + seat));
      const sequences = everyone.map((seat) => nodes.get(start + 1 + seats + seat));
      const sequencesBefore = sets.sequences;
      if (!hasRoom) this.end(sequences, this.reach.get(node), undefined);
      else
        this.expand(
          this.kept[number] ?? this.states.at(number),
          this.reach.get(node),
          memories,
          sequences,
        );
      budget.bytes += (sets.sequences - sequencesBefore) * SEQUENCE_BYTES;
    }
    const count = this.ends.size;
    return {
      count,
      sequences: columns.sequences.copyTo(new Int32Array(count * seats)),
      scores: columns.scores.copyTo(new Float64Array(count * seats)),
      odds: columns.odds.copyTo(new Float64Array(count)),
      unknown: columns.unknown.copyTo(new Float64Array(count)),
    };
  }

  private expand(state: unknown, reach: number, memories: number[], sequences: number[]): void {
    const { model, sets } = this;
    const { rules } = model;
    const { seat, moves, odds } = model.turn(state);
    const ordered = sets.ordered(moves);
    let first = 0;
    if (!odds) {
      const numbers = ordered.map(({ number }) => number);
      const { set, memory } = sets.look(
        memories[seat],
        sequences[seat],
        seat,
        rules.view(state, seat),
        numbers,
      );
      memories[seat] = memory;
      first = sets.firsts.get(set);
    }
    for (const [place, { move, number }] of ordered.entries()) {
      const share = odds ? odds[moves.indexOf(move)] : 1;
      if (share === 0) continue;
      const audience = rules.hidden?.audience(state, seat, move) ?? 'all';
      const told = memories.map((memory, other) =>
        model.plays(other) && (other === seat || reaches(audience, other))
          ? sets.hear(memory, seat, number)
          : memory,
      );
      const made = odds ? sequences : sequences.with(seat, first + place);
      this.arrive(model.outcomes(state, seat, move), reach * share, told, made);
    }
  }

  private arrive(
    { results, odds }: Outcomes,
    reach: number,
    memories: number[],
    sequences: number[],
  ) {
    const { nodes } = this;
    const merged = new Map<number, number>();
    results.forEach((state, index) => {
      const outcome = this.model.rules.outcome(state);
      if (outcome) return this.end(sequences, reach * odds[index], outcome.scores);
      const number = this.states.add(state);
      if (this.settings.keepsStates) this.kept[number] ??= state;
      merged.set(number, (merged.get(number) ?? 0) + reach * odds[index]);
    });
    for (const [number, probability] of merged) {
      for (const part of [number, ...memories, ...sequences]) nodes.push(part);
      this.reach.push(probability);
    }
  }

  private end(
    sequences: readonly number[],
    reach: number,
    scores: readonly number[] | undefined,
  ): void {
    const { columns } = this;
    const end = this.ends.add(sequences);
    const add = (column: Column, index: number, amount: number) =>
      column.set(index, column.get(index) + amount);
    add(columns.odds, end, reach);
    if (scores) this.settings.onEnding?.(scores);
    else add(columns.unknown, end, reach);
    sequences.forEach((sequence, seat) => {
      columns.sequences.set(end * sequences.length + seat, sequence);
      if (scores) add(columns.scores, end * sequences.length + seat, reach * scores[seat]);
    });
  }
}
