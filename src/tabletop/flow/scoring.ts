import type { Seat } from '../../engine/rules.ts';
import type { Stage } from '../stage.ts';

export interface Scoring {
  /** The most win. A list is the points and then their tie-breaks. */
  readonly points?: (seat: Seat) => number | readonly number[];
  /** Whether everyone can work the points out during play, so that views may show them. */
  readonly openPoints?: boolean;
  /** Seats of one team add up their points, and win together. It may go by a secret role. */
  readonly team?: (seat: Seat) => string | number;
  /** For a solo or co-operative game: the seats win if their points add up to this. */
  readonly target?: number;
}

export function pointsOf({ points }: Scoring, seat: Seat): readonly number[] {
  const given = points?.(seat) ?? 0;
  const all = typeof given === 'number' ? [given] : given;
  if (all.length > 0 && all.every(Number.isFinite)) return all;
  throw new TypeError(`points must give a number, or a list of them, not ${String(given)}`);
}

/** The seats, by team. */
export function sidesOf({ team, target }: Scoring, { seats }: Stage): Seat[][] {
  if (target !== undefined) return [[...seats]];
  const teams = seats.map((seat) => team?.(seat) ?? seat);
  return [...new Set(teams)].map((one) => seats.filter((seat) => teams[seat] === one));
}

/** A team that is wholly out comes last. Those that tie share the win. */
export function scoresOf(
  scoring: Scoring,
  stage: Stage,
  named: readonly Seat[] | undefined,
): number[] {
  const sides = sidesOf(scoring, stage);
  const { out } = stage.state.flow;
  const standings = sides.map((seats) => {
    if (named) return [Number(seats.some((seat) => named.includes(seat)))];
    const each = seats.map((seat) => pointsOf(scoring, seat));
    const sums = each[0].map((_, at) => each.reduce((sum, points) => sum + (points[at] ?? 0), 0));
    return [Number(seats.some((seat) => !out.includes(seat))), ...sums];
  });
  if (sides.length === 1) {
    const [[isIn, points]] = standings;
    const { target = 0 } = scoring;
    if (!named && isIn && scoring.target === undefined) {
      throw new Error('With one side, the rules need a target, or t.end must name the winners');
    }
    return stage.seats.map(() => Number(isIn === 1 && (named !== undefined || points >= target)));
  }
  const lead = (own: readonly number[], other: readonly number[]) =>
    own.map((amount, at) => amount - (other[at] ?? 0)).find((gap) => gap !== 0) ?? 0;
  const leaders = sides.filter((_, side) =>
    standings.every((other) => lead(standings[side], other) >= 0),
  );
  return stage.seats.map((seat) =>
    leaders.some((seats) => seats.includes(seat)) ? 1 / leaders.length : 0,
  );
}
