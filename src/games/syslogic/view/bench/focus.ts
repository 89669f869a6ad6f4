// The keyboard's way about the bench.
import { useEffect, useRef, type FocusEvent, type RefObject } from 'react';
import { ACTIONS, useAction } from '../../../../ui/index.ts';
import {
  cellAt,
  partAt,
  placeOf,
  socketAt,
  socketsOf,
  type Layout,
} from '../../rules/grid/layout.ts';

export type Stop = { readonly cell: string } | { readonly port: string };

/** Clockwise from the top, as sides are counted. */
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

const opposite = (side: number) => (side + 2) % 4;

/** The next square or port towards a side. A port lies between its square and the next. */
export function stopAfter(
  layout: Layout,
  from: Stop,
  side: number,
  withPorts: boolean,
): Stop | undefined {
  const portOf = (cell: string, onSide: number) => {
    const part = withPorts ? partAt(layout, cell) : undefined;
    const socket = part && socketsOf(part).find((one) => one.side === onSide);
    return socket && { port: socket.name };
  };
  const beyond = (cell: string) => {
    const { column, row } = placeOf(cell);
    const next = cellAt(column + STEPS[side][0], row + STEPS[side][1]);
    return next === undefined ? undefined : (portOf(next, opposite(side)) ?? { cell: next });
  };
  if ('cell' in from) return portOf(from.cell, side) ?? beyond(from.cell);
  const socket = socketAt(layout, from.port);
  if (!socket) return undefined;
  if (socket.side === opposite(side)) return { cell: socket.at };
  return (socket.side === side ? undefined : portOf(socket.at, side)) ?? beyond(socket.at);
}

/** Ports overlap their squares, so the arcade's own search by distance would pass them by. */
export function useGridArrows(
  grid: RefObject<HTMLElement | null>,
  layout: Layout,
  withPorts: boolean,
): void {
  const towards = (side: number) => () => {
    const focused = document.activeElement;
    if (!(focused instanceof HTMLElement) || !grid.current?.contains(focused)) return false;
    const { port, cell = '' } = focused.dataset;
    const stop = stopAfter(layout, port ? { port } : { cell }, side, withPorts);
    if (!stop) return false;
    const selector = 'port' in stop ? `[data-port="${stop.port}"]` : `[data-cell="${stop.cell}"]`;
    grid.current.querySelector<HTMLElement>(selector)?.focus();
    return true;
  };
  useAction(ACTIONS.up, towards(0));
  useAction(ACTIONS.right, towards(1));
  useAction(ACTIONS.down, towards(2));
  useAction(ACTIONS.left, towards(3));
}

/**
 * The props for a box whose controls may vanish when they are pressed. The focus then goes to the
 * first of `heirs` that is there, and not back to the top of the page.
 */
export function useKeptFocus(heirs: readonly string[]) {
  const last = useRef<{ box: Element; control: Element }>(undefined);
  useEffect(() => {
    if (!last.current || last.current.control.isConnected) return;
    const { box } = last.current;
    last.current = undefined;
    if (document.activeElement !== document.body) return;
    const heir = heirs.flatMap((one) => box.querySelector<HTMLElement>(one) ?? []).at(0);
    heir?.focus({ preventScroll: true });
  });
  return {
    onFocus({ currentTarget: box, target: control }: FocusEvent) {
      last.current = { box, control };
    },
  };
}
