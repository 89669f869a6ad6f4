import type { ReactNode } from 'react';
import type { FaceProps } from '../../../tabletop/index.ts';
import { NINE } from '../rules/grid.ts';
import { CANVAS, INK } from '../view/art/palette.ts';

/** In millimetres. A cell holds a token, and the whole fits one page. */
const [CELL, GAP] = [19, 4];
const BOARD = 3 * CELL;
export const SIDE = 3 * BOARD + 4 * GAP;

export function board({ savesInk }: Pick<FaceProps, 'savesInk'>): ReactNode {
  const lines = [1, 2]
    .map((at) => `M${at * CELL} 2v${BOARD - 4}M2 ${at * CELL}h${BOARD - 4}`)
    .join('');
  const corner = (place: number) => GAP + place * (BOARD + GAP);
  return (
    <>
      {!savesInk && <rect width={SIDE} height={SIDE} fill={INK} />}
      {NINE.map((place) => (
        <g
          key={place}
          stroke={INK}
          transform={`translate(${corner(place % 3)} ${corner(Math.floor(place / 3))})`}
        >
          <rect width={BOARD} height={BOARD} rx={4} fill={savesInk ? 'none' : CANVAS} />
          <path d={lines} strokeWidth={0.5} strokeLinecap="round" />
        </g>
      ))}
    </>
  );
}
