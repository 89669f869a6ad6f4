import type { Rules, Seat } from '../../engine/rules.ts';
import { playsTogether, scoredSeats, unfinishedScores } from '../../engine/turns.ts';

const CLOSE = 1e-9;

/** One seat's score as the thing to be solved: some seats raise it, and the others lower it. */
export interface Aim {
  readonly seat: Seat;
  /** By seat. */
  readonly raises: readonly boolean[];
  /** Its score if play goes on for ever. Above this it wants the game over, and below it not. */
  readonly level: number;
}

/** Thrown at an ending that doesn't fit the sides that earlier endings suggested. */
export class OtherSides extends Error {
  constructor(readonly scores: readonly number[]) {
    super('The scores do not fit the sides.');
  }
}

/** One team, or two whose scores sum to a constant. Only then has a position one value. */
export class Sides implements Aim {
  readonly level: number;
  readonly isOpposed: boolean;

  private constructor(
    private readonly scored: readonly Seat[],
    readonly seat: Seat,
    readonly raises: readonly boolean[],
    private readonly sum: number,
  ) {
    this.isOpposed = scored.some((other) => !raises[other]);
    this.level = this.isOpposed ? sum / 2 : 0;
  }

  /** The sides that fit all these endings, if any do. */
  static of(rules: Rules, endings: readonly (readonly number[])[]): Sides | undefined {
    const scored = scoredSeats(rules);
    const [seat] = scored;
    const always = (holds: (scores: readonly number[]) => number) =>
      endings.every((scores) => Math.abs(holds(scores)) < CLOSE);
    const mayOppose = (other: Seat) =>
      always((scores) => scores[seat] + scores[other] - endings[0][seat] - endings[0][other]);
    const raises = Array.from({ length: rules.seats }, (_, other) => {
      const mayAgree = always((scores) => scores[seat] - scores[other]);
      return other === seat || (mayAgree && (playsTogether(rules) || !mayOppose(other)));
    });
    const rival = scored.find((other) => !raises[other]);
    const sum =
      rival === undefined || endings.length === 0 ? 1 : endings[0][seat] + endings[0][rival];
    const sides = new Sides(scored, seat, raises, sum);
    return endings.every((scores) => sides.fits(scores)) ? sides : undefined;
  }

  /** Every ending that a proof rests on passes through here. */
  verify(scores: readonly number[]): void {
    if (!this.fits(scores)) throw new OtherSides(scores);
  }

  /** Any seat's score, from that of the first. */
  scoreOf(seat: Seat, value: number): number {
    return this.raises[seat] ? value : this.sum - value;
  }

  private fits(scores: readonly number[]): boolean {
    const value = scores[this.seat];
    return this.scored.every((seat) => Math.abs(scores[seat] - this.scoreOf(seat, value)) < CLOSE);
  }
}

/** One seat against all the others. */
export function alone(rules: Rules, seat: Seat): Aim {
  const raises = Array.from({ length: rules.seats }, (_, other) => other === seat);
  return { seat, raises, level: unfinishedScores(rules)[seat] };
}
