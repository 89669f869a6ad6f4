import { useEffect, useState } from 'react';
import { announce, Button, playSound, useAction, useSize, useStep } from '../../../../ui/index.ts';
import { DIRECTIONS, FOUR } from '../../rules/compass.ts';
import type { Answer } from '../../rules/generate.ts';
import { cellPosition } from '../../rules/maze.ts';
import type { Options } from '../../rules/options.ts';
import type { Event } from '../../rules/play.ts';
import type { BoardPanel } from '../../rules/view.ts';
import { NEXT_PIECE, PREVIOUS_PIECE, ZOOM } from '../actions.ts';
import { Arrow } from '../art/symbols.tsx';
import type { StationProps } from '../crew.ts';
import { Pad } from '../pad.tsx';
import { HOME } from '../sounds.ts';
import { closeUpZoom, LEAST_CELL, wholeCell } from './camera.ts';
import { whoIsHome } from './home.ts';
import { layoutOf } from './layout.ts';
import { MazeMap } from './maze-map.tsx';
import { PieceKey } from './piece-key.tsx';
import type { Queue } from './queue.ts';
import { reachFrom, Route } from './route.tsx';
import { useCaller } from './use-caller.ts';

interface BoardProps extends StationProps<BoardPanel> {
  readonly options: Options;
  readonly events: readonly Event[];
  readonly step: number;
  readonly queue: Queue;
}

export function BoardStation({
  panel,
  view: { heard },
  options,
  events,
  step,
  queue,
  mayAct,
  play,
}: BoardProps) {
  const [frame, screen] = useSize();
  const extent = layoutOf(panel.maze, options.spacing);
  const [chosen, setZoomed] = useState<boolean>();
  const zoomed = chosen ?? wholeCell(extent, screen) < LEAST_CELL;
  const caller = useCaller({ panel, heard, options, queue, play });
  const { named, trail, others, draft } = caller;
  const name = (piece: number) => mayAct && caller.name(piece);
  useAction(NEXT_PIECE, () => name(((named ?? 3) + 1) % 4));
  useAction(PREVIOUS_PIECE, () => name(((named ?? 0) + 3) % 4));
  const head = trail.at(-1);
  const reach = head === undefined || !mayAct ? [] : reachFrom(caller.stepper, head);

  const bearings = head === undefined ? '' : describeCell(panel, head, reach);
  useEffect(() => void (bearings && announce(bearings)), [bearings]);
  const home = whoIsHome(panel, heard);
  const isIdle = mayAct && (named === null || home[named]);
  useStep(step, () => {
    if (events.some((event) => event.type === 'moved' && home[event.piece])) playSound(HOME);
  });
  const zapped = events.find((event) => event.type === 'moved' && event.sentBackTo !== null);

  return (
    <div className="eg-screen eg-board">
      <div ref={frame} className="eg-monitor">
        <MazeMap
          {...{
            board: panel,
            options,
            named,
            goals: heard.goals,
            order: heard.order,
            hazards: heard.avoid,
          }}
          focus={zoomed && head !== undefined ? { cell: head, screen } : undefined}
          targets={reach.map(({ cell }) => cell)}
          onPiece={name}
        >
          {(layout) => (
            <>
              {trail.length > 0 && (
                <Route {...{ layout, trail, others, reach }} onPick={caller.pick} />
              )}
              {zapped?.type === 'moved' && (
                <circle
                  key={step}
                  className="eg-zap"
                  cx={layout.middle(zapped.to).x}
                  cy={layout.middle(zapped.to).y}
                  r={3}
                />
              )}
            </>
          )}
        </MazeMap>
      </div>
      <div className="eg-mic">
        <div
          className="eg-names"
          role="group"
          aria-label={heard.order ? 'Pieces, in their called order' : 'Pieces'}
        >
          {(heard.order ?? FOUR).map((piece, place) => (
            <PieceKey
              key={piece}
              piece={piece}
              place={heard.order ? place : undefined}
              named={piece === named}
              home={home[piece]}
              queued={queue.errands.some((errand) => errand.piece === piece)}
              beckons={isIdle && !home[piece] && heard.goals[piece] !== null}
              onPress={() => name(piece)}
            />
          ))}
        </div>
        <div className="eg-dictation">
          <Pad verb="Call" enabled={mayAct} onPress={caller.tap} />
          {draft && (
            <span className="eg-draft" aria-hidden>
              <Arrow direction={draft.direction} />
              {draft.cells}
            </span>
          )}
        </div>
        <div className="eg-mic-tools">
          <Button disabled={!mayAct || named === null} onPress={caller.scrap}>
            Scrap the way
          </Button>
          {closeUpZoom(extent, screen) > 1 && (
            <Button action={ZOOM} disabled={head === undefined} onPress={() => setZoomed(!zoomed)}>
              {zoomed ? 'Whole maze' : 'Zoom in'}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}

function describeCell(
  { maze }: BoardPanel,
  cell: number,
  reach: ReturnType<typeof reachFrom>,
): string {
  const { x, y } = cellPosition(maze, cell);
  const ways = DIRECTIONS.flatMap((direction) => {
    const furthest = reach.findLast((leg) => leg.direction === direction);
    return furthest ? `${direction} ${furthest.cells}` : [];
  });
  return `The way ends at cell ${x + 1} across, ${y + 1} down. Open: ${ways.join(', ')}.`;
}

interface DebriefProps {
  readonly board: BoardPanel;
  readonly answer: Answer;
  readonly options: Options;
}

/** Once the gate is open, everyone sees the maze and its answer together. */
export function Debrief({ board, answer, options }: DebriefProps) {
  return (
    <div className="eg-screen eg-debrief">
      <MazeMap {...{ board, options }} goals={answer.goals} hazards={answer.hazards} />
    </div>
  );
}
