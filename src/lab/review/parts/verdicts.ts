// From a choice's figures to a word for it.
import type { ChoiceWorth } from '../format.ts';
import { bare, MARGIN, strict } from '../contest.ts';
import type { Studio } from '../studio.ts';
import { isName, isPass, nameOf } from '../table/wording.ts';
import { SELDOM, type Experiment } from './experiment.ts';
import type { Knobs } from './knobs.ts';

/** A choice stands out at this many times what the better of its peers are worth, and surely at the second. */
const OUTLIER = { seen: 2, sure: 1.5 };
/** The least that an outlier is worth: in all, and in the games in which it is taken. */
const NOTABLE = { always: 0.02, ifUsed: 0.08 };
/** In score: the least that a trap costs, and that a must-have is surely worth. */
export const MATERIAL = 0.05;
/** A choice is shunned if it is taken in fewer of the games that offer it than this, out of at least so many. */
const SHUNNED = { share: 0.1, offers: 30 };
/** One that is taken more often than that is idle if it is surely worth less than this, or twice this if it is still rare. */
const IDLE = 0.015;
/** The worth of one use is mostly noise for a choice that is taken less often in a game than this. */
const FEWEST_TIMES = 0.2;

function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted.at(Math.ceil(share * (sorted.length - 1))) ?? 0;
}

export type Verdict = ChoiceWorth['verdict'];

export class Judge {
  constructor(
    private readonly studio: Studio,
    readonly all: readonly Experiment[],
    readonly knobs: Knobs,
  ) {}

  /** A number or a cell is a matter of play, and only a named thing can be a flaw of design. */
  isDesigned({ choice }: Experiment): boolean {
    // Wrong moves are the point of a puzzle.
    return (
      !this.studio.rules.puzzle && !choice.exact && !isPass(choice) && choice.words.every(isName)
    );
  }

  peersOf(one: Experiment): Experiment[] {
    return this.all.filter(
      (other) =>
        other !== one &&
        other.choice.side === one.choice.side &&
        other.circle === one.circle &&
        other.choice.family === one.choice.family &&
        this.isDesigned(other),
    );
  }

  /** What a worth is divided by to compare it: how often the choice is bought, and for how much. */
  outlayOf({ usage }: Experiment, cost: number | undefined): number {
    return cost === undefined ? 1 : Math.max(FEWEST_TIMES, usage.times) * Math.max(1, cost);
  }

  /** Its worth for each unit of cost that is spent on it, or without a cost just its worth, plus so many standard errors. */
  rateOf(one: Experiment, errors = 0): number {
    const { mean, high } = one.worth;
    return (
      (mean + (errors * (high - mean)) / 2) / this.outlayOf(one, this.knobs.costOf(one.choice))
    );
  }

  /** Those that it is compared with: a card with a cost only with others that have one. */
  rivalsOf(one: Experiment): Experiment[] {
    const hasCost = ({ choice }: Experiment) => this.knobs.costOf(choice) !== undefined;
    return this.peersOf(one).filter((other) => hasCost(other) === hasCost(one));
  }

  /** The rate of its better rivals. It is their upper quartile, so one broken card doesn't hide another. */
  parOf(one: Experiment, errors = 0): number {
    return Math.max(
      0,
      quantile(
        this.rivalsOf(one).map((other) => this.rateOf(other, errors)),
        0.75,
      ),
    );
  }

  /** Below this worth, nothing is too strong. */
  floorOf({ usage }: Experiment): number {
    return Math.max(NOTABLE.always, NOTABLE.ifUsed * usage.used) * this.studio.scale;
  }

  private standsOut(one: Experiment): boolean {
    const { worth, choice } = one;
    const [cost, rivals] = [this.knobs.costOf(choice), this.rivalsOf(one)];
    // An action with no numbers of its own may be the only way to win, as attacking is.
    const isComparable = choice.family !== '' || this.knobs.of(choice).length > 0;
    // The dearest card is meant to be the best.
    const hasDearer = rivals.some((other) => (this.knobs.costOf(other.choice) ?? 0) >= (cost ?? 0));
    if (!this.isDesigned(one) || !isComparable || rivals.length < 2 || !hasDearer) return false;
    // The rivals' figures are not exact either.
    const par = this.parOf(one, 1) * this.outlayOf(one, cost);
    const usual = quantile(
      rivals.map((other) => other.worth.mean),
      0.5,
    );
    return (
      worth.low > Math.max(OUTLIER.seen * par, this.floorOf(one), usual) &&
      strict(worth, this.all.length).low > Math.max(OUTLIER.sure * par, this.floorOf(one) / 2)
    );
  }

  verdictOf(one: Experiment): Verdict {
    const { scale } = this.studio;
    const { worth, forced, usage } = one;
    const sure = strict(worth, this.all.length);
    if (this.standsOut(one)) return 'too-strong';
    if (sure.low > MATERIAL * scale && worth.mean > 1.5 * MARGIN * scale) return 'must-have';
    if (sure.low > 0) return 'useful';
    const isKnown = usage.offers >= SHUNNED.offers;
    const isShunned = isKnown && usage.taken < SHUNNED.share;
    const little = IDLE * scale * (usage.taken < SELDOM / 2 ? 2 : 1);
    const isIdle = isKnown && usage.taken < SELDOM && worth.low <= 0 && worth.high < little;
    const isHarmful = strict(one.banned, this.all.length).high < 0;
    const hurts = forced.count > 0 && strict(forced, this.all.length).low > 0;
    if (hurts && !isPass(one.choice) && (isShunned || isIdle || isHarmful))
      return forced.low > MATERIAL * scale ? 'trap' : 'dead';
    if (isShunned) return 'unused';
    return worth.high < MATERIAL * scale ? 'optional' : 'open';
  }

  /** Twins are listed each by its own name. */
  get rows(): ChoiceWorth[] {
    return this.all
      .filter(({ usage }) => usage.offers > 0)
      .sort((a, b) => b.worth.mean - a.worth.mean)
      .flatMap((one) => {
        const { worth, forced, usage, twins } = one;
        return twins.map((choice) => ({
          move: nameOf(choice),
          ...{ worth: worth.mean, low: worth.low, high: worth.high },
          ...{ used: usage.used, offered: usage.offered, games: worth.count },
          verdict: this.verdictOf(one),
          ...(forced.count >= SHUNNED.offers && { forced: bare(forced) }),
          relearned: one.relearned !== undefined,
          twins: twins.filter((other) => other !== choice).map(nameOf),
        }));
      });
  }
}
