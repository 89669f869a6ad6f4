import type { ReactNode } from 'react';
import { spokenOf, type Design } from './design.ts';
import { back, backEdge, type Back } from './draw/back.tsx';
import { fullCard } from './draw/card.tsx';
import { HEX_RATIO, WIDTH } from './draw/paths.ts';
import { Pen, whole, type Style } from './draw/pen.tsx';
import { isPlayingCard, playingCard } from './draw/playing-card.tsx';
import { smallCard } from './draw/small-card.tsx';
import { tile, tileEdge } from './draw/tile.tsx';
import { token } from './draw/token.tsx';
import type { Detail, PieceFace, PieceShape } from './faces.ts';
import { remember } from './type.ts';

export interface Plan {
  readonly id: string;
  readonly design: Design;
  readonly shape: PieceShape;
  /** Of a card. */
  readonly ratio: number;
  readonly seat?: number;
  readonly back: Back;
  /** An author's drawing, which is given the standard one. */
  readonly own?: (standard: ReactNode, pen: Pen, height: number, detail: Detail) => ReactNode;
}

/** A face, with what a printer needs to know of it. */
export interface PrintableFace extends PieceFace {
  /** The colours that go on beyond the cut. */
  readonly edges: { readonly front: string; readonly back: string };
  /** What is cut short on the full face, such as `name` or `text`. */
  overflows(): string[];
}

export function pieceFace(style: Style, plan: Plan): PrintableFace {
  const { id, design, shape, own } = plan;
  const ratio = { card: plan.ratio, hex: HEX_RATIO, square: 1, token: 1 }[shape];
  const height = WIDTH * ratio;
  const pens = { full: new Pen(style), small: new Pen(style) };
  const isPlaying = shape === 'card' && isPlayingCard(design);

  function standard(pen: Pen, detail: Detail): ReactNode {
    if (shape === 'token') return token(pen, design, plan.seat);
    if (shape !== 'card') return tile(pen, design, shape, detail);
    if (isPlaying) return playingCard(pen, design, height, detail);
    return (detail === 'full' ? fullCard : smallCard)(pen, design, height);
  }

  const drawings = new Map<string, ReactNode>();
  const front = (detail: Detail) =>
    remember(drawings, detail, () => {
      const pen = pens[detail];
      if (!own) return whole(WIDTH, height, standard(pen, detail));
      // The standard face is only drawn, and found too small, if the author's shows it.
      const Standard = () => remember(drawings, `standard ${detail}`, () => standard(pen, detail));
      return whole(WIDTH, height, own(<Standard />, pen, height, detail));
    });

  return {
    ...{
      id,
      name: design.name,
      shape,
      ratio,
      colour: design.colour,
      spoken: spokenOf(design),
      front,
    },
    back: () =>
      remember(drawings, 'back', () =>
        whole(WIDTH, height, back(pens.small, plan.back, shape, height)),
      ),
    edges: {
      front: isPlaying
        ? pens.full.theme.paper
        : shape === 'card'
          ? pens.full.tones(design.colour).edge
          : tileEdge(pens.full, design),
      back: backEdge(pens.full, plan.back),
    },
    overflows: () => [...pens.full.overflows],
  };
}
