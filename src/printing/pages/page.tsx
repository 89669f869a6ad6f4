// Pages are SVG, in millimetres from the top left.
import type { ReactNode } from 'react';
import type { Box } from '../../faces/draw/paths.ts';
import type { Pen } from '../../faces/draw/pen.tsx';
import type { Size } from '../../faces/sizes.ts';

export interface Page {
  readonly kind: 'fronts' | 'backs' | 'board' | 'counters' | 'rules' | 'scores' | 'blank';
  readonly size: Size;
  readonly content: ReactNode;
}

/** What every page is set with. */
export interface Press {
  readonly title: string;
  readonly paper: Size;
  readonly pen: Pen;
}

/** Home printers reach this near to the edge. */
export const MARGIN = 5;
export const GREY = '#6b6b76';

export const exact = (value: number) => Math.round(value * 1000) / 1000;

/** A whole `<svg>`, filling a box. */
export const place = (drawing: ReactNode, { x, y, width, height }: Box) => (
  <svg x={exact(x)} y={exact(y)} width={exact(width)} height={exact(height)}>
    {drawing}
  </svg>
);

/** Lines outside a box, that point along each cut. */
export function cutMarks(
  { x, y, width, height }: Box,
  xs: readonly number[],
  ys: readonly number[],
): ReactNode {
  const [gap, length] = [0.6, 4];
  const down = xs.flatMap((at) =>
    [y - gap - length, y + height + gap].map((from) => `M${exact(at)} ${exact(from)}v${length}`),
  );
  const across = ys.flatMap((at) =>
    [x - gap - length, x + width + gap].map((from) => `M${exact(from)} ${exact(at)}h${length}`),
  );
  return <path d={[...down, ...across].join('')} fill="none" stroke="#000000" strokeWidth={0.15} />;
}

const RULER = 50;

/** A caption, and a line by which to see that the printer didn't scale the page. Left out where there is no room. */
export function footer(
  { title, paper: [width, height], pen }: Press,
  words: string,
  usedTo: number,
): ReactNode {
  const y = height - 8;
  if (usedTo + 6 > y) return undefined;
  const left = width - 12 - RULER;
  const box = { y: y - 2, height: 4, size: 2.9, colour: GREY, align: 'left' } as const;
  return (
    <>
      {pen.text(`${title} · ${words}`, { ...box, x: 12, width: left - 62 })}
      {pen.text(`At actual size, this line is ${RULER} mm`, { ...box, x: left - 44, width: 43 })}
      <path
        d={`M${exact(left)} ${exact(y - 1)}v2m0-1h${RULER}m0-1v2`}
        fill="none"
        stroke={GREY}
        strokeWidth={0.2}
      />
    </>
  );
}

export const inRuns = <Item,>(items: readonly Item[], length: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / length) }, (_, run) =>
    items.slice(run * length, (run + 1) * length),
  );
