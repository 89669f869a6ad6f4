// Actions, as authors see them.
import type { Seat } from '../../engine/rules.ts';
import type { Board, Cell, Zone } from '../parts/types.ts';
import type { Piece } from '../pieces.ts';

/** `true` allows it. A text refuses it, and is what the player is told. */
export type Verdict = boolean | string;

export type Given = string | number | boolean | Piece;

/** What `pick` can offer. */
export type Option = Given | Cell | readonly Option[];

export interface ChoiceRule<Chosen extends unknown[]> {
  readonly if?: (me: Seat, ...chosen: Chosen) => Verdict;
  /** In place of "Choose a card". */
  readonly prompt?: string;
}

export interface CardRule<Chosen extends unknown[]> extends ChoiceRule<Chosen> {
  /** If any card passes this, one of those must be chosen. All learn from a seat that doesn't follow. */
  readonly follow?: (me: Seat, ...chosen: Chosen) => Verdict;
}

/** One part, each seat's own from a list, or one that depends on the choices so far. */
type Source<Part, Chosen extends unknown[]> =
  Part | readonly Part[] | ((me: Seat, ...chosen: Chosen) => Part);

/** An action, whatever its choices. */
export interface AnyAction {
  readonly name: string;
  secretly(): AnyAction;
}

/** Each choice is one move. Every function is given the acting seat, and then what it has chosen. */
export interface Action<Chosen extends unknown[] = []> extends AnyAction {
  when(test: (me: Seat) => Verdict): Action<Chosen>;
  /** A value that `ask` or `later` supplies, and everyone knows. These come first. */
  given<Value extends Given>(noun: string): Action<[...Chosen, Value]>;
  /** Chooses a card or token of a zone. */
  card<P extends Piece>(
    from: Source<Zone<P>, Chosen>,
    rule?: CardRule<[...Chosen, P]>,
  ): Action<[...Chosen, P]>;
  cell<P extends Piece>(
    on: Source<Board<P>, Chosen>,
    rule?: ChoiceRule<[...Chosen, Cell<P>]>,
  ): Action<[...Chosen, Cell<P>]>;
  /** Chooses another seat that is still playing. */
  rival(rule?: ChoiceRule<[...Chosen, Seat]>): Action<[...Chosen, Seat]>;
  pick<const Value extends Option>(
    noun: string,
    options: readonly Value[] | ((me: Seat, ...chosen: Chosen) => readonly Value[]),
    rule?: ChoiceRule<[...Chosen, Value]>,
  ): Action<[...Chosen, Value]>;
  /** Nobody else is ever told what was chosen. */
  secretly(): Action<Chosen>;
  /** The log's sentence. */
  says(sentence: (me: Seat, ...chosen: Chosen) => string): Action<Chosen>;
  does(effect: (me: Seat, ...chosen: Chosen) => void): Action<Chosen>;
  /** What happens to a seat that is offered this first, and passes. It comes before the choices. */
  orElse(effect: (me: Seat, ...given: Chosen) => void): Action<Chosen>;
}
