import type { ReactNode } from 'react';
import { InputError, messageOf, quote } from '../engine/errors.ts';
import { inWords } from '../engine/fields.ts';
import type { Face } from '../tabletop/look.ts';
import { planBoard } from './board-plan.ts';
import { cellsOf } from './columns.ts';
import { designOf } from './design.ts';
import { boardDrawing } from './draw/board.tsx';
import { dieSide } from './draw/die.tsx';
import { WIDTH } from './draw/paths.ts';
import { Pen, whole } from './draw/pen.tsx';
import type { BoardFace, Faces } from './faces.ts';
import { iconsOf, readPieces, type ReadPiece } from './fields.ts';
import { pieceFace, type Plan, type PrintableFace } from './piece-face.tsx';
import type { CheckedLook } from './read-look.ts';
import type { Stock } from './stock.ts';
import { remember, type Type } from './type.ts';

export interface Materials {
  readonly title: string;
  readonly stock: Stock;
  readonly look: CheckedLook;
  readonly type: Type;
  /** Where the picture that a card names can be fetched, if it was found. */
  readonly hrefOf: (picture: string) => string | undefined;
  readonly savesInk?: boolean;
}

export interface GameFaces extends Faces {
  readonly pieces: readonly ReadPiece[];
  piece(id: string): PrintableFace;
  /** A word's icon, or else its lettered badge. */
  mark(word: string): ReactNode;
  pen(): Pen;
}

const BACK_COLOURS = ['#8f2f3a', '#2f4f8f', '#2c6650', '#64408f', '#8a5a1c', '#3d4654'];

export function makeFaces({
  title,
  stock,
  look,
  type,
  hrefOf,
  savesInk = false,
}: Materials): GameFaces {
  const { theme, size } = look;
  const icon = iconsOf(look);
  const style = { theme, type, icon, savesInk };
  const pen = new Pen(style);
  const pieces = readPieces(stock, look);
  const byId = new Map(pieces.map((piece) => [piece.id, piece]));
  const decks = [
    ...new Set(pieces.filter(({ shape }) => shape !== 'token').map(({ deck }) => deck)),
  ];

  function planOf(id: string): Plan {
    // A match may hold a card that the sheet has since lost.
    const piece = byId.get(id);
    const card = piece?.card ?? { name: id };
    const pattern = Math.max(0, decks.indexOf(piece?.deck ?? ''));
    const isNamed = decks.length > 1 && piece && !/^(cards|tokens|deck \d+)$/.test(piece.deck);
    const changes = look.cards?.[id];
    const face = typeof changes === 'function' ? changes : look.face;
    return {
      ...{ id, shape: piece?.shape ?? 'card', ratio: size[1] / size[0], seat: piece?.seat },
      design: designOf(card, icon, card.picture && hrefOf(card.picture)),
      back: {
        pattern,
        colour: BACK_COLOURS[pattern % BACK_COLOURS.length],
        title: isNamed ? inWords(piece.deck) : title,
      },
      own: face && piece ? ownDrawing(face, piece, look.source) : undefined,
    };
  }

  const faces = new Map<string, PrintableFace>();
  const boards = new Map<string, BoardFace>();
  const sides = new Map<string | number | null, ReactNode>();
  const marks = new Map<string, ReactNode>();
  const mark = (word: string) =>
    remember(marks, word, () => whole(24, 24, pen.icon(word, 12, 12, 24)));
  return {
    ...{ theme, pieces, mark },
    pen: () => new Pen(style),
    piece: (id) => remember(faces, id, () => pieceFace(style, planOf(id))),
    die: (side) => remember(sides, side, () => dieSide(pen, side)),
    icon: (word) => (icon(word) ? mark(word) : undefined),
    board(board, aspect) {
      // In steps, so that a window that is being resized doesn't lay a map out at every pixel.
      const step = Math.round(4 * Math.log2(Math.min(32, Math.max(1 / 32, aspect || 1))));
      const isFixed = board.kind === 'grid' || board.kind === 'hexes';
      return remember(boards, `${board.key} ${isFixed || step}`, () => {
        const plan = planBoard(board, 2 ** (step / 4));
        let drawn: ReactNode;
        return { ...plan, drawing: () => (drawn ??= boardDrawing(pen, board, plan)) };
      });
    },
  };
}

function ownDrawing(face: Face, piece: ReadPiece, source: string): Plan['own'] {
  const card = { ...piece.card, id: piece.id, shape: piece.shape, row: cellsOf(piece) };
  return (children, pen, height, detail) => {
    try {
      const { savesInk } = pen;
      return face({
        card,
        width: WIDTH,
        height,
        detail,
        savesInk,
        children,
        text: (words, box) => pen.text(words, box),
      });
    } catch (error) {
      throw new InputError(
        `${source}: the face of ${quote(piece.name)} can't be drawn: ${messageOf(error)}`,
      );
    }
  };
}
