import type { ReactNode } from 'react';
import { blend, WHITE } from '../colour.ts';
import { disc } from '../icons/shape.ts';
import { rounded } from './paths.ts';
import { whole, type Pen } from './pen.tsx';

/** By number: the places of its pips, in three rows of three. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

export function dieSide(pen: Pen, side: string | number | null): ReactNode {
  const { paper, ink } = pen.theme;
  const shade = blend(paper, ink, 0.22);
  return whole(
    100,
    100,
    <>
      <path
        d={rounded({ x: 1, y: 1, width: 98, height: 98 }, 19)}
        fill={pen.savesInk ? WHITE : shade}
        stroke={blend(paper, ink, 0.7)}
        strokeWidth={2}
      />
      <path
        d={rounded({ x: 4, y: 3, width: 92, height: 90 }, 17)}
        fill={side === null ? shade : blend(paper, WHITE, 0.5)}
      />
      {marks(pen, side ?? '?')}
    </>,
  );
}

function marks(pen: Pen, side: string | number): ReactNode {
  const { ink } = pen.theme;
  const pips = typeof side === 'number' ? PIPS[side - 1] : undefined;
  if (pips) {
    const discs = [...pips]
      .map(Number)
      .map((at) => disc(27 + 23 * (at % 3), 25 + 23 * Math.floor(at / 3), side === 1 ? 13 : 9));
    return <path d={discs.join('')} fill={ink} />;
  }
  const word = String(side);
  if (!pen.findIcon(word)) {
    if (word.length <= 3) return pen.label(word, 50, 48, 68, 76, ink);
    return pen.text(word, {
      x: 9,
      y: 10,
      width: 82,
      height: 76,
      size: 34,
      floor: 14,
      font: 'bold',
    });
  }
  return (
    <>
      {pen.icon(word, 50, 38, 60, 1.1)}
      {pen.label(word, 50, 79, 22, 72, ink)}
    </>
  );
}
