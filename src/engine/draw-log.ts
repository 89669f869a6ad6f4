import { Rng, type RngState } from './rng.ts';

/** One random number. `range` is the count given to `int`, or 0 for a fraction or raw bits. */
export interface Draw {
  readonly range: number;
  readonly result: number;
}

/** Passes on the numbers of another Rng unchanged, and notes each one. */
export class DrawLog extends Rng {
  /** How many numbers were drawn since this was last set to 0. */
  count = 0;
  private readonly ranges: number[] = [];
  private readonly results: number[] = [];

  constructor(private readonly source: Rng) {
    super('');
  }

  get draws(): Draw[] {
    const draws: Draw[] = [];
    for (let at = 0; at < this.count; at++)
      draws.push({ range: this.ranges[at], result: this.results[at] });
    return draws;
  }

  /** The result of the only draw, if it had at most so many outcomes. Otherwise -1. */
  dieOf(faces: number): number {
    const isDie = this.count === 1 && this.ranges[0] > 0 && this.ranges[0] <= faces;
    return isDie ? this.results[0] : -1;
  }

  override bits(): number {
    // Rng's own constructor stirs its state with this, before there is a source.
    return this.source ? this.note(0, this.source.bits()) : 0;
  }

  override float(): number {
    return this.note(0, this.source.float());
  }

  override int(count: number): number {
    const result = this.source.int(count);
    this.note(count, result);
    return result;
  }

  override save(): RngState {
    return this.source.save();
  }

  override restore(state: RngState): void {
    this.source.restore(state);
  }

  private note(range: number, result: number): number {
    this.ranges[this.count] = range;
    this.results[this.count++] = result;
    return result;
  }
}
