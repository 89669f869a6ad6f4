import { SEAT_LETTERS } from '../../rules/describe.ts';
import type { Event } from '../../rules/events.ts';
import { has, NINE } from '../../rules/grid.ts';
import type { Preview } from '../../rules/preview.ts';
import { ANYWHERE } from '../../rules/state.ts';
import { burstPoints, SHIELD } from '../art/shapes.tsx';
import { at, BOARD, boardCentre, cellCentre, square } from './geometry.ts';
import { Mark } from './mark.tsx';

/** What the aimed move would do, drawn over the board. */
export function Forecast({ preview: { events, after } }: { readonly preview: Preview }) {
  return (
    <g className="forecast">
      {events.map((event, index) => (
        <g key={index}>{draw(event, after.closed)}</g>
      ))}
    </g>
  );
}

function draw(event: Event, closed: number) {
  switch (event.type) {
    case 'marked':
      return <Mark seat={event.seat} centre={cellCentre(event.cell)} className="ghost" />;
    case 'cancelled':
      return <path className="omen" transform={at(cellCentre(event.cell))} d={SHIELD} />;
    case 'removed':
      return (
        <polygon className="omen" transform={at(cellCentre(event.cell))} points={burstPoints(48)} />
      );
    case 'moved': {
      const [from, to] = [cellCentre(event.from), cellCentre(event.to)];
      return (
        <>
          <path className="trail" d={`M${from.x} ${from.y}L${to.x} ${to.y}`} />
          <Mark seat={event.seat} centre={from} className="lifted" />
          <Mark seat={event.seat} centre={to} className="ghost" />
        </>
      );
    }
    case 'boardWon':
      return (
        <Mark seat={event.seat} centre={boardCentre(event.board)} scale={3.3} className="faint" />
      );
    case 'sent': {
      const free = event.board === ANYWHERE;
      const boards = free ? NINE.filter((board) => !has(closed, board)) : [event.board];
      const label = `${SEAT_LETTERS[event.seat]} ${event.extraTurn ? 'again' : 'goes here'}`;
      return boards.map((board) => (
        <g key={board} data-seat={event.seat} transform={at(boardCentre(board))}>
          <rect className="destination" data-free={free} {...square(BOARD + 6, 23)} />
          {!free && <Flag text={label} />}
        </g>
      ));
    }
    default:
      return null;
  }
}

/** A label on the top edge of a small board, whose centre is the origin. */
export function Flag({ text }: { readonly text: string }) {
  return (
    <g className="flag" transform={`translate(0 ${-BOARD / 2 - 2})`}>
      <rect x="-84" y="-19" width="168" height="38" rx="19" />
      <text y="9">{text}</text>
    </g>
  );
}
