import { Children, useRef, type ReactNode } from 'react';
import type { BoardFace } from '../../faces/faces.ts';
import { cssVariables } from '../css-variables.ts';
import { useSize } from '../use-size.ts';
import type { Spot } from './fan.ts';
import { Loupe, useDwelling } from './loupe.tsx';
import { berthed } from './zones.tsx';

/** With more cells lit than this, each is lit only faintly. */
const MOST_RINGS = 30;
/** So many of a cell's tokens are drawn. */
const MOST_TOKENS = 9;

export interface CellState {
  /** What a screen reader says lies there. */
  readonly holds?: string;
  readonly lit?: boolean;
  readonly chosen?: boolean;
  readonly hinted?: boolean;
  /** Marks where something last happened. */
  readonly recent?: boolean;
  readonly onPress?: () => void;
  /** What a drop on it is said to be `over`. The default is its name. */
  readonly target?: string;
  /** Draws what lies there large, for a player who dwells on it. */
  readonly large?: () => ReactNode;
  /** A piece that fills the cell. */
  readonly tile?: ReactNode;
  /** Small pieces, which share it. Give each a `key`. */
  readonly tokens?: ReactNode;
}

interface BoardProps {
  readonly label: string;
  readonly face: BoardFace;
  readonly names: readonly string[];
  readonly cell: (index: number) => CellState;
  /** The height over the width of a tile. */
  readonly ratio?: number;
}

/** Cells of any shape, as large as the board's box allows. */
export function Board({ label, face, names, cell, ratio = 1 }: BoardProps) {
  const [ref, size] = useSize();
  const unit = Math.min(size.width / face.width, size.height / face.height);
  const [left, top] = [
    (size.width - face.width * unit) / 2,
    (size.height - face.height * unit) / 2,
  ];
  const tileWidth = unit * (face.cellShape === 'hex' ? 0.98 : 0.92 / Math.max(1, ratio));
  const states = names.map((_, index) => cell(index));
  const cells = face.centres.map((centre, index) => {
    const { target, tile, tokens, ...state } = states[index];
    const name = names[index];
    const middle = { x: left + centre.x * unit, y: top + centre.y * unit, turn: 0 };
    const [under, over] = [Children.toArray(tile), Children.toArray(tokens).slice(-MOST_TOKENS)];
    const spots = [
      ...under.map(() => ({ ...middle, width: tileWidth })),
      // Tokens on a tile leave its foot in sight, where its numbers are.
      ...(under.length > 0
        ? huddle(over.length, { ...middle, y: middle.y - unit * 0.13 }, unit * 0.7)
        : huddle(over.length, middle, unit)),
    ];
    const zone = `${label} ${name}`;
    return (
      <div key={name} data-target={target ?? name}>
        <Cell
          {...state}
          {...{ name, zone, middle }}
          shape={face.cellShape}
          isEmpty={spots.length === 0}
        />
        {berthed([...under, ...over], (place) => ({
          spot: spots[place],
          zone,
          place,
          isPicture: true,
        }))}
      </div>
    );
  });
  return (
    <div
      ref={ref}
      className="table-board"
      role="group"
      aria-label={label}
      data-cells={face.cellShape}
      data-busy={states.filter(({ lit }) => lit).length > MOST_RINGS}
      style={cssVariables({ cell: `${unit}px` })}
    >
      <div
        className="table-board-drawing"
        style={{ left, top, width: face.width * unit, height: face.height * unit }}
      >
        {face.drawing()}
      </div>
      {unit > 0 && cells}
    </div>
  );
}

interface CellProps extends CellState {
  readonly name: string;
  readonly zone: string;
  readonly middle: { readonly x: number; readonly y: number };
  readonly shape: BoardFace['cellShape'];
  readonly isEmpty: boolean;
}

function Cell(props: CellProps) {
  const { name, zone, middle, holds, lit = false, chosen = false, recent = false, large } = props;
  const ref = useRef<HTMLButtonElement>(null);
  const dwelling = useDwelling();
  return (
    <>
      <button
        ref={ref}
        type="button"
        className="table-cell"
        style={cssVariables({ x: `${middle.x}px`, y: `${middle.y}px` })}
        aria-label={holds ? `${name}: ${holds}` : name}
        aria-disabled={!lit}
        aria-pressed={chosen || undefined}
        tabIndex={lit || !props.isEmpty ? 0 : -1}
        data-zone-label={zone}
        data-lit={lit}
        data-hinted={props.hinted}
        {...dwelling.events}
        onClick={() => {
          if (lit) dwelling.stop();
          else dwelling.read();
          props.onPress?.();
        }}
      >
        {(lit || chosen || recent) && <Outline shape={props.shape} />}
      </button>
      {large && dwelling.isDwelling && <Loupe of={ref}>{large()}</Loupe>}
    </>
  );
}

function Outline({ shape }: { readonly shape: BoardFace['cellShape'] }) {
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden>
      {shape === 'hex' && <path d="M0-51 44-25.5v51L0 51-44 25.5v-51z" />}
      {shape === 'square' && <rect x="-44" y="-44" width="88" height="88" rx="9" />}
      {shape === 'round' && <circle r="45" />}
    </svg>
  );
}

function huddle(count: number, middle: Omit<Spot, 'width'>, room: number): Spot[] {
  const across = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / across);
  const width = room * (count === 1 ? 0.76 : 0.98 / across);
  return Array.from({ length: count }, (_, place) => {
    const row = Math.floor(place / across);
    const inRow = Math.min(across, count - row * across);
    const x = middle.x + ((place % across) - (inRow - 1) / 2) * width * 0.88;
    return { x, y: middle.y + (row - (rows - 1) / 2) * width * 0.88, turn: 0, width };
  });
}
