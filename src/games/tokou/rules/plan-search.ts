// Finds a fighter's best plans against some imagined foes.
import type { Seat } from '../../../engine/index.ts';
import type { Foe, Forecast } from './forecast.ts';
import { COMMIT, type Move } from './move.ts';
import { add, pushMoves } from './plan.ts';
import type { Player, State } from './state.ts';

/** A fighter with a whole plan. It has met the first `tried` foes, with this mean score. */
export interface Trial {
  readonly player: Player;
  tried: number;
  mean: number;
}

/** Once the search is cancelled, it ends in the least that still finds a combo. */
const HURRIED = { foes: 3, width: 4 };

const byMean = (a: Trial, b: Trial) => b.mean - a.mean;

export class PlanSearch {
  constructor(
    private readonly forecast: Forecast,
    private readonly now: Pick<State, 'turn' | 'initiative'>,
    private readonly seat: Seat,
    private readonly foes: readonly Foe[],
    private readonly goesOn: () => boolean,
  ) {}

  /** Adds card after card to the best `width` plans of each length. Returns all, best first. */
  grow(
    start: Player,
    width: number,
    foes: number,
    first: readonly Move[] = this.movesOf(start),
  ): Trial[] {
    const all = first.includes(COMMIT) ? [this.tried(start, foes)] : [];
    let level = this.longer(start, first, foes);
    while (level.length > 0) {
      all.push(...level.sort(byMean));
      level = level
        .slice(0, this.goesOn() ? width : HURRIED.width)
        .flatMap(({ player }) => this.longer(player, this.movesOf(player), foes));
    }
    return all.sort(byMean);
  }

  /** Has the best half meet twice as many foes, and so on. Returns all, best first. */
  sift(trials: readonly Trial[], finalists: number): Trial[] {
    const { length } = this.foes;
    let left = trials.slice(0, finalists);
    while (left.length > 1 && left[0].tried < length && this.goesOn()) {
      const foes = 2 * left[0].tried;
      for (const trial of left) this.meet(trial, foes);
      left = left.sort(byMean).slice(0, Math.ceil(left.length / 2));
    }
    return trials.toSorted((a, b) => b.tried - a.tried || byMean(a, b));
  }

  private movesOf(player: Player): readonly Move[] {
    const moves: Move[] = [];
    pushMoves(this.forecast.table.cards[this.seat], player, moves);
    return moves;
  }

  private longer(shorter: Player, moves: readonly Move[], foes: number): Trial[] {
    const trials: Trial[] = [];
    for (const move of moves) {
      if (move === COMMIT) continue;
      const player = { ...shorter, hand: shorter.hand.slice(), plan: shorter.plan.slice() };
      add(this.forecast.table.cards[this.seat], player, move);
      trials.push(this.tried(player, foes));
    }
    return trials;
  }

  private tried(player: Player, foes: number): Trial {
    const trial = { player, tried: 0, mean: 0.5 };
    this.meet(trial, foes);
    return trial;
  }

  private meet(trial: Trial, foes: number): void {
    const until = Math.min(foes, this.foes.length);
    while (trial.tried < until && (trial.tried < HURRIED.foes || this.goesOn())) {
      const score = this.forecast.score(this.now, this.seat, trial.player, this.foes[trial.tried]);
      trial.mean += (score - trial.mean) / ++trial.tried;
    }
  }
}
