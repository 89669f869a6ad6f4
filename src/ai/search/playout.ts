import type { Seat } from '../../engine/rules.ts';
import type { Stepper } from '../../engine/stepper.ts';
import { ENDLESS_AFTER, unfinishedScores } from '../../engine/turns.ts';
import type { Guide } from './guide.ts';

export function randomMove(stepper: Stepper, seat: Seat): unknown {
  const { rules, rng } = stepper;
  if (rules.fast?.randomMove) return rules.fast.randomMove(stepper.state, seat, rng);
  const moves = stepper.moves(seat);
  return moves[rng.int(moves.length)];
}

/** `fast.playout` doesn't say how many moves it made, so it counts as this many. */
const UNCOUNTED = 40;

/** Plays on, at random or as the guide would, and returns the scores at the end or the cut-off. */
export function playout(stepper: Stepper, guide: Guide): readonly number[] {
  const { rules, state, rng } = stepper;
  const cutoff = guide.cutoff ?? rules.cutoff;
  stepper.knowledge = undefined;
  if (rules.fast?.playout && !cutoff && !guide.playoutMove) {
    rules.fast.playout(state, rng);
    stepper.length += UNCOUNTED;
  }
  const limit = cutoff?.moves ?? rules.moveLimit ?? ENDLESS_AFTER;
  for (let played = 0; ; played++) {
    const { outcome } = stepper;
    if (outcome) return outcome.scores;
    if (played === limit) break;
    const seat = stepper.nextActor;
    const isGuided = guide.playoutMove && !rules.unscored?.includes(seat);
    stepper.step(
      seat,
      isGuided ? guide.playoutMove?.(state, seat, rng) : randomMove(stepper, seat),
    );
  }
  if (cutoff) return cutoff.evaluate(state);
  // A guide may go round in circles where chance would not, and the rules are not to blame for that.
  if (rules.moveLimit !== undefined || guide.playoutMove) return unfinishedScores(rules);
  throw new Error(`A playout had not finished after ${limit} moves; declare a moveLimit`);
}
