import { isTiny, type Layout, type Model } from './layout.ts';
import { Optimiser } from './optimiser.ts';
import { GAMES_A_DEAL, type Drill, type Experience } from './practice.ts';
import { transfer } from './transfer.ts';

/** Learning ends at whichever comes first. Work is counted, not timed, so it is the same everywhere. */
export interface Budget {
  readonly games: number;
  /** In rough nanoseconds. */
  readonly work: number;
  /** A limit for rules that are far slower than the count of work supposes. */
  readonly milliseconds: number;
}

/** The deals of one round, whose gradients make one step. */
export interface Round {
  readonly from: number;
  readonly to: number;
  readonly drill: Drill;
}

const ROUNDS = 260;
/** The bonus for keeping options open in the first round, from which it falls. */
const FIRST_ENTROPY = 0.28;
const DEALS_A_ROUND = { least: 6, most: 512 };
/** A round is cut into this many slices, or fewer, which is how many workers it can keep busy. */
const SLICES = 32;
/** Better play meets other moves and views, so the game is surveyed again at these points. */
const SURVEYS = [0.06, 0.2, 0.45];
/**
 * Where bluffs matter, self-play goes round in cycles. So from `averagedFrom` on, the weights are drawn
 * towards their mean, which is the result. A tiny game is learned early, and has longer to settle.
 */
const ENDINGS = {
  usual: { averagedFrom: 0.78, entropy: 0.025 },
  tiny: { averagedFrom: 0.5, entropy: 0.07 },
};
const DAMPING = 0.05;
/** Weights from other rules are scaled by this, so that moves which were bad get tried again. */
const SOFTENING = 0.6;

/** The clock is ignored for this share of its limit, since code starts slowly. */
const SETTLING = 0.2;

/** The schedule of one run of learning. It plays nothing itself. */
export class Course {
  games = 0;
  work = 0;
  private optimiser: Optimiser;
  private rewards = { low: 0, high: 1, deviation: 0.5 };
  /** Of a game in the last round. `slowness` is above 1 only once the clock has set the pace. */
  pace = { choices: 0, work: 0, slowness: 1 };
  private milliseconds = 0;
  private surveys = 0;
  private average: { weights: Float32Array; count: number } | undefined;
  private readonly isWarm: boolean;
  private readonly ending: typeof ENDINGS.usual;

  constructor(
    private readonly budget: Budget,
    layout: Layout,
    start: Model | undefined,
  ) {
    const { weights } = transfer(start, layout);
    this.optimiser = new Optimiser({ layout, weights: weights.map((one) => one * SOFTENING) });
    this.ending = isTiny(layout) ? ENDINGS.tiny : ENDINGS.usual;
    this.isWarm = start !== undefined;
  }

  get model(): Model {
    return this.optimiser.model;
  }

  get result(): Model {
    return { ...this.model, weights: this.average?.weights ?? this.model.weights };
  }

  /** From 0 to 1. */
  get progress(): number {
    return Math.min(
      1,
      Math.max(
        this.games / this.budget.games,
        (this.work * this.pace.slowness) / this.budget.work || 0,
      ),
    );
  }

  get wantsSurvey(): boolean {
    return this.progress >= (SURVEYS.at(this.surveys) ?? Infinity) && !this.average;
  }

  adopt(layout: Layout): void {
    this.optimiser = new Optimiser(transfer(this.model, layout));
    this.surveys = SURVEYS.filter((point) => point <= this.progress).length;
  }

  nextRound(): Round {
    const { budget, games, pace } = this;
    const affordable =
      games === 0 ? 0 : Math.min(budget.games, budget.work / (pace.work * pace.slowness));
    const wanted = Math.round(affordable / ROUNDS / GAMES_A_DEAL);
    const deals = Math.max(DEALS_A_ROUND.least, Math.min(DEALS_A_ROUND.most, wanted));
    const from = Math.ceil(games / GAMES_A_DEAL);
    const to = Math.min(from + deals, Math.ceil(budget.games / GAMES_A_DEAL));
    const stage = this.isWarm ? 0.4 + 0.6 * this.progress : this.progress;
    const entropyBonus = FIRST_ENTROPY * (this.ending.entropy / FIRST_ENTROPY) ** stage;
    const longestOpening = Math.max(2, Math.round(0.6 * pace.choices));
    const slice = Math.max(2, Math.ceil(deals / SLICES));
    return {
      from,
      to,
      drill: {
        slice,
        lastGame: budget.games - 1,
        entropyBonus,
        longestOpening,
        rewards: this.rewards,
      },
    };
  }

  /** Takes a round's experience, in the order of its deals, and the time that its workers took. */
  learn(parts: readonly Experience[], milliseconds: number): void {
    const [{ gradient }, ...others] = parts;
    for (const other of others)
      other.gradient.forEach((slope, place) => (gradient[place] += slope));
    const games = parts.reduce((sum, part) => sum + part.games, 0);
    const work = parts.reduce((sum, part) => sum + part.work, 0);
    this.optimiser.step(gradient, 1 - 0.7 * this.progress);
    this.games += games;
    this.work += work;
    this.milliseconds += milliseconds;
    const overtime = this.milliseconds / this.budget.milliseconds / (this.work / this.budget.work);
    const isSlow = this.milliseconds > this.budget.milliseconds * SETTLING && overtime > 1;
    const choices = parts.reduce((sum, part) => sum + part.choices, 0);
    this.pace = { choices: choices / games, work: work / games, slowness: isSlow ? overtime : 1 };
    this.noteRewards(parts.flatMap(({ rewards }) => rewards));
    if (this.progress < this.ending.averagedFrom) return;
    const { weights } = this.model;
    const average = (this.average ??= { weights: weights.slice(), count: 0 });
    average.count++;
    for (let place = 0; place < weights.length; place++) {
      average.weights[place] += (weights[place] - average.weights[place]) / average.count;
      weights[place] += DAMPING * (average.weights[place] - weights[place]);
    }
  }

  /** Rewards are rescaled, so that small differences teach as much as large ones where they are all there is. */
  private noteRewards(rewards: readonly number[]): void {
    const low = rewards.reduce((least, one) => Math.min(least, one), 1);
    const high = rewards.reduce((most, one) => Math.max(most, one), 0);
    if (high - low < 1e-6) return;
    const mean = rewards.reduce((sum, one) => sum + one, 0) / rewards.length;
    const variance = rewards.reduce((sum, one) => sum + (one - mean) ** 2, 0) / rewards.length;
    const ease = (old: number, now: number) => old + 0.2 * (now - old);
    this.rewards = {
      low: Math.min(low, ease(this.rewards.low, low)),
      high: Math.max(high, ease(this.rewards.high, high)),
      deviation: ease(this.rewards.deviation, Math.sqrt(variance)),
    };
  }
}
