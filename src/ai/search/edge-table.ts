import { mix } from '../../engine/digest.ts';
import { copied } from './node-pool.ts';

export const NONE = -1;
/** The code under which the table counts the visits of a choice itself. No move has it. */
const ARRIVALS = -0x40000000;
/** An edge is the place of its first field. Its fields lie side by side, to share a cache line. */
const [KEY, MOVE, VISITS, AVAILABILITY, MEAN, FIELDS] = [0, 1, 2, 3, 4, 5];
/** Five fields, and two places in the index. */
const ENTRY_BYTES = 28;
const FIRST_CAPACITY = 256;
/** Past this many visits, newer results count for more, as they come from a better tree. */
const PLAIN_MEAN_UNTIL = 64;

/** Sampled search's statistics, by what a seat knows and the move that it then makes. */
export class EdgeTable {
  private whole = new Int32Array(FIRST_CAPACITY * FIELDS);
  private fractions = new Float32Array(this.whole.buffer);
  private index = new Int32Array(2 * FIRST_CAPACITY).fill(NONE);
  private end = 0;

  /** The weight of the newest result in a mean of so many. */
  static shareOfNewest(visits: number): number {
    return visits < PLAIN_MEAN_UNTIL ? 1 / visits : 2 / (visits + PLAIN_MEAN_UNTIL);
  }

  get bytes(): number {
    return (this.end / FIELDS) * ENTRY_BYTES;
  }

  find(key: number, move: number): number {
    return this.index[this.placeOf(key, move)];
  }

  /** The edge, which is added if it is new, or `NONE` if that would pass `maxBytes`. */
  reach(key: number, move: number, maxBytes: number): number {
    const found = this.find(key, move);
    return found === NONE ? this.add(key, move, maxBytes) : found;
  }

  /** Counts that a choice has come up, and returns how often it had before. */
  arrive(key: number, maxBytes: number): number {
    const counter = this.reach(key, ARRIVALS, maxBytes);
    return counter === NONE ? 0 : this.whole[counter + VISITS]++;
  }

  /** Counts that the move was legal when its seat chose here, and returns how often it has been. */
  countAvailable(edge: number): number {
    return ++this.whole[edge + AVAILABILITY];
  }

  visitsOf(edge: number): number {
    return edge === NONE ? 0 : this.whole[edge + VISITS];
  }

  /** The mean utility, for the seat that chose. */
  meanOf(edge: number): number {
    return edge === NONE ? 0 : this.fractions[edge + MEAN];
  }

  record(edge: number, utility: number): void {
    const share = EdgeTable.shareOfNewest(++this.whole[edge + VISITS]);
    this.fractions[edge + MEAN] += (utility - this.fractions[edge + MEAN]) * share;
  }

  private add(key: number, move: number, maxBytes: number): number {
    const edge = this.end;
    if (edge === this.whole.length) {
      if (2 * this.bytes > maxBytes) return NONE;
      this.grow();
    }
    this.whole[edge + KEY] = key;
    this.whole[edge + MOVE] = move;
    this.whole[edge + AVAILABILITY] = 1;
    this.end += FIELDS;
    return (this.index[this.placeOf(key, move)] = edge);
  }

  private placeOf(key: number, move: number): number {
    const { index, whole } = this;
    const mask = index.length - 1;
    for (let place = mix(key, move) & mask; ; place = (place + 1) & mask) {
      const edge = index[place];
      if (edge === NONE || (whole[edge + KEY] === key && whole[edge + MOVE] === move)) return place;
    }
  }

  private grow(): void {
    const whole = (this.whole = copied(this.whole, new Int32Array(2 * this.end)));
    this.fractions = new Float32Array(whole.buffer);
    this.index = new Int32Array(2 * this.index.length).fill(NONE);
    for (let edge = 0; edge < this.end; edge += FIELDS) {
      this.index[this.placeOf(whole[edge + KEY], whole[edge + MOVE])] = edge;
    }
  }
}
