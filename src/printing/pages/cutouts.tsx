// What is cut out of the pages: cards, tiles, tokens and stickers for dice.
import type { ReactNode } from 'react';
import { contrast, readableOn, WHITE } from '../../faces/colour.ts';
import { rounded, WIDTH } from '../../faces/draw/paths.ts';
import type { PieceShape } from '../../faces/faces.ts';
import type { ReadPiece } from '../../faces/fields.ts';
import type { GameFaces } from '../../faces/make-faces.tsx';
import type { Size } from '../../faces/sizes.ts';
import type { DiceEntry } from '../../tabletop/shown/manifest.ts';
import { whole } from '../../faces/draw/pen.tsx';
import { GREY } from './page.tsx';

export interface Side {
  readonly drawing: ReactNode;
  /** The colour that goes on beyond the cut. */
  readonly edge: string;
}

export interface Cutout {
  readonly shape: PieceShape;
  readonly size: Size;
  readonly front: Side;
  readonly back?: Side;
}

/** In millimetres across. A tile is as wide as the cells of its board. */
export const TILE = 40;
export const TOKEN = 18;
const STICKER = 14;

export function cutoutOf(
  faces: GameFaces,
  { id, shape, version }: ReadPiece,
  cardWidth: number,
): Cutout {
  const face = faces.piece(id);
  const width = { card: cardWidth, hex: TILE, square: TILE, token: TOKEN }[shape];
  const size = [width, width * face.ratio] as const;
  if (shape === 'token') {
    const side = { drawing: face.front('full'), edge: WHITE };
    return { shape, size, front: side, back: side };
  }
  const height = WIDTH * face.ratio;
  const { front: edge } = face.edges;
  // As large on a tile or a mini card as on a poker card, and clear of a crooked cut.
  const scale = Math.max(1, 55 / width);
  const at =
    shape === 'hex'
      ? { x: 125, y: 23 }
      : { x: shape === 'card' ? 125 : 215, y: shape === 'card' ? height - 7 - 4 * scale : 18 };
  const plate = {
    x: at.x - 15 * scale,
    y: at.y - 5 * scale,
    width: 30 * scale,
    height: 10 * scale,
  };
  const drawing = whole(
    WIDTH,
    height,
    <>
      {face.front('full')}
      <path d={rounded(plate, 4)} fill={edge} />
      {faces
        .pen()
        .label(
          version,
          at.x,
          at.y,
          8.5 * scale,
          26 * scale,
          isLight(edge) ? GREY : readableOn(edge),
          'text',
        )}
    </>,
  );
  return {
    shape,
    size,
    front: { drawing, edge },
    back: { drawing: face.back(), edge: face.edges.back },
  };
}

export const isLight = (colour: string) => contrast(colour, WHITE) < 1.5;

/** Dice that count up from 1 can be bought. */
export const isOrdinary = ({ sides }: DiceEntry) => sides.every((side, at) => side === at + 1);

export function stickersOf(faces: GameFaces, dice: DiceEntry): Cutout[] {
  if (isOrdinary(dice)) return [];
  const sides = Array.from({ length: dice.count }, () => dice.sides).flat();
  return sides.map((side) => ({
    shape: 'token',
    size: [STICKER, STICKER],
    front: { drawing: faces.die(side), edge: WHITE },
  }));
}
