import type { Seat } from '../../../engine/rules.ts';
import type { Form, Strategy } from './form.ts';

/** Discounted CFR (Brown and Sandholm, 2019), with their α = 3/2, β = 0 and γ = 2, and seats taking turns. */
export class Cfr {
  iterations = 0;
  private readonly regrets: Float64Array;
  private readonly current: Strategy;
  private readonly sums: Float64Array;

  /** An unexplored game counts as `level` for everyone. */
  constructor(
    private readonly form: Form,
    private readonly players: readonly Seat[],
    private readonly level: number,
  ) {
    this.regrets = new Float64Array(form.sequences);
    this.sums = new Float64Array(form.sequences);
    this.current = form.normalised([]);
  }

  /** The mean of all its strategies so far, which is what converges. */
  get strategy(): Strategy {
    return this.form.normalised(this.sums);
  }

  iterate(): void {
    this.iterations++;
    for (const seat of this.players) this.improve(seat);
  }

  private improve(seat: Seat): void {
    const { form, regrets, current, sums, iterations } = this;
    const { firsts, parents, seatOf } = form;
    const plan = form.planOf(current);
    const gains = form.gainsOf(seat, plan, this.level);
    const age = iterations * Math.sqrt(iterations);
    const kept = age / (age + 1);
    for (let set = seatOf.length - 1; set >= 0; set--) {
      if (seatOf[set] !== seat) continue;
      const first = firsts[set];
      const end = firsts[set + 1];
      let value = 0;
      for (let at = first; at < end; at++) value += current[at] * gains[at];
      gains[parents[set]] += value;
      let total = 0;
      for (let at = first; at < end; at++) {
        sums[at] += iterations * iterations * plan[at];
        const regret = regrets[at] + gains[at] - value;
        regrets[at] = regret * (regret > 0 ? kept : 0.5);
        if (regret > 0) total += regrets[at];
      }
      for (let at = first; at < end; at++) {
        current[at] = total > 0 ? Math.max(0, regrets[at]) / total : 1 / (end - first);
      }
    }
  }
}
