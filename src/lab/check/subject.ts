import { formatTurn, parseTurn } from '../../engine/notation.ts';
import type { Rng } from '../../engine/rng.ts';
import type { Rules, Seat } from '../../engine/rules.ts';
import { InputError } from '../../engine/errors.ts';
import { isLegal, listMoves } from '../../engine/turns.ts';

/** What is being checked. */
export interface Subject {
  /** Strict rules, whose faults name their cause. */
  readonly rules: Rules;
  /** Whether the author wrote a `view`. */
  readonly hasView: boolean;
  /** Whether the tabletop kit made `sample`. Its states hold bookkeeping, which samples leave blank. */
  readonly hasKitSample: boolean;
  readonly seed: string;
  /** Every game starts after these moves. */
  readonly opening: readonly string[];
  /** How many games were asked for. Each check sizes its work by this. */
  readonly games: number;
  /** The game in hand, so that whatever interrupts it can be told with its place. */
  readonly trail: { seed: string; moves: string[] };
  /** Runs about one game's worth of work, which may be interrupted if it is stuck. */
  readonly watch: <T>(work: () => T) => T;
}

export interface Turn {
  readonly seat: Seat;
  readonly move: unknown;
}

/** Starts the trail of one of the subject's games, and returns that game's seed. */
export function beginGame({ seed, trail }: Subject, index: number): string {
  trail.seed = `${seed}/${index}`;
  trail.moves = [];
  return trail.seed;
}

/** The next move of the opening, or else a random one. It is added to the trail. */
export function nextTurn(subject: Subject, state: unknown, chooser: Rng): Turn {
  const { rules, opening, trail } = subject;
  const actors = rules.actors(state);
  const written = opening.at(trail.moves.length);
  if (written === undefined) {
    const seat = chooser.pick(actors);
    return noted(subject, state, { seat, move: chooser.pick(listMoves(rules, state, seat)) });
  }
  const { seat = Math.min(...actors), text } = parseTurn(written);
  const move = rules.notation.parse(text);
  if (actors.includes(seat) && isLegal(rules, state, seat, move)) {
    return noted(subject, state, { seat, move });
  }
  throw new InputError(`The opening move ${text} is not legal here`);
}

export function noted({ rules, trail }: Subject, state: unknown, turn: Turn): Turn {
  const isAlone = rules.actors(state).length === 1;
  trail.moves.push(formatTurn(turn.seat, rules.notation.format(turn.move), isAlone));
  return turn;
}
