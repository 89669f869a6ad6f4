// The steps of a contest's review. Each stands alone, so that any worker can take it.
import type { Observation } from '../../engine/bot.ts';
import { sameData } from '../../engine/json.ts';
import { Match } from '../../engine/match.ts';
import type { Seat } from '../../engine/rules.ts';
import { playsTogether, scoredSeats } from '../../engine/turns.ts';
import { LEAST, type Chances, type Mark } from './findings.ts';
import type { Difference, Judge, Valued } from './judge.ts';

/** So many positions of a long match are drawn. */
export const MOST_POINTS = 100;
export const MOST_TESTED = { mistake: 8, luck: 5 };

export interface Suspect {
  readonly kind: 'mistake' | 'luck';
  readonly position: number;
  readonly seat: Seat;
  readonly better?: unknown;
  readonly weight: number;
}

/** What the first pass found of one position. */
export interface Look {
  readonly chances?: Chances;
  readonly suspect?: Suspect;
  /** The most by which the bot rated two of its moves apart. */
  readonly spread: number;
}

export class ContestReview {
  private readonly scored: Seat[];
  /** Whether the seats' scores add up to 1. */
  private readonly isShared: boolean;

  constructor(
    private readonly match: Match,
    private readonly judge: Judge,
    /** Whose moves and luck are judged. */
    private readonly seats: readonly Seat[],
  ) {
    this.scored = scoredSeats(match.rules);
    match.jump(match.length);
    const total = this.scored.reduce((sum, seat) => sum + (match.outcome?.scores[seat] ?? 0), 0);
    this.isShared = Math.abs(total - 1) < 1e-9;
  }

  private seen(position: number, seat: Seat): Observation {
    this.match.jump(position);
    return this.match.observe(seat);
  }

  look(position: number): Look {
    const { match, judge } = this;
    judge.begin(`look ${position}`);
    match.jump(position);
    const entry = match.log.at(position);
    if (!entry) {
      const scores = match.outcome?.scores.map((score, seat) =>
        this.scored.includes(seat) ? score : null,
      );
      return { chances: scores && { position, scores }, spread: 0 };
    }
    const { seat, move } = entry;
    const seen = match.observe(seat);
    const isDrawn = position % Math.ceil(match.length / MOST_POINTS) === 0;
    const isJudged = this.seats.includes(seat) && seen.moves.length > 1;
    const candidates = isJudged || (isDrawn && this.isMirrored(seat)) ? judge.candidates(seen) : [];
    const best = candidates.at(0);
    const chances = isDrawn ? { position, scores: this.scoresAt(seat, best) } : undefined;
    if (!best || !isJudged) return { chances, spread: 0 };
    const spread = Math.max(...candidates.map(({ value }) => best.value - value));
    if (sameData(best.move, move)) return { chances, spread };
    const played = candidates.find(
      (one) => sameData(one.move, move) && (one.visits > 0 || one.proven),
    );
    const weight = best.value - (played ?? judge.ofMove(seen, move)).value;
    const suspect: Suspect = { kind: 'mistake', position, seat, better: best.move, weight };
    return { chances, spread, suspect };
  }

  /** The few moves and throws that are worth a test. */
  suspects(looks: readonly Look[]): Suspect[] {
    const all = this.withSwings(looks);
    return (['mistake', 'luck'] as const).flatMap((kind) =>
      all
        .filter((one) => one.kind === kind && one.weight >= LEAST.suspect)
        .sort((a, b) => b.weight - a.weight)
        .slice(0, MOST_TESTED[kind]),
    );
  }

  /** Whether all seats know the same, and the mover's chances settle everyone's. */
  private isMirrored(mover: Seat): boolean {
    const { rules } = this.match;
    return (
      !rules.hidden &&
      this.scored.includes(mover) &&
      (playsTogether(rules) || (this.scored.length === 2 && this.isShared))
    );
  }

