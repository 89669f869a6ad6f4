// The steps of a round, as authors write them.
import type { Seat } from '../../engine/rules.ts';
import type { AnyAction } from '../actions/types.ts';

export type Actions = AnyAction | readonly AnyAction[];

interface Common {
  /** What players are told that this part of the round is. */
  readonly phase?: string;
  /** The step is skipped unless this holds as it begins. */
  readonly when?: (me: Seat) => boolean;
}

interface Repeating extends Common {
  /** Asked before each time. */
  readonly until?: (me: Seat) => boolean;
}

/** The seat whose turn it is takes one of these actions, `times` times. */
interface Act extends Repeating {
  readonly act: Actions;
  /** The default is 1, or `any` if there is an `until`. */
  readonly times?: number | 'any';
  /** Whether it may stop sooner. The default is true only for `times: 'any'`. */
  readonly optional?: boolean;
}

/** The seats choose at once, in secret. When all have, the effects follow, from the first seat on. */
interface Together extends Common {
  readonly together: Actions;
  readonly who?: (me: Seat) => readonly Seat[];
  readonly optional?: boolean;
}

/** Each seat has a turn of these steps, from the first seat on. With `until`, turns go round and round. */
interface Turns extends Repeating {
  readonly turns: Steps;
  /** The seats in their order, if that is another. */
  readonly who?: (me: Seat) => readonly Seat[];
}

interface Repeat extends Repeating {
  readonly repeat: Steps;
  readonly times?: number;
}

/** A function is an effect that needs no choice, and an action alone is `{ act: action }`. */
export type Step = ((me: Seat) => void) | AnyAction | Act | Together | Turns | Repeat;

export type Steps = Step | readonly Step[];
