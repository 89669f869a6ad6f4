import type { ViewProps } from '../../../../ui/index.ts';
import type { Event } from '../../rules/events.ts';
import { boardOf, cellFrom, has, NINE } from '../../rules/grid.ts';
import { cellName, cellOf, type Move } from '../../rules/move.ts';
import type { Options } from '../../rules/options.ts';
import { ANYWHERE, type State } from '../../rules/state.ts';
import type { Aim } from '../aim.ts';
import { Candidates } from './candidates.tsx';
import { Cells } from './cells.tsx';
import { Effects, KnockoutLine } from './effects.tsx';
import { Flag, Forecast } from './forecast.tsx';
import { at, boardCentre, CELL, cellCentre, SIDE, square } from './geometry.ts';
import { SmallBoard } from './small-board.tsx';
import { Tokens } from './tokens.tsx';

interface BoardProps {
  readonly scene: ViewProps<Move, State, Options, Event>;
  readonly aim: Aim;
  readonly latest: number | undefined;
}

export function Board({ scene, aim, latest }: BoardProps) {
  const { frame, events, step, hint, candidates } = scene;
  const { view: state, outcome } = frame;
  const isLit = (board: number) =>
    !outcome && !has(state.closed, board) && [ANYWHERE, board].includes(state.sentTo);
  return (
    <div className="board" data-armed={aim.armed !== undefined}>
      <svg viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden>
        <Coordinates />
        {NINE.map((board) => (
          <SmallBoard
            key={board}
            {...{ board, state, events }}
            lit={isLit(board)}
            latest={latest !== undefined && boardOf(latest) === board ? latest : undefined}
          />
        ))}
        {aim.cells.map((cell) => (
          <g key={cell} data-seat={state.turn} transform={at(cellCentre(cell))}>
            {aim.armed ? (
              <rect className="charged" {...square(CELL - 16, 14)} />
            ) : (
              <circle className="open" r="6" />
            )}
          </g>
        ))}
        {candidates && <Candidates candidates={candidates} state={state} />}
        <Tokens state={aim.preview?.after ?? state} />
        {state.extraTurn && !aim.preview && (
          <g data-seat={state.turn} transform={at(boardCentre(state.sentTo))}>
            <Flag text="Extra turn" />
          </g>
        )}
        {hint !== undefined && (
          <g transform={at(cellCentre(cellOf(hint)))}>
            <circle className="hint-ring" r="40" />
            {!aim.preview && <path className="hint-pointer" d="M0-14L-22-42H-10V-66H10V-42H22Z" />}
          </g>
        )}
        {aim.preview && <Forecast preview={aim.preview} />}
        <Effects key={step} events={events} />
        <KnockoutLine state={state} />
      </svg>
      <Cells frame={frame} step={step} hint={hint} aim={aim} />
    </div>
  );
}

function Coordinates() {
  return (
    <g className="coordinates">
      {NINE.map((index) => {
        const cell = cellFrom(index, index);
        const { x, y } = cellCentre(cell);
        const [column, row] = cellName(cell);
        return (
          <g key={index}>
            <text x={x} y={SIDE + 23}>
              {column}
            </text>
            <text x="-16" y={y + 6}>
              {row}
            </text>
          </g>
        );
      })}
    </g>
  );
}