  private scoresAt(mover: Seat, best: Valued | undefined): (number | null)[] {
    const { match, judge } = this;
    const isTogether = playsTogether(match.rules);
    const scores = Array.from({ length: match.rules.seats }, (_, seat) => {
      if (!this.scored.includes(seat)) return null;
      if (best && this.isMirrored(mover))
        return seat === mover || isTogether ? best.value : 1 - best.value;
      return judge.ofPosition(match.observe(seat)).value;
    });
    // Each seat's search flatters it a little. Where they all know the same, that can be taken out.
    const total = scores.reduce((sum: number, score) => sum + (score ?? 0), 0);
    const isScaled = !match.rules.hidden && !isTogether && this.isShared && total > 0;
    return isScaled ? scores.map((score) => score && score / total) : scores;
  }

  /** A fall in the graph points to a move that search saw through only later, or to luck. */
  private withSwings(looks: readonly Look[]): Suspect[] {
    const { match } = this;
    const chances = looks.flatMap((look) => look.chances ?? []);
    const swingAt = (position: number, seat: Seat) => {
      const next = chances.findIndex((one) => one.position > position);
      return next < 1
        ? 0
        : (chances[next].scores[seat] ?? 0) - (chances[next - 1].scores[seat] ?? 0);
    };
    const suspects = looks
      .flatMap((look) => look.suspect ?? [])
      .map((one) => ({ ...one, weight: Math.max(one.weight, -swingAt(one.position, one.seat)) }));
    // With two seats and no secrets, one's luck is the other's.
    const owners = this.isMirrored(this.seats[0]) ? this.seats.slice(0, 1) : this.seats;
    match.log.forEach(({ seat: mover, reveals }, position) => {
      // Rules with secrets need not say which moves show one.
      if (!reveals && !match.rules.hidden) return;
      // What another seat's move shows can't be told apart from that seat's choice.
      const own = this.seats.filter((seat) => seat === mover);
      const seats = match.rules.hidden || (owners.length === 1 && own.length > 0) ? own : owners;
      for (const seat of seats)
        suspects.push({ kind: 'luck', position, seat, weight: Math.abs(swingAt(position, seat)) });
    });
    for (const seat of owners.filter((one) => !sameData(this.seen(0, one), this.otherDeal(one, 0))))
      suspects.push({ kind: 'luck', position: -1, seat, weight: 1 });
    return suspects;
  }

  test({ kind, position, seat, better }: Suspect): Mark | undefined {
    const { match, judge } = this;
    judge.begin(`${kind} ${position} ${seat}`);
    let deals = 0;
    const seen = this.seen(Math.max(0, position), seat);
    const { seat: mover, move } = match.log[Math.max(0, position)];
    let change: Difference;
    if (kind === 'mistake')
      change = judge.difference(
        () => judge.ofMove(seen, better),
        () => judge.ofMove(seen, move),
      );
    else if (position < 0)
      change = judge.difference(
        () => judge.guess(this.otherDeal(seat, ++deals)),
        () => judge.guess(seen),
      );
    else {
      const then = this.seen(position + 1, seat);
      const { outcome } = match;
      const after = () =>
        outcome ? { value: outcome.scores[seat], proven: true } : judge.ofPosition(then);
      change = judge.difference(() => judge.ofPosition(seen, { seat: mover, move }), after);
    }
    const { isProven, ...interval } = change;
    const size = kind === 'mistake' ? -change.mean : Math.abs(change.mean);
    const isSure = change.high < 0 || (kind === 'luck' && change.low > 0);
    // Doubtful luck is no use to anyone, but a doubtful move is worth a second look.
    if (isSure ? size < LEAST.sure : kind === 'luck' || size < LEAST.unsure) return undefined;
    const certainty = isProven ? 'proven' : isSure ? 'likely' : 'unsure';
    const text = kind === 'mistake' ? match.rules.notation.format(better) : undefined;
    return { kind, position, seat, better: text, change: interval, certainty };
  }

  private otherDeal(seat: Seat, deal: number): Observation {
    const { game, options, rulesVersion } = this.match;
    return new Match(game, { options, rulesVersion, seed: `deal ${deal}` }).observe(seat);
  }
}
