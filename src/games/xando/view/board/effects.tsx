import type { Event } from '../../rules/events.ts';
import { LINE_IN, members } from '../../rules/grid.ts';
import type { State } from '../../rules/state.ts';
import { burstPoints, SHIELD } from '../art/shapes.tsx';
import { at, BOARD, boardCentre, cellCentre, square } from './geometry.ts';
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
    case 'moved': {
      const [from, to] = [cellCentre(event.from), cellCentre(event.to)];
      // The animation runs from this offset. It is drawn here, since the mark crosses other boards.
      const style = { translate: `${from.x - to.x}px ${from.y - to.y}px` };
      return (
        <>
          <path className="wake" d={`M${from.x} ${from.y}L${to.x} ${to.y}`} />
          <Mark seat={event.seat} centre={to} className="sliding" style={style} />
        </>
      );
    }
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
