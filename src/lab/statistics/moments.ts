import { z } from 'zod';
import { studentReach, USUAL_RISK, wilson, type Bounds } from './bounds.ts';

/** A mean of `count` values, with their standard deviation and its 95% bounds. */
export const estimateSchema = z.object({
  count: z.number(),
  mean: z.number(),
  deviation: z.number(),
  low: z.number(),
  high: z.number(),
});

export type Estimate = z.infer<typeof estimateSchema>;

/** A `share` lies from 0 to 1, as a score or a rate does. An `amount` is any other number. */
export type Scale = 'share' | 'amount';

/**
 * A running mean and variance, in constant memory. The seats of one game are not independent, so
 * the bounds come from how much the games differ, each taken as a whole.
 */
export class Moments {
  count = 0;
  games = 0;
  sum = 0;
  private squares = 0;
  /** The last game: its number, and the sum and count of its values. */
  private game = -1;
  private gameSum = 0;
  private gameCount = 0;
  /** Over all games: the squares of their sums and counts, and the products of the two. */
  private sumSquares = 0;
  private countSquares = 0;
  private products = 0;

  /** Values that come in a row with the same `game` are one game's. */
  add(value: number, game?: number): void {
    if (game !== this.game) {
      this.games++;
      this.game = game ?? -1;
      this.gameSum = 0;
      this.gameCount = 0;
    }
    this.sumSquares += value * (2 * this.gameSum + value);
    this.countSquares += 2 * this.gameCount + 1;
    this.products += this.gameSum + value * (this.gameCount + 1);
    this.gameSum += value;
    this.gameCount++;
    this.count++;
    this.sum += value;
    this.squares += value * value;
  }

  /** The same values, and a zero for each other game of so many. */
  paddedTo(games: number): Moments {
    const padded = Object.assign(new Moments(), this);
    const zeros = games - this.games;
    padded.games += zeros;
    padded.count += zeros;
    padded.countSquares += zeros;
    return padded;
  }

  estimate(scale: Scale): Estimate {
    const { count, games } = this;
    if (count === 0)
      return { count, mean: 0, deviation: 0, low: 0, high: Number(scale === 'share') };
    const mean = this.sum / count;
    const within = beyondRounding(this.squares - this.sum * mean, this.squares);
    const deviation = count > 1 ? Math.sqrt(within / (count - 1)) : 0;
    const between = this.sumSquares - 2 * mean * this.products + mean ** 2 * this.countSquares;
    const spread = beyondRounding(between, this.sumSquares) / (count / games) ** 2;
    const bounds =
      scale === 'share'
        ? wilson(mean, worthInFlips(games, mean * (1 - mean), spread))
        : studentBounds(games, mean, spread);
    return { count, mean, deviation, ...bounds };
  }
}

const beyondRounding = (spread: number, squares: number) => (spread > squares * 1e-13 ? spread : 0);

/**
 * How many tosses of a coin, each of this variance, say as much as games whose squared deviations add
 * up to `spread`. Draws make that more than their number. The ones keep a run of draws from looking exact.
 */
export function worthInFlips(games: number, coinVariance: number, spread: number): number {
  return (games * (Math.max(0, coinVariance) * games + 1)) / (spread + 1);
}

/** One game says nothing of the spread. Its bounds are its value, and are never printed or tested. */
export function studentBounds(games: number, mean: number, spread: number): Bounds {
  if (games < 2) return { low: mean, high: mean };
  const margin = studentReach(USUAL_RISK, games) * Math.sqrt(spread / (games - 1) / games);
  return { low: mean - margin, high: mean + margin };
}
