import type { Candidate } from '../../../../engine/index.ts';
import type { Event } from '../../rules/events.ts';
import { LINE_IN, members } from '../../rules/grid.ts';
import { cellOf, type Move } from '../../rules/move.ts';
import type { State } from '../../rules/state.ts';
import { burstPoints, SHIELD } from '../art/shapes.tsx';
import { at, BOARD, boardCentre, CELL, cellCentre, square } from './geometry.ts';
import { Mark } from './mark.tsx';

/** The passing effects of a move. Each plays once and leaves nothing in sight. */
export function Effects({ events }: { readonly events: readonly Event[] }) {
  return events.map((event, index) => <g key={index}>{draw(event)}</g>);
}

function draw(event: Event) {
  switch (event.type) {
    case 'power':
      return (
        <g transform={at(cellCentre(event.cell))}>
          <circle className="shock" r="50" />
        </g>
      );
    case 'removed':
    case 'cancelled':
      return (
        <>
          <Mark seat={event.seat} centre={cellCentre(event.cell)} className="doomed" />
          <g transform={at(cellCentre(event.cell))}>
            {event.type === 'removed' ? (
              <polygon className="pop" points={burstPoints(50)} />
            ) : (
              <path className="pop" d={SHIELD} />
            )}
          </g>
        </>
      );
    case 'boardWon':
      return (
        <g transform={at(boardCentre(event.board))}>
          <rect className="shock late" {...square(BOARD / 2, 12)} />
        </g>
      );
    default:
      return null;
  }
}

export function KnockoutLine({ state }: { readonly state: State }) {
  if (state.ending !== 'ko') return null;
  const [from, , to] = members(LINE_IN[state.players[state.winner].won]).map(boardCentre);
  const path = `M${from.x} ${from.y}L${to.x} ${to.y}`;
  return (
    <g className="knockout-line">
      <path d={path} pathLength="1" />
      <path d={path} pathLength="1" />
    </g>
  );
}

/** A bot's search: the more it looked at a cell the stronger the tint, with its expected score. */
export function Candidates({ candidates }: { readonly candidates: readonly Candidate<Move>[] }) {
  const most = Math.max(1, ...candidates.map(({ visits }) => visits));
  // They come best first, so this keeps the best move on each cell.
  const best = candidates.filter(
    ({ move }, index) =>
      candidates.findIndex((other) => cellOf(other.move) === cellOf(move)) === index,
  );
  return best.map(({ move, visits, value }) => (
    <g key={move} className="candidate" transform={at(cellCentre(cellOf(move)))}>
      <rect {...square(CELL - 12, 14)} opacity={0.12 + (0.5 * visits) / most} />
      <text y="10">{Math.round(value * 100)}%</text>
    </g>
  ));
}
