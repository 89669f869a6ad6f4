// A first pass looks at every move briefly, and a second tests the few that look costly or lucky.
import type { Observation } from '../../engine/bot.ts';
import { sameData } from '../../engine/json.ts';
import { Match } from '../../engine/match.ts';
import type { Seat } from '../../engine/rules.ts';
import { playsTogether, scoredSeats } from '../../engine/turns.ts';
import type { Chances, Mark, MatchReview } from './findings.ts';
import type { Difference, Judge, Valued } from './judge.ts';

/** So many positions of a long match are drawn. */
export const MOST_POINTS = 100;
export const MOST_TESTED = { mistake: 8, luck: 5 };
/** A smaller change in expected score is not worth a mark. */
const LEAST = { suspect: 0.03, sure: 0.05, unsure: 0.1 };
const MOST_MARKS = 6;
/** The first pass's share of the work. */
const FIRST_PASS = 0.55;

interface Suspect {
  readonly kind: 'mistake' | 'luck';
  readonly position: number;
  readonly seat: Seat;
  readonly better?: unknown;
  readonly weight: number;
}

export class ContestReview {
  private readonly chances: Chances[] = [];
  private readonly suspects: Suspect[] = [];
  private readonly marks: Mark[] = [];
  private readonly scored: Seat[];
  /** The most by which the bot has rated two moves of one position apart. */
  private widest = 0;
  /** Whether the seats' scores add up to 1. */
  private readonly isShared: boolean;
  private deals = 0;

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

  *run(): Generator<MatchReview> {
    const { length } = this.match;
    const stride = Math.ceil(length / MOST_POINTS);
    for (let position = 0; position <= length; position++) {
      this.look(position, position % stride === 0 || position === length);
      yield this.sofar((FIRST_PASS * position) / (length + 1));
    }
    this.suspectSwings();
    const tested = (['mistake', 'luck'] as const).flatMap((kind) =>
      this.suspects
        .filter((one) => one.kind === kind && one.weight >= LEAST.suspect)
        .sort((a, b) => b.weight - a.weight)
        .slice(0, MOST_TESTED[kind]),
    );
    for (const [at, suspect] of tested.entries()) {
      this.test(suspect);
      yield this.sofar(FIRST_PASS + ((1 - FIRST_PASS) * at) / tested.length);
    }
    yield this.sofar(1);
  }

  private sofar(done: number): MatchReview {
    const size = ({ change, certainty }: Mark) =>
      Math.abs(change?.mean ?? 0) - Number(certainty === 'unsure');
    const marks = (['mistake', 'luck'] as const).flatMap((kind) =>
      this.marks
        .filter((mark) => mark.kind === kind)
        .sort((a, b) => size(b) - size(a))
        .slice(0, MOST_MARKS),
    );
    const isBlind = done === 1 && marks.length === 0 && this.widest < LEAST.suspect;
    return {
      kind: 'contest',
      chances: isBlind ? [] : [...this.chances],
      marks: marks.sort((a, b) => a.position - b.position),
      done,
      isBlind,
    };
  }

  private seen(position: number, seat: Seat): Observation {
    this.match.jump(position);
    return this.match.observe(seat);
  }

  private look(position: number, isDrawn: boolean): void {
    const { match, judge } = this;
    match.jump(position);
    const entry = match.log.at(position);
    if (!entry) {
      const scores = match.outcome?.scores.map((score, seat) =>
        this.scored.includes(seat) ? score : null,
      );
      return void (scores && this.chances.push({ position, scores }));
    }
    const { seat, move } = entry;
    const seen = match.observe(seat);
    const isJudged = this.seats.includes(seat) && seen.moves.length > 1;
    const candidates = isJudged || (isDrawn && this.isMirrored(seat)) ? judge.candidates(seen) : [];
    const best = candidates.at(0);
    if (isDrawn) this.chances.push({ position, scores: this.scoresAt(seat, best) });
    if (!best || !isJudged) return;
    this.widest = Math.max(this.widest, ...candidates.map(({ value }) => best.value - value));
    if (sameData(best.move, move)) return;
    const played = candidates.find(
      (one) => sameData(one.move, move) && (one.visits > 0 || one.proven),
    );
    const weight = best.value - (played ?? judge.ofMove(seen, move)).value;
    this.suspects.push({ kind: 'mistake', position, seat, better: best.move, weight });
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
  private suspectSwings(): void {
    const { match, chances, suspects } = this;
    const swingAt = (position: number, seat: Seat) => {
      const next = chances.findIndex((one) => one.position > position);
      return next < 1
        ? 0
        : (chances[next].scores[seat] ?? 0) - (chances[next - 1].scores[seat] ?? 0);
    };
    suspects.forEach(
      (one, at) =>
        (suspects[at] = { ...one, weight: Math.max(one.weight, -swingAt(one.position, one.seat)) }),
    );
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
    for (const seat of owners.filter((one) => !sameData(this.seen(0, one), this.otherDeal(one))))
      suspects.push({ kind: 'luck', position: -1, seat, weight: 1 });
  }

  private test({ kind, position, seat, better }: Suspect): void {
    const { match, judge } = this;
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
        () => judge.guess(this.otherDeal(seat)),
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
    if (isSure ? size < LEAST.sure : kind === 'luck' || size < LEAST.unsure) return;
    const certainty = isProven ? 'proven' : isSure ? 'likely' : 'unsure';
    const text = kind === 'mistake' ? match.rules.notation.format(better) : undefined;
    this.marks.push({ kind, position, seat, better: text, change: interval, certainty });
  }

  private otherDeal(seat: Seat): Observation {
    const { game, options, rulesVersion } = this.match;
    return new Match(game, { options, rulesVersion, seed: `deal ${this.deals++}` }).observe(seat);
  }
}
