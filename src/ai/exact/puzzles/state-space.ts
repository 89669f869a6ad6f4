import { InputError } from '../../../engine/errors.ts';
import { Rng } from '../../../engine/rng.ts';
import type { Outcome, Rules, Seat } from '../../../engine/rules.ts';
import { cloneState, listMoves, scoredSeats } from '../../../engine/turns.ts';
import { KeyTable } from './key-table.ts';

/** Where a move leads, if not to a numbered state. */
export const UNSEEN = -1;
export const WON = -2;
export const LOST = -3;

export function isSolved(rules: Rules, outcome: Outcome): boolean {
  return scoredSeats(rules).every((seat) => outcome.scores[seat] === 1);
}

/** Is told where a move leads, and returns `true` to hear of no more moves. */
type Visitor<State, Move> = (target: number, next: State, seat: Seat, move: Move) => boolean | void;

/** The unfinished states of a puzzle that have been met, numbered from 0. */
export class StateSpace<State, Move> {
  private readonly keys = new KeyTable();
  /** Only for a puzzle that can't restore a state from its key. */
  private readonly states: State[] = [];
  private readonly scored: readonly Seat[];
  /** Rules without chance never draw from it. */
  private readonly rng = new Rng('solver');

  constructor(private readonly rules: Rules<State, Move>) {
    if (rules.chance) throw new InputError('The solver proves nothing in a game with chance.');
    this.scored = scoredSeats(rules);
  }

  get size(): number {
    return this.keys.size;
  }

  /** The state's number, or else `UNSEEN`, `WON` or `LOST`. */
  locate(state: State): number {
    const outcome = this.rules.outcome(state);
    if (!outcome) return this.keys.find(this.keyOf(state));
    return this.scored.every((seat) => outcome.scores[seat] === 1) ? WON : LOST;
  }

  add(state: State): number {
    if (!this.rules.puzzle?.restore) this.states.push(state);
    return this.keys.add(this.keyOf(state));
  }

  stateOf(index: number): State {
    const { puzzle } = this.rules;
    return puzzle?.restore ? puzzle.restore(this.keys.keyOf(index)) : this.states[index];
  }

  /** Makes each move of a state but the first `skip`. Returns how many are then behind it. */
  expand(index: number, visit: Visitor<State, Move>, skip = 0): number {
    const { rules, rng } = this;
    const state = this.stateOf(index);
    let passed = 0;
    for (const seat of rules.actors(state)) {
      if (rules.unscored?.includes(seat)) continue;
      for (const move of listMoves(rules, state, seat)) {
        if (passed++ < skip) continue;
        const next = cloneState(rules, state);
        rules.apply(next, seat, move, rng);
        if (visit(this.locate(next), next, seat, move)) return passed;
      }
    }
    return passed;
  }

  private keyOf(state: State): number | string {
    return this.rules.puzzle?.key?.(state) ?? JSON.stringify(state);
  }
}
