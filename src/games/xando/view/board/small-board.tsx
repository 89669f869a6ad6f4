import type { Event } from '../../rules/events.ts';
import { cellAt, has, members } from '../../rules/grid.ts';
import type { State } from '../../rules/state.ts';
import { at, BOARD, boardCentre, CELL, cellCentre, square } from './geometry.ts';
import { Mark } from './mark.tsx';

const HALF = CELL / 2;
const REACH = CELL * 1.5 - 10;
const LINES = [-HALF, HALF]
  .map((place) => `M${place} ${-REACH}V${REACH}M${-REACH} ${place}H${REACH}`)
  .join('');

interface SmallBoardProps {
  readonly board: number;
  readonly state: State;
  readonly events: readonly Event[];
  /** Whether the next mark may go here. */
  readonly lit: boolean;
  /** The cell of the last move, if it is on this board. */
  readonly latest?: number;
}

export function SmallBoard({ board, state, events, lit, latest }: SmallBoardProps) {
  const centre = boardCentre(board);
  const winner = state.players.findIndex((player) => has(player.won, board));
  const closed = has(state.closed, board);
  const justWon = events.some((event) => event.type === 'boardWon' && event.board === board);
  return (
    <g className="small-board" data-lit={lit} data-closed={closed} data-winner={winner}>
      <g transform={at(centre)}>
        <rect className="canvas" {...square(BOARD, 20)} />
        <path className="lines" d={LINES} />
      </g>
      {latest !== undefined && (
        <rect className="latest" transform={at(cellCentre(latest))} {...square(CELL - 10, 14)} />
      )}
      <g className="small-marks">
        {state.players.map(({ marks }, seat) =>
          members(marks[board]).map((spot) => {
            const cell = cellAt(board, spot);
            const motion = motionOf(events, cell);
            return <Mark key={cell} seat={seat} centre={cellCentre(cell)} className={motion} />;
          }),
        )}
      </g>
      {winner >= 0 && (
        <Mark seat={winner} centre={centre} scale={3.3} className={justWon ? 'big slam' : 'big'} />
      )}
      {closed && winner < 0 && (
        <path className="drawn" transform={at(centre)} d="M-60-22H60M-60 22H60" />
      )}
    </g>
  );
}

/** How the mark on a cell came to be there, if it has only just come. */
function motionOf(events: readonly Event[], cell: number): string | undefined {
  for (const event of events) {
    if (event.type === 'marked' && event.cell === cell) return 'fresh';
    if (event.type === 'moved' && event.to === cell) return 'landed';
  }
  return undefined;
}
