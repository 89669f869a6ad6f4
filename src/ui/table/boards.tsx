// The usual shapes of board, with the cell names and coordinates of the tabletop kit.
import { useMemo } from 'react';
import { plainBoard } from '../../faces/plain-board.ts';
import {
  gridShape,
  hexShape,
  trackShape,
  type Shape,
  type Site,
} from '../../tabletop/parts/shapes.ts';
import { useSize } from '../use-size.ts';
import { Board, type CellState } from './board.tsx';

interface ShapedProps {
  readonly label: string;
  /** What lies on a cell, and whether it may be chosen. */
  readonly cell: (site: Site & { readonly index: number }) => CellState;
  readonly className?: string;
}

function Shaped({ shape, label, cell, className = '' }: ShapedProps & { readonly shape: Shape }) {
  const [ref, { width, height }] = useSize();
  const aspect = width / height || 1;
  const face = useMemo(() => plainBoard(shape, aspect), [shape, aspect]);
  const { sites } = shape;
  return (
    <div ref={ref} className={`table-board-box ${className}`}>
      <Board
        {...{ label, face }}
        names={sites.map(({ name }) => name)}
        cell={(index) => cell({ ...sites[index], index })}
      />
    </div>
  );
}

export function SquareBoard({
  columns,
  rows,
  ...props
}: ShapedProps & { readonly columns: number; readonly rows: number }) {
  const shape = useMemo(() => gridShape(columns, rows, false), [columns, rows]);
  return <Shaped {...props} shape={shape} />;
}

export function HexBoard({ radius, ...props }: ShapedProps & { readonly radius: number }) {
  const shape = useMemo(() => hexShape(radius), [radius]);
  return <Shaped {...props} shape={shape} />;
}

/** It is folded to fit its box. */
export function Track({
  length,
  loops = false,
  ...props
}: ShapedProps & { readonly length: number; readonly loops?: boolean }) {
  const shape = useMemo(() => trackShape(length, loops), [length, loops]);
  return <Shaped {...props} shape={shape} />;
}
