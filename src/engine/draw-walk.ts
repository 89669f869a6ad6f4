import { cloneData } from './json.ts';
import { Rng } from './rng.ts';

/** A fraction has too many values to list, so it stands for the middles of so many equal parts. */
const FRACTION_PARTS = 120;
/** A way that is rarer than this is followed at random. That ends a die that may explode for ever. */
const NEGLIGIBLE = 1e-14;
const MOST_DRAWS = 64;
/** After so many runs, the share of all chance that they covered tells how many there will be. */
const TRIAL_RUNS = 500;

export interface Listing<T> {
  readonly results: T[];
  /** The probability of each result. */
  readonly odds: number[];
  /** False if a fraction was drawn, of which only some values are tried. */
  readonly exact: boolean;
}

/** An Rng that goes through every way in which its draws can fall, as an odometer does. */
export class DrawWalk extends Rng {
  private readonly picks: number[] = [];
  private readonly ranges: number[] = [];
  private drawn = 0;
  private probability = 1;
  private runs = 0;
  private exact = true;
  private isLost = false;
  private hasShuffled = false;

  constructor() {
    super('walk');
  }

  /**
   * Calls `run` once for each way that its draws from this Rng can fall. It must return plain data.
   * There is no listing if it would take more than `most` runs.
   */
  list<T>(run: () => T, most: number): Listing<T> | undefined {
    const { picks, ranges } = this;
    const results: T[] = [];
    const odds: number[] = [];
    let covered = 0;
    while (picks.length > 0) this.retract();
    this.exact = true;
    this.isLost = false;
    do {
      this.drawn = 0;
      this.probability = 1;
      this.hasShuffled = false;
      const result = run();
      // Copying reads the shuffled items that the result holds, and so draws them.
      results.push(this.hasShuffled ? cloneData(result) : result);
      odds.push(this.probability);
      covered += this.probability;
      this.runs++;
      const isHopeless = results.length >= TRIAL_RUNS && covered * most * 10 < results.length;
      if (this.isLost || isHopeless || results.length > most) return undefined;
      while (picks.length > 0 && ++picks[picks.length - 1] === ranges[picks.length - 1]) {
        this.retract();
      }
    } while (picks.length > 0);
    return { results, odds, exact: this.exact };
  }

  override bits(): number {
    this.isLost = true;
    return super.bits();
  }

  override float(): number {
    this.exact = false;
    return (this.int(FRACTION_PARTS) + 0.5) / FRACTION_PARTS;
  }

  override int(count: number): number {
    if (!(count > 1)) return 0;
    if (!Number.isInteger(count)) return Math.floor(this.float() * count);
    if (this.isRare()) return Math.floor(this.anyFraction() * count);
    this.probability /= count;
    return this.branch(count);
  }

  override chance(probability: number): boolean {
    if (!(probability > 0) || probability >= 1) return probability >= 1;
    return this.weighted([probability, 1 - probability]) === 0;
  }

  override weighted(weights: readonly number[]): number {
    const possible = [...weights.keys()].filter((index) => weights[index] > 0);
    if (possible.length === 0) throw new RangeError('At least one weight must be above zero.');
    if (possible.length === 1) return possible[0];
    if (this.isRare()) return possible[Math.floor(this.anyFraction() * possible.length)];
    const chosen = possible[this.branch(possible.length)];
    this.probability *= weights[chosen] / possible.reduce((sum, index) => sum + weights[index], 0);
    return chosen;
  }

  /**
   * An item is drawn only when its place is read, and equal items count as one. So two cards off a
   * shuffled pack are 2,652 ways, and not 52 factorial.
   */
  override shuffle<T>(items: T[]): T[] {
    const left = new Map<T, number>();
    for (const item of items) left.set(item, (left.get(item) ?? 0) + 1);
    const run = this.runs;
    const open = { configurable: true, enumerable: true };
    const settle = (place: number, value: T) => {
      Object.defineProperty(items, place, { ...open, writable: true, value });
      return value;
    };
    const draw = () => {
      const counts = [...left.values()];
      // Rules that kept the list beyond their call must not turn a later walk's wheels.
      const index = run === this.runs ? this.weighted(counts) : counts.findIndex(Boolean);
      const item = [...left.keys()][index];
      left.set(item, counts[index] - 1);
      return item;
    };
    for (let place = 0; place < items.length; place++) {
      const get = () => settle(place, draw());
      Object.defineProperty(items, place, { ...open, get, set: (item: T) => settle(place, item) });
    }
    this.hasShuffled = true;
    return items;
  }

  private isRare(): boolean {
    if (this.drawn >= MOST_DRAWS) this.isLost = true;
    const isRare = this.isLost || this.probability < NEGLIGIBLE;
    if (isRare) this.drawn++;
    return isRare;
  }

  private anyFraction(): number {
    return (super.bits() >>> 0) / 2 ** 32;
  }

  private branch(range: number): number {
    if (this.drawn === this.picks.length) {
      this.picks.push(0);
      this.ranges.push(range);
    }
    return this.picks[this.drawn++];
  }

  private retract(): void {
    this.picks.pop();
    this.ranges.pop();
  }
}
