// What a card has at any size: its frame, and the marks in its corners.
import type { ReactNode } from 'react';
import { isGiven, type Design, type Stat } from '../design.ts';
import { costGem, pointsStar, rankDisc, shortRank } from './badges.tsx';
import { inset, rounded, WIDTH } from './paths.ts';
import type { Pen, Tones } from './pen.tsx';

export const CORNER = 14;
/** Wide enough that a crooked cut takes nothing. */
export const FRAME = 10;

export function framed(
  height: number,
  { edge, line, panel }: Tones,
  inside: ReactNode,
  frame = FRAME,
): ReactNode {
  const outer = { x: 0, y: 0, width: WIDTH, height };
  const inner = rounded(inset(outer, frame), 7);
  return (
    <>
      <path d={rounded(inset(outer, 2), CORNER)} fill={panel} />
      {inside}
      <path d={rounded(outer, CORNER) + inner} fillRule="evenodd" fill={edge} />
      <path d={inner} fill="none" stroke={line} strokeWidth={1.5} />
    </>
  );
}

export const cornerMarks = ({ cost, rank, points }: Design) =>
  [cost ?? rank, points].filter(isGiven).length;

/** The left corner has the cost, or else the rank. Points take it if there is neither. */
export function corners(pen: Pen, design: Design, at: number, radius: number): ReactNode {
  const { cost, rank, points } = design;
  const left = { x: at, y: at };
  return (
    <>
      {isGiven(cost)
        ? costGem(pen, cost, left, radius)
        : isGiven(rank) && rankDisc(pen, rank, left, radius, pen.tones(design.colour))}
      {isGiven(points) &&
        pointsStar(
          pen,
          points,
          { x: cornerMarks(design) > 1 ? WIDTH - at : at, y: at + 3 },
          radius,
        )}
    </>
  );
}

/** The suit, with the rank if the corner has no room for that. */
export function suitTab({ suit, rank, cost }: Design): Stat[] {
  const amount = isGiven(cost) ? shortRank(rank) : '';
  return suit || amount ? [{ word: suit ?? 'rank', amount }] : [];
}
