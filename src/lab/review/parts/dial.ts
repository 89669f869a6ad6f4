// Turns one number until a flaw is gone.
import { InputError, RulesError } from '../../../engine/errors.ts';
import type { Measured } from '../../statistics/evidence.ts';
import type { Studio } from '../studio.ts';
import type { Knob } from './knobs.ts';

export interface Reading {
  readonly value: number;
  readonly figure: Measured;
  /** How far the figure is beyond what is wanted. At 0 or less, the flaw is gone. */
  readonly excess: number;
}

/** Nothing, if the changed game is no fair test, as when it only draws. */
export type Gauge = (studio: Studio, value: number) => Promise<Omit<Reading, 'value'> | undefined>;

const MOST_READINGS = 7;

export class Dial {
  private readonly taken = new Map<number, Reading | undefined>();

  constructor(
    private readonly studio: Studio,
    readonly knob: Knob,
    private readonly direction: 1 | -1,
    private readonly gauge: Gauge,
  ) {}

  get readings(): Reading[] {
    return [...this.taken.values()].flatMap((one) => one ?? []).sort((a, b) => a.value - b.value);
  }

  /** The value so many steps on, kept within its range. */
  valueAt(steps: number): number {
    const { value, integer, min = value >= 0 ? 0 : -Infinity, max = Infinity } = this.knob;
    const size = Math.abs(value) || Math.min(10, max - min);
    const unit = integer
      ? Math.max(1, Math.round(size / 16))
      : 10 ** Math.floor(Math.log10(size / 4));
    const moved = Number((value + this.direction * steps * unit).toPrecision(10));
    return Math.max(min, Math.min(max, moved));
  }

  async read(steps: number): Promise<Reading | undefined> {
    const value = this.valueAt(steps);
    if (value === this.knob.value) return undefined;
    if (!this.taken.has(value)) this.taken.set(value, await this.tryValue(value));
    return this.taken.get(value);
  }

  /** The fewest steps that remove the flaw, by doubling and then halving. */
  async search(): Promise<number | undefined> {
    let [short, enough] = [0, 2];
    for (; ; [short, enough] = [enough, 2 * enough]) {
      const reading = await this.read(enough);
      if (reading && reading.excess <= 0) break;
      const isAtEnd = this.valueAt(enough) === this.valueAt(2 * enough);
      // The end of the range may be just right, as when a bonus goes, and luck then leaves a trace of the flaw.
      if (reading && isAtEnd && reading.excess < reading.figure.mean - reading.figure.low) break;
      if (!reading || isAtEnd || this.taken.size >= MOST_READINGS - 1) return undefined;
    }
    while (enough - short > 1 && this.taken.size < MOST_READINGS + 2) {
      const middle = Math.floor((short + enough) / 2);
      const reading = await this.read(middle);
      if (reading && reading.excess <= 0) enough = middle;
      else short = middle;
    }
    return enough;
  }

  /** The designer did not ask for this value, so a game that can't be played with it is only passed over. */
  async tryValue(value: number, gauge = this.gauge): Promise<Reading | undefined> {
    try {
      const changed = await this.studio.under({ [this.knob.path]: value });
      if (changed.rules.seats !== this.studio.rules.seats) return undefined;
      const found = await gauge(changed, value);
      return found && { ...found, value };
    } catch (error) {
      if (error instanceof InputError || error instanceof RulesError) return undefined;
      throw error;
    }
  }
}
