import type { Interval } from './figures.ts';
import type { Scale } from './moments.ts';

export interface Point extends Interval {
  readonly label: string;
}

/** A table or a chart, as data. The terminal, the HTML report and the browser all show these. */
export type Block = { readonly title: string; readonly note?: string } & (
  | { readonly kind: 'table'; readonly rows: readonly (readonly string[])[] }
  | {
      readonly kind: 'intervals';
      readonly scale: Scale;
      readonly points: readonly Point[];
      /** A value to draw a line at, such as an even score. */
      readonly reference?: number;
    }
  | {
      readonly kind: 'lines';
      readonly scale: Scale;
      readonly axis: string;
      readonly points: readonly (Point & { readonly series: string })[];
      readonly reference?: number;
    }
  | {
      readonly kind: 'heatMap';
      readonly scale: Scale;
      readonly cells: readonly (Interval & { readonly row: string; readonly column: string })[];
    }
  | { readonly kind: 'histogram'; readonly bins: readonly (readonly [number, number])[] }
);

export type Chart = Exclude<Block, { kind: 'table' }>;

export interface Report {
  readonly title: string;
  /** What was run. */
  readonly method: string;
  readonly findings: readonly string[];
  readonly blocks: readonly Block[];
}
