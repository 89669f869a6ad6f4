import { excludes, type Interval } from './bounds.ts';
import type { Scale } from './moments.ts';

/** `points` are a difference of two shares, in hundredths. */
export type Unit = Scale | 'points';

const SUFFIXES = { share: '%', points: ' points', amount: '' };
const MOST_DECIMALS = 10;

/**
 * `64% ± 5` for a share and `41.2 ± 0.8` for an amount, or `100% (84% to 100%)` where the bounds are
 * lopsided. Narrow intervals get more decimals. Rounding never carries a bound across one of the `marks`.
 */
export function figure(
  interval: Interval & { readonly count?: number },
  unit: Unit,
  marks: readonly number[] = [],
): string {
  const factor = unit === 'amount' ? 1 : 100;
  const [mean, low, high] = [interval.mean, interval.low, interval.high].map((one) => one * factor);
  if (unit === 'amount' && interval.count === 1) return `${plain(mean)} (one game)`;
  const margin = (high - low) / 2;
  if (margin === 0) return `${plain(mean)}${SUFFIXES[unit]} ± 0`;
  const usual = Math.min(MOST_DECIMALS, Math.max(0, Math.ceil(Math.log10(2 / margin)) || 0));
  const skew = Math.abs(mean - (low + high) / 2);
  const overruns = unit === 'share' && (mean + margin > 100 || mean < margin);
  const isLopsided = overruns || skew >= Math.min(margin / 10, 10 ** -usual);
  for (let decimals = usual; ; decimals++) {
    const text = (value: number) => Number(value.toFixed(decimals)).toFixed(decimals);
    const read = (value: number) => Number(text(value));
    const isFaithful = (least: number, most: number) =>
      marks.every(
        (mark) =>
          excludes(
            { low: read(least), high: read(most) },
            Number((mark * factor).toPrecision(12)),
          ) === excludes(interval, mark),
      );
    const middle = `${text(mean)}${SUFFIXES[unit]}`;
    if (!isLopsided && isFaithful(read(mean) - read(margin), read(mean) + read(margin)))
      return `${middle} ± ${text(margin)}`;
    const sign = unit === 'share' ? '%' : '';
    if (decimals === MOST_DECIMALS || isFaithful(low, high))
      return `${middle} (${text(low)}${sign} to ${text(high)}${sign})`;
  }
}

/** Matches each figure in a sentence, so that a page can pick it out. */
export const FIGURE =
  /([+-]?[\d.]+(?:%| points?)? (?:± \d+(?:\.\d+)?|\(-?[\d.]+%? to -?[\d.]+%?\)))/;

/** A number with no more digits than it needs: `33.3`, `1250`, `0.004`. */
export function plain(value: number): string {
  return `${Number(Math.abs(value) < 100 ? value.toPrecision(3) : value.toFixed(1))}`;
}

export function percent(share: number): string {
  return `${plain(100 * share)}%`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** `a, b and c`, or with more than `most`, `a, b and 7 more`. */
export function listed(items: readonly string[], most = Infinity): string {
  const rest = items.length - most;
  const shown = rest > 1 ? [...items.slice(0, most), `${rest.toLocaleString('en')} more`] : items;
  return new Intl.ListFormat('en-GB').format(shown);
}

/** `health=8, boardDamage=3`. */
export function settingsText(settings: Readonly<Record<string, unknown>>): string {
  return Object.entries(settings)
    .map(([key, value]) => `${key}=${valueText(value)}`)
    .join(', ');
}

export function valueText(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? 'none');
}
