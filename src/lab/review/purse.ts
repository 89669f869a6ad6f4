// A review's budget. Work is counted and not timed, so that a seed gives the same review on every machine.

export const USUAL_BUDGET = 300;
export const BUDGETS = { least: 1, most: 100_000 };

/** What each step may spend. */
export const SHARES = {
  learning: 0.18,
  secondLearning: 0.06,
  challengers: 0.05,
  fairness: 0.04,
  otherCounts: 0.08,
  choices: 0.22,
  adapting: 0.05,
  secondOpinion: 0.03,
  strategies: 0.05,
  skill: 0.02,
  arc: 0.06,
  remedies: 0.14,
  mixing: 0.04,
  /** For each test that has come near to finding a flaw. Most games need none. */
  doubt: 0.08,
};

export type Step = keyof typeof SHARES;

/** The clock steps in only when a review has taken this many times its count, and these seconds more. */
const PATIENCE = { factor: 2.5, seconds: 60 };

export class Purse {
  games = 0;
  /** Whether the clock has cut any step short. */
  wasCut = false;
  /** Whether a bot's cost had to be timed. Like a cut, that makes the review unrepeatable. */
  wasTimed = false;
  private readonly started = performance.now();
  /** In seconds from the start. */
  private deadline = PATIENCE.seconds;
  private readonly shares = { ...SHARES };
  private readonly opened = new Map<Step, number>();

  constructor(readonly seconds: number) {}

  /** Whether the step in hand must end with the games that it has. */
  get isOverdue(): boolean {
    const isOverdue = (performance.now() - this.started) / 1000 > this.deadline;
    this.wasCut ||= isOverdue;
    return isOverdue;
  }

  /** Gives the share of a step that this game doesn't need to one that is still to come. */
  pass(from: Step, to: Step, part = 1): void {
    this.shares[to] += part * this.shares[from];
    this.shares[from] *= 1 - part;
  }

  /** In rough nanoseconds. */
  allowance(step: Step): number {
    const known = this.opened.get(step);
    if (known !== undefined) return known;
    const counted = [...this.opened.values()].reduce((sum, one) => sum + one / 1e9, 0);
    const elapsed = (performance.now() - this.started) / 1000;
    const isLate = elapsed > PATIENCE.factor * counted + PATIENCE.seconds;
    const slowness = isLate ? elapsed / Math.max(counted, elapsed / 20) : 1;
    const allowance = (this.shares[step] * this.seconds * 1e9) / slowness;
    this.wasCut ||= isLate;
    this.opened.set(step, allowance);
    const due = PATIENCE.factor * (counted + allowance / 1e9) + PATIENCE.seconds;
    this.deadline = Math.max(
      due,
      elapsed + (PATIENCE.factor * allowance) / 1e9 + PATIENCE.seconds / 6,
    );
    return allowance;
  }
}
