import type { Stage } from '../stage.ts';
import type { Counter } from './types.ts';

export class Tally implements Counter {
  constructor(
    private readonly stage: Stage,
    readonly key: string,
    readonly label: string,
    readonly number: number,
    private readonly min: number,
    private readonly max: number,
  ) {}

  get value(): number {
    return this.stage.state.numbers[this.number];
  }

  set value(value: number) {
    if (!Number.isFinite(value)) throw new TypeError(`${value} is no value for ${this.label}`);
    const { min, max } = this;
    // JSON would lose the sign of -0.
    this.stage.change().numbers[this.number] = (value < min ? min : value > max ? max : value) || 0;
  }
}
