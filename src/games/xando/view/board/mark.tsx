import type { CSSProperties } from 'react';
import { at, type Point } from './geometry.ts';

interface MarkProps {
  readonly seat: number;
  readonly centre: Point;
  readonly scale?: number;
  readonly className?: string;
  readonly style?: CSSProperties;
}

/** An X or an O, about 60 wide. Its strokes have a length of 1, so that they can be drawn in. */
export function Mark({ seat, centre, scale = 1, className = '', style }: MarkProps) {
  return (
    <g transform={`${at(centre)} scale(${scale})`}>
      <g className={`mark ${className}`} data-seat={seat} style={style}>
        {seat === 0 ? (
          <>
            <path d="M-22-23Q-1-2 23 22" pathLength="1" />
            <path d="M22-23Q2 0-23 22" pathLength="1" />
          </>
        ) : (
          <path d="M0-25a25 25 0 1 0 .1 0" pathLength="1" />
        )}
      </g>
    </g>
  );
}
