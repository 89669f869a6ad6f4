import { detach } from '../../engine/detach.ts';
import { Fault } from '../../engine/fault.ts';
import type { Cutoff, FastPaths, Outcome, Rules, Seat } from '../../engine/rules.ts';
import type { Stepper } from '../../engine/stepper.ts';
import { ENDLESS_AFTER, unfinishedScores } from '../../engine/turns.ts';
import type { Guide } from './guide.ts';

export function randomMove(stepper: Stepper, seat: Seat): unknown {
  const { rules, rng } = stepper;
  if (rules.fast?.randomMove) return rules.fast.randomMove(stepper.state, seat, rng);
  const moves = stepper.borrowMoves(seat);
  return moves[rng.int(moves.length)];
}

type Chooser = (stepper: Stepper, seat: Seat) => unknown;

function playBy(choose: Chooser, stepper: Stepper, limit: number): Outcome | undefined {
  for (let played = 0; ; played++) {
    const { outcome } = stepper;
    if (outcome || played === limit) return outcome;
    const seat = stepper.nextActor;
    stepper.stepUnnoted(seat, choose(stepper, seat));
  }
}

/** `fast.playout` doesn't say how many moves it made, so it counts as this many. */
const UNCOUNTED = 40;

/** Plays games on, at random or as a guide would. What it needs of the rules is looked up once. */
export class Playouts {
  private readonly cutoff: Cutoff<unknown> | undefined;
  private readonly shortcut: FastPaths<unknown, unknown>['playout'];
  private readonly limit: number;
  private readonly choose: Chooser | undefined;

  constructor(
    private readonly rules: Rules,
    private readonly guide: Guide,
  ) {
    this.cutoff = guide.cutoff ?? rules.cutoff;
    this.shortcut =
      rules.fast && !this.cutoff && !guide.playoutMove ? detach(rules.fast, 'playout') : undefined;
    this.limit = this.cutoff?.moves ?? rules.moveLimit ?? ENDLESS_AFTER;
    const guided = (stepper: Stepper, seat: Seat) =>
      rules.unscored?.includes(seat)
        ? randomMove(stepper, seat)
        : guide.playoutMove?.(stepper.state, seat, stepper.rng);
    this.choose = guide.playoutMove ? guided : rules.fast?.randomMove ? randomMove : undefined;
  }

  /** The scores at the end, or at the cut-off. */
  finish(stepper: Stepper): readonly number[] {
    const { rules, cutoff, shortcut, limit, choose } = this;
    if (shortcut) {
      shortcut(stepper.state, stepper.rng);
      stepper.length += UNCOUNTED;
      const { outcome } = stepper;
      if (outcome) return outcome.scores;
    }
    const outcome = choose ? playBy(choose, stepper, limit) : stepper.playAtRandom(limit);
    if (outcome) return outcome.scores;
    if (cutoff) return cutoff.evaluate(stepper.state);
    // A guide may go round in circles where chance would not, and the rules are not to blame for that.
    if (rules.moveLimit !== undefined || this.guide.playoutMove) return unfinishedScores(rules);
    throw new Fault(
      'length',
      `A playout had not finished after ${limit} moves; declare a moveLimit`,
    );
  }
}
