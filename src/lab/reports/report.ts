import type { Conditions } from '../conditions.ts';
import type { Interval } from '../statistics/bounds.ts';
import type { Scale } from '../statistics/moments.ts';

export interface Point extends Interval {
  readonly label: string;
  readonly count?: number;
  /** Drawn hollow, close under the point before it: the bots' figure beside people's. */
  readonly beside?: boolean;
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
      /** An even score. Cells are coloured by their side of it; without it, by their size. */
      readonly reference?: number;
      /** Their order, if it is not that of the cells. */
      readonly columns?: readonly string[];
      readonly cells: readonly (Interval & { readonly row: string; readonly column: string })[];
    }
  | { readonly kind: 'histogram'; readonly bins: readonly (readonly [number, number])[] }
);

export type Chart = Exclude<Block, { kind: 'table' }>;

/** Whether a block needs a whole row of the page. */
export function isWide(block: Block): boolean {
  if (block.kind === 'table') return block.rows.some((row) => row.length > 3 || row[0].length > 60);
  if (block.kind === 'heatMap') return new Set(block.cells.map(({ column }) => column)).size > 5;
  return block.kind === 'intervals' && block.points.some(({ label }) => label.length > 28);
}

/** The values that a chart's figures are read against. */
export const marksOf = ({ reference }: { reference?: number }): number[] =>
  reference === undefined ? [] : [reference];

export interface Report {
  readonly title: string;
  /** What was run. */
  readonly method: string;
  /** What it was played under, for exports. A comparison has two. */
  readonly conditions: readonly Conditions[];
  readonly findings: readonly string[];
  readonly blocks: readonly Block[];
}
