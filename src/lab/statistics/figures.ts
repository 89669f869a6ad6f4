import type { Scale } from './moments.ts';

export interface Interval {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

/** `64% ± 5` for a share, `41.2 ± 0.8` for an amount. Narrow intervals get more decimals. */
export function figure({ mean, low, high }: Interval, scale: Scale): string {
  const factor = scale === 'share' ? 100 : 1;
  const margin = ((high - low) / 2) * factor;
  const decimals =
    margin >= 2 || (margin === 0 && Number.isInteger(mean)) ? 0 : margin >= 0.2 ? 1 : 2;
  const unit = scale === 'share' ? '%' : '';
  return `${(mean * factor).toFixed(decimals)}${unit} ± ${margin.toFixed(decimals)}`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** `a, b and c`. */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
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
