import { DIRECTIONS, type Direction } from '../../rules/compass.ts';
import { LONGEST_CALL } from '../../rules/move.ts';
import type { Leg } from './dictation.ts';
import type { Layout } from './layout.ts';

export type Stepper = (cell: number, direction: Direction) => number;

/** The cells that called directions lead through. A call into a wall leads nowhere. */
export function trailOf(stepper: Stepper, start: number, legs: readonly Leg[]): number[] {
  const trail = [start];
  for (const { direction, cells } of legs) {
    for (let made = 0; made < cells; made++)
      trail.push(stepper(trail[trail.length - 1], direction));
  }
  return trail;
}

/** Every cell in a straight, open line from one, with the call that leads there. */
export function reachFrom(stepper: Stepper, from: number): (Leg & { cell: number })[] {
  return DIRECTIONS.flatMap((direction) => {
    const cells = [...new Set(trailOf(stepper, from, [{ direction, cells: LONGEST_CALL }]))];
    return cells.slice(1).map((cell, index) => ({ direction, cells: index + 1, cell }));
  });
}

interface RouteProps {
  readonly layout: Layout;
  readonly trail: readonly number[];
  /** The other ways that are still to be driven. */
  readonly others: readonly (readonly number[])[];
  readonly reach: ReturnType<typeof reachFrom>;
  readonly onPick: (leg: Leg, cell: number) => void;
}

/** The way that has been called but not yet driven, and where the next call could go. */
export function Route({ layout, trail, others, reach, onPick }: RouteProps) {
  const pointsOf = (cells: readonly number[]) =>
    cells
      .map(layout.middle)
      .map(({ x, y }) => `${x},${y}`)
      .join(' ');
  const end = layout.middle(trail[trail.length - 1]);
  return (
    <g>
      {others.map((cells, index) => (
        <polyline key={index} className="eg-trail" opacity={0.45} points={pointsOf(cells)} />
      ))}
      <polyline className="eg-trail" points={pointsOf(trail)} />
      <circle className="eg-trail-end" cx={end.x} cy={end.y} r={0.26} />
      {reach.map(({ cell, direction, cells }) => {
        const { x, y } = layout.middle(cell);
        return (
          <g
            key={cell}
            className="eg-reach"
            data-call={`${direction} ${cells}`}
            transform={`translate(${x} ${y})`}
            onClick={() => onPick({ direction, cells }, cell)}
          >
            <rect x={-0.5} y={-0.5} width={1} height={1} />
            <circle r={0.3} />
            <text y={0.16}>{cells}</text>
          </g>
        );
      })}
    </g>
  );
}
