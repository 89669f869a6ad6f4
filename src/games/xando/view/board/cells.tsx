import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Frame } from '../../../../engine/index.ts';
import { ACTIONS, useAction, useDevice } from '../../../../ui/index.ts';
import { cellFrom, columnOf, NINE, rowOf, spotOf } from '../../rules/grid.ts';
import { cellName, cellOf, type Move } from '../../rules/move.ts';
import type { State } from '../../rules/state.ts';
import type { Aim } from '../aim.ts';
import { describeCell } from '../narration.ts';

const IN_READING_ORDER = NINE.flatMap((row) => NINE.map((column) => cellFrom(column, row)));
const CENTRE = cellFrom(4, 4);

interface CellsProps {
  readonly frame: Frame<Move, State>;
  readonly step: number;
  readonly hint: Move | undefined;
  readonly aim: Aim;
}

/** The 81 buttons that lie over the picture. The cursor's is the only stop for the Tab key. */
export function Cells({ frame, step, hint, aim }: CellsProps) {
  const group = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(CENTRE);
  const device = useDevice();
  const focus = (cell: number) =>
    group.current?.querySelector<HTMLElement>(`[data-cell=${cellName(cell)}]`)?.focus();
  const hasFocus = () => group.current?.contains(document.activeElement) === true;

  const focusBestCell = () => {
    const near = [hint === undefined ? cursor : cellOf(hint), cursor, CENTRE];
    const middle = aim.cells.find((cell) => spotOf(cell) === 4);
    focus(near.find((cell) => aim.cells.includes(cell)) ?? middle ?? aim.cells.at(0) ?? cursor);
  };

  const walk = (across: number, down: number) => {
    if (document.activeElement === document.body) return focusBestCell();
    const [column, row] = [columnOf(cursor) + across, rowOf(cursor) + down];
    // Past the edge, the focus goes on to the cards and the top bar.
    if (!hasFocus() || !NINE.includes(column) || !NINE.includes(row)) return false;
    return focus(cellFrom(column, row));
  };
  const seated = frame.viewer !== 'spectator' && !frame.outcome;
  useAction(ACTIONS.left, () => walk(-1, 0), seated);
  useAction(ACTIONS.right, () => walk(1, 0), seated);
  useAction(ACTIONS.up, () => walk(0, -1), seated);
  useAction(ACTIONS.down, () => walk(0, 1), seated);

  // The cursor goes where the play is, unless the player is busy in the chrome or a chat.
  const followPlay = useEffectEvent(() => {
    const focused = document.activeElement;
    const inBout = focused === document.body || Boolean(focused?.closest('.bout'));
    const steers = device === 'keyboard' || device === 'gamepad';
    if (steers && inBout && aim.cells.length > 0) focusBestCell();
  });
  useEffect(() => followPlay(), [step, hint, aim.armed]);

  return (
    <div ref={group} className="cells" role="group" aria-label="Board" onPointerLeave={aim.leave}>
      {IN_READING_ORDER.map((cell) => (
        <button
          key={cell}
          type="button"
          data-cell={cellName(cell)}
          tabIndex={cell === cursor ? 0 : -1}
          aria-label={describeCell(frame.view, cell)}
          aria-disabled={!aim.cells.includes(cell)}
          aria-describedby={cell === aim.cell ? 'xando-detail' : undefined}
          onPointerMove={({ pointerType }) => pointerType !== 'touch' && aim.point(cell)}
          onFocus={() => {
            setCursor(cell);
            aim.point(cell);
          }}
          onClick={() => aim.press(cell)}
        />
      ))}
    </div>
  );
}
