// What random games tell of a game's size, by Knuth's estimate: the product of the choices along one.
import type { Rng } from '../../engine/rng.ts';
import type { Rules } from '../../engine/rules.ts';
import { Stepper } from '../../engine/stepper.ts';
import { cloneState } from '../../engine/turns.ts';

const LONGEST = 1000;
/** All the games of one sounding make about this many moves at most. */
const MOST_MOVES = 20_000;

export interface Size {
  /** About how many different games can be played from here, as a power of ten. */
  readonly gamesExponent: number;
  /** The mean length of a random game, in moves. */
  readonly moves: number;
  /** Whether some random games had not ended when they were left, so that both figures are too low. */
  readonly isLeast: boolean;
}

export interface Sounding extends Size {
  /** The scores of the games that ended. */
  readonly endings: (readonly number[])[];
}

/** Plays random games, and leaves off at one whose choices multiply to more than 10^`most`. */
export function sound(
  rules: Rules,
  start: () => unknown,
  games: number,
  rng: Rng,
  most = Infinity,
): Sounding {
  const stepper = new Stepper(rules, undefined, rng);
  const endings: (readonly number[])[] = [];
  const exponents: number[] = [];
  let made = 0;
  let highest = 0;
  while (exponents.length < games && made < MOST_MOVES && highest <= most) {
    stepper.restart(cloneState(rules, start()));
    let exponent = 0;
    while (!stepper.outcome && stepper.length < LONGEST && exponent <= most) {
      const seat = stepper.nextActor;
      const moves = stepper.moves(seat);
      stepper.step(seat, rng.pick(moves));
      exponent += Math.log10(moves.length);
      for (const { range } of stepper.draws) exponent += Math.log10(range || 2);
    }
    const { outcome } = stepper;
    if (outcome) endings.push(outcome.scores);
    exponents.push(exponent);
    highest = Math.max(highest, exponent);
    made += stepper.length;
  }
  const share = exponents.reduce((sum, one) => sum + 10 ** (one - highest), 0) / exponents.length;
  return {
    gamesExponent: highest + Math.log10(share),
    moves: made / exponents.length,
    isLeast: endings.length < exponents.length,
    endings,
  };
}
