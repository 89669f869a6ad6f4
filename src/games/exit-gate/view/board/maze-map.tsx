import { useMemo, useState, type ReactNode } from 'react';
import { FOUR } from '../../rules/compass.ts';
import { endPoints, kitOf } from '../../rules/maze.ts';
import type { Options } from '../../rules/options.ts';
import { SIDE } from '../../rules/prefab.ts';
import { PIECE_COLOURS } from '../art/palette.ts';
import { Rover } from '../art/rover.tsx';
import { BOLT, Piece } from '../art/symbols.tsx';
import { closeUp, MARGIN, withMargin, type Size } from './camera.ts';
import { whoIsHome, type Standing } from './home.ts';
import { layoutOf, type Layout } from './layout.ts';
import { Yard } from './yard.tsx';

const UNCALLED = '#9db2ba';

interface MazeMapProps {
  readonly board: Standing;
  readonly options: Options;
  /** By piece: the corner to mark for it. */
  readonly goals: readonly (number | null)[];
  readonly order?: readonly number[] | null;
  readonly hazards: readonly number[];
  readonly named?: number | null;
  /** The cell to zoom in on, and the pixels that the map has. */
  readonly focus?: { readonly cell: number; readonly screen: Size };
  /** Cells where a click is meant for what `children` draw, even under a piece. */
  readonly targets?: readonly number[];
  readonly onPiece?: (piece: number) => void;
  /** Drawn above the floor and below the pieces. */
  readonly children?: (layout: Layout) => ReactNode;
}

export function MazeMap(props: MazeMapProps) {
  const { board, options, goals, hazards, named, focus, targets = [], onPiece, children } = props;
  // Each view is a fresh copy, and a gate's maze never changes, so the first is kept.
  const [maze] = useState(board.maze);
  const kit = useMemo(() => kitOf(options), [options]);
  const layout = useMemo(() => layoutOf(maze, options.spacing), [maze, options.spacing]);
  const { width, height } = withMargin(layout);
  const { zoom, ...pan } = focus
    ? closeUp(layout, focus.screen, layout.middle(focus.cell))
    : { zoom: 1, x: MARGIN, y: MARGIN };
  const camera = `translate(${pan.x}px, ${pan.y}px) scale(${zoom})`;
  // Pieces and labels grow on a large maze, so that they can be found.
  const boost = zoom > 1 ? 1 : Math.max(1, Math.max(width, height) / 26);
  const home = whoIsHome(board, { goals, order: props.order ?? null });

  return (
    <svg className="eg-maze" viewBox={`0 0 ${width} ${height}`} role="img" aria-label="The maze">
      <g className="eg-camera" style={{ transform: camera }}>
        {endPoints(maze).map((cell, corner) => (
          <rect
            key={cell}
            className="eg-corner-floor"
            x={corner % 2 ? layout.width - SIDE : 0}
            y={corner < 2 ? 0 : layout.height - SIDE}
            width={SIDE}
            height={SIDE}
            fill={goals.includes(corner) ? PIECE_COLOURS[goals.indexOf(corner)] : UNCALLED}
          />
        ))}
        <Yard {...{ kit, maze, layout }} />
        {hazards.map((container) => {
          const { x, y } = layout.origin(container);
          return (
            <g key={container} className="eg-live" transform={`translate(${x} ${y})`}>
              <rect width={SIDE} height={SIDE} />
              <path d={BOLT} transform="translate(0.5 0.5) scale(0.125)" />
            </g>
          );
        })}
        {endPoints(maze).map((cell, corner) => {
          const { x, y } = layout.middle(cell);
          const piece = goals.indexOf(corner);
          const [dx, dy] = [corner % 2 ? 1.15 : -1.15, corner < 2 ? -1.15 : 1.15];
          return (
            piece >= 0 && (
              <g key={corner} transform={`translate(${x} ${y})`} color={PIECE_COLOURS[piece]}>
                <rect className="eg-berth" x={-0.4} y={-0.4} width={0.8} height={0.8} rx={0.14} />
                {piece === named && !home[piece] && <circle className="eg-ping" r={boost} />}
                <g transform={`translate(${dx} ${dy}) scale(${Math.min(1.3, boost)})`}>
                  <Piece piece={piece} outline />
                </g>
              </g>
            )
          );
        })}
        {children?.(layout)}
        {FOUR.toSorted((a, b) => Number(a === named) - Number(b === named)).map((piece) => {
          const { x, y } = layout.middle(board.pieces[piece]);
          return (
            <g
              key={piece}
              className="eg-mover"
              pointerEvents={
                piece === named || targets.includes(board.pieces[piece]) ? 'none' : undefined
              }
              style={{ transform: `translate(${x}px, ${y}px) scale(${boost})` }}
              onClick={() => onPiece?.(piece)}
            >
              <circle className="eg-halo" data-named={piece === named && !home[piece]} r={0.7} />
              {home[piece] && <circle className="eg-cheer" r={1.6} stroke={PIECE_COLOURS[piece]} />}
              <Rover
                piece={piece}
                mood={home[piece] ? 'home' : piece === named ? 'awake' : 'dozing'}
              />
            </g>
          );
        })}
      </g>
    </svg>
  );
}
