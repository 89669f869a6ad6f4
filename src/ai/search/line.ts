import { Knowledge } from '../../engine/knowledge.ts';
import type { Seat } from '../../engine/rules.ts';
import { Stepper } from '../../engine/stepper.ts';
import { reaches } from '../../engine/turns.ts';
import { NONE, type EdgeTable } from './edge-table.ts';
import { Choice } from './sampled-choice.ts';
import type { Problem } from './searcher.ts';
import { discountAfter, utility } from './utility.ts';

/** One game that sampled search imagines, and the edges that will be credited with its result. */
export class Line {
  readonly stepper: Stepper;
  readonly knowledge: Knowledge;
  readonly choice: Choice;
  /** By seat: whether it has met a choice that is new, so that all its later ones are new too. */
  readonly astray: boolean[];
  /** By seat: whether a move was kept from it. */
  readonly missed: boolean[];
  /** The first `credited` of these are this game's. */
  private readonly edges: number[] = [];
  private readonly choosers: Seat[] = [];
  private credited = 0;

  constructor(
    { rules, observation, rng }: Problem,
    private readonly level: number,
  ) {
    this.stepper = new Stepper(rules, observation.state, rng);
    this.stepper.knowledge = this.knowledge = new Knowledge(rules);
    this.choice = new Choice(level, rng);
    this.astray = Array.from({ length: rules.seats }, () => false);
    this.missed = [...this.astray];
  }

  /** Starts another game. Its knowledge is the caller's to set. */
  restart(state: unknown, length: number): void {
    this.stepper.restart(state, length);
    this.credited = 0;
    for (let seat = 0; seat < this.astray.length; seat++) {
      this.astray[seat] = this.missed[seat] = false;
    }
  }

  advance(mover: Seat, move: unknown): void {
    const { stepper, missed } = this;
    const audience = stepper.audience(mover, move);
    for (let seat = 0; audience !== 'all' && seat < missed.length; seat++) {
      missed[seat] ||= seat !== mover && !reaches(audience, seat);
    }
    stepper.step(mover, move);
  }

  credit(seat: Seat, edge: number): void {
    if (edge === NONE) return;
    this.edges[this.credited] = edge;
    this.choosers[this.credited++] = seat;
  }

  backUp(table: EdgeTable, scores: readonly number[]): void {
    const discount = discountAfter(this.stepper.length);
    for (let step = 0; step < this.credited; step++) {
      table.record(this.edges[step], utility(scores[this.choosers[step]], discount, this.level));
    }
  }
}
