import { botSchema } from '../../ai/bots.ts';
import { InputError, quote } from '../../engine/errors.ts';
import { describeFields } from '../../engine/fields.ts';
import type { Game } from '../../engine/game.ts';
import { changePlan, type Plan } from '../plan.ts';
import { gridOf, parseAxis, type Axis } from './sweep.ts';

export interface Range {
  readonly key: string;
  readonly low: number;
  readonly high: number;
}

/** What `tune` may change: a range of numbers, or a list of values. */
export type Dimension = Range | Axis;

/** Points along each range, by the number of dimensions. */
const POINTS = [9, 5, 3, 3];
/** A range that spans this ratio is spaced by ratios, as suits iterations. */
const GEOMETRIC_FROM = 50;

/** Reads `health=8..32` or `decks.0=damage,tempo`. */
export function parseDimension(text: string): Dimension {
  if (!text.includes('=')) throw new InputError(`Expected key=low..high, but got ${quote(text)}.`);
  const parts = /^([^=]+)=\s*(-?\d+(?:\.\d+)?)\.\.(-?\d+(?:\.\d+)?)\s*$/.exec(text);
  if (!parts) return parseAxis(text);
  const range = { key: parts[1].trim(), low: Number(parts[2]), high: Number(parts[3]) };
  if (range.low > range.high)
    throw new InputError(`${range.key}: the range must go from low to high.`);
  return range;
}

/** The candidates of a search: a coarse grid first, then a fine one around its best point. */
export class TuneSpace {
  constructor(
    private readonly game: Game,
    private readonly plan: Plan,
    private readonly dimensions: readonly Dimension[],
  ) {
    if (dimensions.length < 1 || dimensions.length > POINTS.length) {
      throw new InputError(`Tune varies from 1 to ${POINTS.length} keys.`);
    }
  }

  coarse(): Record<string, unknown>[] {
    return gridOf(this.dimensions.map((one) => ('values' in one ? one : this.spread(one))));
  }

  /** A grid that reaches from the point to its neighbours in the coarse one. */
  around(point: Readonly<Record<string, unknown>>): Record<string, unknown>[] {
    const axes = this.dimensions.map((dimension): Axis => {
      const { key } = dimension;
      if ('values' in dimension) return { key, values: [point[key]] };
      const { values } = this.spread(dimension);
      const at = values.indexOf(Number(point[key]));
      const fine = this.spread({
        key,
        low: values[at - 1] ?? values[at],
        high: values[at + 1] ?? values[at],
      });
      return { key, values: [...new Set([...fine.values, values[at]])] };
    });
    return gridOf(axes);
  }

  private spread({ key, low, high }: Range): { key: string; values: number[] } {
    const whole = this.isInteger(key, low);
    const points = POINTS[this.dimensions.length - 1];
    const geometric = low > 0 && high / low >= GEOMETRIC_FROM;
    const values = Array.from({ length: points }, (_, step) => {
      const part = step / (points - 1);
      const value = geometric ? low * (high / low) ** part : low + (high - low) * part;
      return whole
        ? Math.round(value)
        : Math.min(high, Math.max(low, Number(value.toPrecision(4))));
    });
    return { key, values: [...new Set(values)] };
  }

  private isInteger(key: string, sample: number): boolean {
    const { options, bots } = changePlan(this.game, this.plan, { [key]: sample });
    const ofBots = bots.flatMap(({ kind, settings }, index) =>
      describeFields(botSchema(this.game, kind), settings).map((field) => ({
        ...field,
        path: `bots.${index}.${field.path}`,
      })),
    );
    const fields = [...describeFields(this.game.options, options), ...ofBots];
    return fields.some((field) => field.path === key && field.kind === 'number' && field.integer);
  }
}
