import type { ReactNode } from 'react';
import { blend, NIGHT, WHITE } from '../colour.ts';
import type { PieceShape } from '../faces.ts';
import { disc } from '../icons/shape.ts';
import { CORNER } from './frame.tsx';
import { burst, inset, regular, rounded, times, WIDTH } from './paths.ts';
import { round, type Pen } from './pen.tsx';
import { outlineOf } from './tile.tsx';

/** What the pieces of one sheet share. */
export interface Back {
  readonly colour: string;
  readonly title: string;
  /** Which of the patterns it has. */
  readonly pattern: number;
}

const GILT = '#ecd08a';

export const backEdge = (pen: Pen, { colour }: Back) =>
  pen.savesInk ? WHITE : blend(colour, NIGHT, 0.45);

export function back(pen: Pen, design: Back, shape: PieceShape, height: number): ReactNode {
  const { colour, title, pattern } = design;
  const outer = { x: 0, y: 0, width: WIDTH, height };
  const centre = { x: 125, y: height / 2 };
  const outline = (margin: number) => {
    if (shape === 'token') return disc(125, 125, 120 - margin);
    return shape === 'card'
      ? rounded(inset(outer, margin), margin ? 7 : CORNER)
      : outlineOf(shape, margin);
  };
  const edge = backEdge(pen, design);
  const [ground, gilt] = pen.savesInk ? [WHITE, colour] : [colour, GILT];
  const rows = Math.round((height - 40) / 30);
  const motifs = times(7 * rows, (at) => {
    const point = {
      x: 35 + 30 * (at % 7),
      y: 20 + ((height - 40) / rows) * (Math.floor(at / 7) + 0.5),
    };
    if (pattern % 3 === 0) return burst(point, 15, 6, 4);
    return pattern % 3 === 1
      ? regular(point, 12, 6)
      : disc(point.x, round(point.y), at % 2 ? 5 : 11);
  });
  return (
    <>
      <path d={outline(0)} fill={edge} />
      <path d={outline(13)} fill={ground} stroke={gilt} strokeWidth={3} />
      {shape === 'card' && !pen.savesInk && (
        <path d={motifs.join('')} fill={blend(colour, WHITE, 0.15)} />
      )}
      <path
        d={burst(centre, 90, 76, 12 + 4 * (pattern % 3))}
        fill={edge}
        stroke={gilt}
        strokeWidth={3}
        strokeLinejoin="round"
      />
      <path d={disc(125, round(centre.y), 67)} fill="none" stroke={gilt} strokeWidth={1.5} />
      {pen.text(title, {
        x: 71,
        y: centre.y - 38,
        width: 108,
        height: 76,
        size: 34,
        floor: 11,
        font: 'title',
        colour: gilt,
        what: 'back',
      })}
    </>
  );
}
