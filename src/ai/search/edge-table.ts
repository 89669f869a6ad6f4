import { mix } from '../../engine/digest.ts';
import { copied } from './node-pool.ts';

export const NONE = -1;
/** Five columns, and two places in the index. */
const ENTRY_BYTES = 28;
const FIRST_CAPACITY = 256;
/** Past this many visits, newer results count for more, as they come from a better tree. */
const PLAIN_MEAN_UNTIL = 64;

/** Sampled search's statistics, by what a seat knows and the move that it then makes. */
export class EdgeTable {
  visits = new Int32Array(FIRST_CAPACITY);
  /** How often the move was legal when its seat chose here. */
  availability = new Int32Array(FIRST_CAPACITY);
  /** The mean utility, for the seat that chose. */
  mean = new Float32Array(FIRST_CAPACITY);
  private keys = new Int32Array(FIRST_CAPACITY);
  private moves = new Int32Array(FIRST_CAPACITY);
  private index = new Int32Array(2 * FIRST_CAPACITY).fill(NONE);
  private size = 0;

  /** The weight of the newest result in a mean of so many. */
  static shareOfNewest(visits: number): number {
    return visits < PLAIN_MEAN_UNTIL ? 1 / visits : 2 / (visits + PLAIN_MEAN_UNTIL);
  }

  find(key: number, move: number): number {
    return this.index[this.placeOf(key, move)];
  }

  /** The edge, which is added if it is new, or `NONE` if that would pass `maxBytes`. */
  reach(key: number, move: number, maxBytes: number): number {
    const found = this.find(key, move);
    if (found !== NONE) return found;
    if (this.size === this.keys.length) {
      if (2 * this.size * ENTRY_BYTES > maxBytes) return NONE;
      this.grow();
    }
    this.keys[this.size] = key;
    this.moves[this.size] = move;
    this.availability[this.size] = 1;
    return (this.index[this.placeOf(key, move)] = this.size++);
  }

  visitsOf(edge: number): number {
    return edge === NONE ? 0 : this.visits[edge];
  }

  record(edge: number, utility: number): void {
    this.mean[edge] += (utility - this.mean[edge]) * EdgeTable.shareOfNewest(++this.visits[edge]);
  }

  private placeOf(key: number, move: number): number {
    const { index, keys, moves } = this;
    const mask = index.length - 1;
    for (let place = mix(key, move) & mask; ; place = (place + 1) & mask) {
      const edge = index[place];
      if (edge === NONE || (keys[edge] === key && moves[edge] === move)) return place;
    }
  }

  private grow(): void {
    const capacity = 2 * this.size;
    this.visits = copied(this.visits, new Int32Array(capacity));
    this.availability = copied(this.availability, new Int32Array(capacity));
    this.mean = copied(this.mean, new Float32Array(capacity));
    this.keys = copied(this.keys, new Int32Array(capacity));
    this.moves = copied(this.moves, new Int32Array(capacity));
    this.index = new Int32Array(2 * capacity).fill(NONE);
    for (let edge = 0; edge < this.size; edge++) {
      this.index[this.placeOf(this.keys[edge], this.moves[edge])] = edge;
    }
  }
}
