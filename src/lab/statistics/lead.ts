import { wilson } from './bounds.ts';
import type { Measured } from './evidence.ts';
import { worthInFlips } from './moments.ts';

/** How much more some seats score than others, taken game by game, since one's win is another's loss. */
export class Lead {
  games = 0;
  private sum = 0;
  private squares = 0;
  private variance = 0;

  /** `byChance` is the variance that the difference would have if the game's scores were dealt at random. */
  add(difference: number, byChance = difference ** 2): void {
    this.games++;
    this.sum += difference;
    this.squares += difference ** 2;
    this.variance += byChance;
  }

  get measured(): Measured {
    const { games } = this;
    return leadOf(games, this.sum / Math.max(1, games), this.squares, this.variance);
  }
}

/** The 95% bounds of a mean difference of shares, from the sum of its squares. */
export function leadOf(games: number, mean: number, squares: number, byChance = squares): Measured {
  const share = (1 + mean) / 2;
  const spread = Math.max(0, squares - games * mean ** 2) / 4;
  // One seat of six loses most games by a little, so its own spread may miss its few large wins.
  const flips = Math.min(
    worthInFlips(games, share * (1 - share), spread),
    worthInFlips(games, 1 / 4, byChance / 4),
  );
  const { low, high } = wilson(share, flips);
  return { count: games, mean, low: 2 * low - 1, high: 2 * high - 1 };
}

/** One game's scores, for the seats that have one. */
export class Scores {
  readonly mean: number;
  private readonly variance: number;

  constructor(private readonly scores: readonly number[]) {
    this.mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
    const spread = scores.reduce((sum, score) => sum + (score - this.mean) ** 2, 0);
    this.variance = spread / Math.max(1, scores.length - 1);
  }

  /**
   * Adds what the places in `ours` scored more than those in `theirs`. One that is empty, as of a bot
   * that sat this game out, counts as the whole table.
   */
  addLead(lead: Lead, ours: readonly number[], theirs: readonly number[]): void {
    if (ours.length + theirs.length === 0) return;
    const weight =
      ours.length > 0 && theirs.length > 0
        ? 1 / ours.length + 1 / theirs.length
        : 1 / (ours.length + theirs.length) - 1 / this.scores.length;
    lead.add(this.meanOf(ours) - this.meanOf(theirs), this.variance * weight);
  }

  meanOf(places: readonly number[]): number {
    if (places.length === 0) return this.mean;
    return places.reduce((sum, place) => sum + this.scores[place], 0) / places.length;
  }
}
