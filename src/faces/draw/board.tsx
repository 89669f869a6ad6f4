import type { ReactNode } from 'react';
import type { BoardEntry } from '../../tabletop/shown/manifest.ts';
import type { BoardPlan } from '../board-plan.ts';
import { blend, NIGHT, WHITE } from '../colour.ts';
import { disc } from '../icons/shape.ts';
import { HEX_RATIO, regular, rounded, type Point } from './paths.ts';
import { all, round, whole, type Pen } from './pen.tsx';

const CELL = 100;

const OUTLINES: Record<BoardPlan['cellShape'], (centre: Point) => string> = {
  square: ({ x, y }) => rounded({ x: x - 48, y: y - 48, width: 96, height: 96 }, 7),
  hex: (centre) => regular(centre, 48 * HEX_RATIO, 6),
  round: ({ x, y }) => disc(round(x), round(y), 48),
};

/** The colour that a board is drawn to lie on. */
export const clothOf = (pen: Pen) => (pen.savesInk ? WHITE : pen.theme.table);

export function boardDrawing(
  pen: Pen,
  { kind, cells }: Pick<BoardEntry, 'kind' | 'cells'>,
  plan: BoardPlan,
): ReactNode {
  const shade = (share: number) =>
    blend(clothOf(pen), pen.savesInk ? NIGHT : pen.theme.onTable, share);
  const centres = plan.centres.map(({ x, y }) => ({ x: round(x * CELL), y: round(y * CELL) }));
  const isRound = plan.cellShape === 'round';
  const roads = cells.flatMap(({ links }, from) =>
    links
      .filter((to) => isRound && to > from)
      .map((to) => `M${centres[from].x} ${centres[from].y}L${centres[to].x} ${centres[to].y}`),
  );
  // A chequer, three shades of hex, or every fifth step, to count by.
  const toneOf = ({ x, y }: Point) => {
    if (kind === 'hexes') return (((x - y) % 3) + 3) % 3;
    if (kind === 'grid') return 2 * ((x + y) % 2);
    return kind === 'track' && x % 5 !== 0 ? 0 : 2;
  };
  const grounds = [0, 1, 2].map((tone) => {
    const outlines = cells.flatMap((cell, at) =>
      toneOf(cell) === tone ? OUTLINES[plan.cellShape](centres[at]) : [],
    );
    const fill = shade(pen.savesInk ? 0 : 0.08 + 0.035 * tone);
    return (
      outlines.length > 0 && (
        <path
          d={outlines.join('')}
          fill={fill}
          stroke={shade(pen.savesInk ? 0.7 : 0.3)}
          strokeWidth={isRound ? 3 : 1.5}
        />
      )
    );
  });
  const names = cells.map(({ name }, at) => {
    const { x, y } = centres[at];
    if (kind !== 'map')
      return pen.label(name, x, y, isRound ? 38 : 24, 70, shade(isRound ? 0.7 : 0.5));
    return pen.text(name.replace(/[-_]/g, ' '), {
      x: x - 41,
      y: y - 26,
      width: 82,
      height: 52,
      size: 25,
      floor: 11,
      font: 'bold',
      colour: shade(0.8),
    });
  });
  return whole(
    plan.width * CELL,
    plan.height * CELL,
    <>
      {isRound && (
        <path
          d={roads.join('')}
          fill="none"
          stroke={shade(0.3)}
          strokeWidth={kind === 'track' ? 22 : 8}
        />
      )}
      {all(grounds)}
      {all(names)}
    </>,
  );
}
