import { useRef } from 'react';
import { placeOnWay } from '../../rules/errands.ts';
import { kitOf, step } from '../../rules/maze.ts';
import { say, type Move } from '../../rules/move.ts';
import type { Heard } from '../../rules/heard.ts';
import type { Options } from '../../rules/options.ts';
import type { BoardPanel } from '../../rules/view.ts';
import { useDictation, type Leg } from './dictation.ts';
import type { Queue } from './queue.ts';
import { trailOf, type Stepper } from './route.tsx';

/** Longer than an answer from a server takes, and shorter than a person waits to try again. */
const ANSWER_MS = 1500;

interface Desk {
  readonly panel: BoardPanel;
  readonly heard: Heard;
  readonly options: Options;
  readonly queue: Queue;
  readonly play: (move: Move) => void;
}

/** What Board is drawing, and where its calls go: out to the team, or into the queue. */
export function useCaller({ panel, heard, options, queue, play }: Desk) {
  const { maze, pieces, namedAt, driven } = panel;
  const { errands, behind } = queue;
  const kit = kitOf(options);
  const stepper: Stepper = (cell, direction) => step(kit, maze, cell, direction);
  const endOf = (cell: number, legs: readonly Leg[]) => trailOf(stepper, cell, legs).at(-1) ?? cell;
  /** From the named piece's own cell. A piece that has strayed is talked on from where it stands. */
  const wayAhead = (more: readonly Leg[]) => {
    if (heard.piece === null || namedAt === null) return [];
    const called = trailOf(stepper, namedAt, [...heard.legs, ...more]);
    const reached = driven === null ? -1 : placeOnWay(called, driven, pieces[heard.piece]);
    return reached < 0 ? [] : called.slice(reached);
  };
  const called = wayAhead([]);
  const hasStrayed = heard.piece !== null && called.length === 0;
  const isOnCourse = heard.piece !== behind?.piece || called.at(-1) === behind.end;
  const drawing = isOnCourse ? errands.at(-1) : undefined;

  const go = (leg: Leg) => {
    if (!drawing) return play(say({ kind: 'go', ...leg }));
    queue.change((line) => ({
      ...line,
      errands: line.errands.map((one) =>
        one.piece === drawing.piece
          ? { ...one, legs: [...one.legs, leg], end: endOf(one.end, [leg]) }
          : one,
      ),
    }));
  };
  const { draft, tap, flush } = useDictation(go);
  const more = draft ? [draft] : [];
  const way = wayAhead(drawing ? [] : more);
  const named = drawing?.piece ?? heard.piece;
  const callPiece = (piece: number) => play(say({ kind: 'piece', piece }));
  const renameIfStrayed = () => !drawing && hasStrayed && named !== null && callPiece(named);
  const lastPick = useRef({ at: -1, time: -Infinity });

  const trail = drawing ? trailOf(stepper, pieces[drawing.piece], [...drawing.legs, ...more]) : way;
  return {
    stepper,
    draft,
    named,
    trail: trail.length > 0 || named === null ? trail : [pieces[named]],
    /** The other ways that are still to be driven. */
    others: [
      ...(drawing ? [way] : []),
      ...errands
        .filter((one) => one !== drawing)
        .map(({ piece, legs }) => trailOf(stepper, pieces[piece], legs)),
    ],
    name(this: void, piece: number) {
      flush();
      const end = way.at(-1);
      const waitsFor =
        errands.length > 0
          ? behind
          : heard.piece !== null && end !== undefined && way.length > 1
            ? { piece: heard.piece, end }
            : undefined;
      if (!waitsFor) return callPiece(piece);
      if (piece === heard.piece || errands.some((one) => one.piece === piece)) return;
      queue.change((line) => ({
        behind: waitsFor,
        errands: [
          ...line.errands.filter(({ legs }) => legs.length > 0),
          { piece, legs: [], end: pieces[piece] },
        ],
      }));
    },
    tap(this: void, direction: Leg['direction']) {
      if (!draft) renameIfStrayed();
      tap(direction);
    },
    /** Online, a dot stays until the server has answered, and a second tap must not call it again. */
    pick(this: void, leg: Leg, cell: number) {
      const { at, time } = lastPick.current;
      if (at === cell && performance.now() - time < ANSWER_MS) return;
      lastPick.current = { at: cell, time: performance.now() };
      flush();
      renameIfStrayed();
      go(leg);
    },
    scrap(this: void) {
      flush();
      lastPick.current = { at: -1, time: -Infinity };
      if (errands.length > 0)
        queue.change((line) => ({ ...line, errands: line.errands.slice(0, -1) }));
      else if (named !== null) callPiece(named);
    },
  };
}
