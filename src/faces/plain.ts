// Faces for hand-written views. They use the reader's own fonts, so there is nothing to load.
import type { ReactNode } from 'react';
import type { CardFields } from '../tabletop/look.ts';
import { designOf } from './design.ts';
import { dieSide } from './draw/die.tsx';
import { Pen, type Style } from './draw/pen.tsx';
import type { PieceFace } from './faces.ts';
import { standardIcon } from './icons/find.ts';
import { pieceFace } from './piece-face.tsx';
import { seatColour, THEMES } from './themes.ts';
import { canvasType, remember, type Font, type FontUse } from './type.ts';

const SANS = 'Calibri, Carlito, "Gill Sans", system-ui, sans-serif';
const FONTS: Record<FontUse, Font> = {
  title: { fontFamily: 'Palatino, "Palatino Linotype", Georgia, serif', fontWeight: 'bold' },
  text: { fontFamily: SANS },
  bold: { fontFamily: SANS, fontWeight: 'bold' },
  italic: { fontFamily: SANS, fontStyle: 'italic' },
};
const BACK = { colour: '#34508c', title: '{star}', pattern: 0 };
/** A view may make faces from values that change without end. */
const MOST_KEPT = 1000;

let style: Style | undefined;
const styleNow = () =>
  (style ??= {
    theme: THEMES.felt,
    type: canvasType((use) => FONTS[use]),
    icon: standardIcon,
    savesInk: false,
  });

export const plainPen = () => new Pen(styleNow());

const faces = new Map<string, PieceFace>();
const sides = new Map<string | number | null, ReactNode>();

function plainFace(fields: CardFields, shape: 'card' | 'token', seat?: number): PieceFace {
  if (faces.size > MOST_KEPT) faces.clear();
  return remember(faces, JSON.stringify([fields, shape, seat]), () => {
    const design = designOf(fields, standardIcon, fields.picture);
    return pieceFace(styleNow(), { id: fields.name, design, shape, seat, ratio: 1.4, back: BACK });
  });
}

/** Here `picture` is a URL. The same fields give the same object. */
export const plainCard = (fields: CardFields): PieceFace => plainFace(fields, 'card');

export function plainToken(token: { name: string; seat?: number; colour?: string }): PieceFace {
  const { name, seat } = token;
  const usual = seat === undefined ? standardIcon(name)?.colour : seatColour(THEMES.felt, seat);
  return plainFace({ name, colour: token.colour ?? usual }, 'token', seat);
}

export const plainDie = (side: string | number | null): ReactNode =>
  remember(sides, side, () => dieSide(plainPen(), side));
