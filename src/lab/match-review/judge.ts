// Values of positions and moves, each from what one seat knew.
import type { Guide } from '../../ai/search/guide.ts';
import { search, type SearchSettings } from '../../ai/search/search.ts';
import type { Candidate, Observation } from '../../engine/bot.ts';
import { sameData } from '../../engine/json.ts';
import { Rng } from '../../engine/rng.ts';
import type { Rules, Seat } from '../../engine/rules.ts';
import { studentReach, type Interval } from '../statistics/bounds.ts';

import type { ExactValue } from './exact.ts';

/** The one move of a seat that is only watching. */
const WATCH = '\0watch';
const REPEATS = 6;
/** Several moves of a match are tested, so each is held to more than 95%. */
const RISK = 0.01;

export type Valued = Pick<Candidate, 'value' | 'proven'>;

export interface Difference extends Interval {
  readonly isProven: boolean;
}

export class Judge {
  private step = '';
  private searches = 0;

  constructor(
    private readonly rules: Rules,
    private readonly budget: SearchSettings,
    private readonly guide: Guide | undefined,
    private readonly exact: ExactValue | undefined,
  ) {}

  /** Seeds the searches of one step by its name, so that it doesn't matter which came before. */
  begin(step: string): void {
    this.step = step;
    this.searches = 0;
  }

  /** Best first. */
  candidates(seen: Observation): readonly Candidate[] {
    const { state, seat, moves } = seen;
    const solved = moves.flatMap((move) => {
      const value = this.exact?.(state, seat, { seat, move });
      return value === undefined ? [] : { move, value, visits: 0, proven: true };
    });
    return solved.length === moves.length
      ? solved.sort((a, b) => b.value - a.value)
      : this.search(this.rules, seen, this.guide);
  }

  /** All the search goes into this one move, so a poor move is known as well as a good one. */
  ofMove(seen: Observation, move: unknown): Valued {
    return this.candidates({ ...seen, moves: [move] })[0];
  }

  /** For any seat, whoever is to move. `next` is a move that is known to come, before chance has its say. */
  ofPosition(seen: Observation, next?: { seat: Seat; move: unknown }): Valued {
    const value = this.exact?.(seen.state, seen.seat, next);
    return value === undefined ? this.guess(seen, next) : { value, proven: true };
  }

  /** The same by search alone, for a position that the match did not reach. */
  guess(seen: Observation, next?: { seat: Seat; move: unknown }): Valued {
    const { rules, guide } = this;
    const { hidden } = rules;
    const watching: Rules = {
      ...rules,
      // Search that proves things would take the unchanged position for a repetition.
      chance: true,
      apply(state, seat, move, rng) {
        if (move !== WATCH) rules.apply(state, seat, move, rng);
        else if (next) rules.apply(state, next.seat, next.move, rng);
      },
      hidden: hidden && {
        sample: (view, seat, rng) => hidden.sample(view, seat, rng),
        audience: (state, seat, move) =>
          move === WATCH ? 'all' : hidden.audience(state, seat, move),
      },
    };
    const priors: Guide['priors'] = (state, seat, moves) =>
      sameData(moves, [WATCH]) ? [1] : (guide?.priors?.(state, seat, moves) ?? []);
    const steering = guide?.priors ? { ...guide, priors } : guide;
    return this.search(watching, { ...seen, moves: [WATCH] }, steering)[0];
  }

  /** `after` less `before`, from fresh searches, so that what made a move a suspect doesn't count against it. */
  difference(before: () => Valued, after: () => Valued): Difference {
    const gaps: number[] = [];
    while (gaps.length < REPEATS) {
      const [from, to] = [before(), after()];
      const gap = to.value - from.value;
      if (from.proven && to.proven) return { mean: gap, low: gap, high: gap, isProven: true };
      gaps.push(gap);
    }
    const mean = gaps.reduce((sum, gap) => sum + gap, 0) / REPEATS;
    const variance = gaps.reduce((sum, gap) => sum + (gap - mean) ** 2, 0) / (REPEATS - 1);
    const reach = studentReach(RISK, REPEATS) * Math.sqrt(variance / REPEATS);
    return {
      mean,
      low: Math.max(-1, mean - reach),
      high: Math.min(1, mean + reach),
      isProven: false,
    };
  }

  private search(rules: Rules, seen: Observation, guide: Guide | undefined) {
    return search(
      rules,
      seen,
      { ...this.budget, guide },
      new Rng(`${this.step} ${this.searches++}`),
    ).candidates;
  }
}
