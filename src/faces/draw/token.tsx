import type { ReactNode } from 'react';
import { capital } from '../../tabletop/words.ts';
import { blend, WHITE } from '../colour.ts';
import type { Design } from '../design.ts';
import { disc } from '../icons/shape.ts';
import { burst, regular, rounded } from './paths.ts';
import type { Pen } from './pen.tsx';

/** A longer name is cut short. */
const MOST_LETTERS = 5;
const CENTRE = { x: 125, y: 125 };

/** Each seat's tokens have an outline of their own, so that colour is not all that tells them apart. */
const SEAT_SHAPES: ((radius: number) => string)[] = [
  (radius) => disc(125, 125, radius),
  (radius) =>
    rounded(
      {
        x: 125 - radius * 0.88,
        y: 125 - radius * 0.88,
        width: radius * 1.76,
        height: radius * 1.76,
      },
      26,
    ),
  (radius) => regular(CENTRE, radius * 1.02, 6),
  (radius) => burst(CENTRE, radius * 1.02, radius * 0.82, 8),
  (radius) => regular({ x: 125, y: 134 }, radius * 1.06, 5),
  (radius) => regular(CENTRE, radius * 1.04, 4),
  (radius) => burst(CENTRE, radius, radius * 0.88, 16),
  (radius) => regular(CENTRE, radius * 1.04, 8, 1 / 16),
];

export function token(pen: Pen, design: Design, seat: number | undefined): ReactNode {
  const { colour, name } = design;
  const { band, onBand, line, deep } = pen.tones(colour);
  const shape = SEAT_SHAPES[(seat ?? 0) % SEAT_SHAPES.length];
  const isOwned = seat !== undefined;
  const icon = design.emblem && isOwned ? { ...design.emblem, colour: WHITE } : design.emblem;
  const fill = isOwned || !icon ? band : blend(colour, WHITE, pen.savesInk ? 1 : 0.7);
  const isNumbered = isOwned && seat >= SEAT_SHAPES.length;
  // Its seat shows in its shape, so only what it is need be written.
  const word = [...capital(name.replace(/^Seat \d+'s /, ''))];
  const letters = isNumbered
    ? `${word[0]}${seat + 1}`
    : word.slice(0, word.length > MOST_LETTERS ? 3 : undefined).join('');
  return (
    <>
      <path
        d={shape(116)}
        fill={isOwned || pen.savesInk ? WHITE : deep}
        stroke={line}
        strokeWidth={8}
        strokeLinejoin="round"
      />
      <path
        d={shape(100)}
        fill={fill}
        stroke={deep}
        strokeWidth={pen.savesInk ? 8 : 0}
        strokeLinejoin="round"
      />
      {icon && !isNumbered
        ? pen.icon(icon, 125, 122, isOwned ? 128 : 150, 1.1)
        : pen.label(letters, 125, 125, 130, 168, onBand, 'title')}
    </>
  );
}
