import { sameData } from '../../engine/json.ts';
import type { Seat } from '../../engine/rules.ts';
import type { EdgeTable } from './edge-table.ts';
import { Line } from './line.ts';
import type { MoveCodes } from './move-codes.ts';
import type { Problem } from './searcher.ts';

/** Once a choice is so many times familiar, few of its visits get a reckoning. */
const SETTLED = { after: 3, every: 4 };
/**
 * Reckonings may make so many moves for each iteration. That is all that a short game wants. In a
 * long one each costs more and tells less, so there are fewer, and the earliest choices get them.
 */
const MOVES_PER_ITERATION = 10;

interface Trees {
  readonly table: EdgeTable;
  readonly codes: MoveCodes;
  readonly room: number;
  playOn(line: Line, mover: Seat, move: unknown, edge: number): unknown;
}

/**
 * Every sample holds the searcher's real secrets, so a seat that learned from those would play as
 * if it knew them. It learns from states invented for its own view instead, in games of their own.
 */
export class Reckoner {
  private readonly aside: Line;
  private allowance = 0;

  constructor(
    private readonly problem: Problem,
    private readonly trees: Trees,
    level: number,
  ) {
    this.aside = new Line(problem, level);
  }

  earn(): void {
    this.allowance += MOVES_PER_ITERATION;
  }

  /** Not after a secret move: the trees model those better than an invented one. */
  serves(line: Line, seat: Seat): boolean {
    return line !== this.aside && seat !== this.problem.observation.seat && !line.missed[seat];
  }

  /** Learns more of the line's choice, if that is due. Returns whether each move has been reckoned. */
  learn(line: Line, seat: Seat, key: number, arrived: number, familiar: number): boolean {
    const { table } = this.trees;
    const isSettled = arrived >= SETTLED.after * familiar && arrived % SETTLED.every !== 0;
    if (isSettled && line.choice.isTried(table, key)) return true;
    if (this.allowance > 0) this.playAside(line, seat, key);
    return line.choice.isTried(table, key);
  }

  private playAside({ stepper, choice }: Line, seat: Seat, key: number): void {
    const { aside, trees } = this;
    const { rules, exploration, rng } = this.problem;
    const state = rules.hidden?.sample(rules.view(stepper.state, seat), seat, rng);
    aside.restart(state, stepper.length);
    aside.knowledge.reset(key);
    if (aside.stepper.outcome || !rules.actors(state).includes(seat)) return;
    if (!sameData(trees.codes.distinct(aside.stepper.moves(seat)), choice.moves)) return;
    const place = choice.select(trees.table, key, exploration);
    const edge = trees.table.reach(key, choice.codes[place], trees.room);
    trees.playOn(aside, seat, choice.moves[place], edge);
    this.allowance -= aside.stepper.length - stepper.length;
  }
}
