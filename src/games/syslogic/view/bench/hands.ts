// What the player holds, by dragging or by tapping one thing and then another.
import { useEffect, useEffectEvent, useState, type PointerEvent, type RefObject } from 'react';
import type { Edit } from '../../rules/grid/edit.ts';
import { cellAt, COLUMNS, placeOf, ROWS, socketAt, socketsOf } from '../../rules/grid/layout.ts';
import type { Layout, Socket } from '../../rules/grid/layout.ts';

const DRAG_PIXELS = 6;
/** A dropped wire jumps to a port within this many cells. */
const SNAP = 1;
/** From the middle of a cell to its ports. */
const PORT_REACH = 0.42;

export type Held =
  | { readonly kind: 'new'; readonly type: string }
  | { readonly kind: 'part'; readonly at: string }
  | { readonly kind: 'port'; readonly name: string };

/** In cells, from the grid's top left corner. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export function middleOf(cell: string): Spot {
  const { column, row } = placeOf(cell);
  return { x: column + 0.5, y: row + 0.5 };
}

export function spotOf({ at, side }: Socket): Spot {
  const { x, y } = middleOf(at);
  return { x: x + [0, 1, 0, -1][side] * PORT_REACH, y: y + [-1, 0, 1, 0][side] * PORT_REACH };
}

/** The edit that the player means by letting go here. */
export function editFor(layout: Layout, held: Held, spot: Spot): Edit | undefined {
  const cell = cellAt(Math.floor(spot.x), Math.floor(spot.y));
  if (held.kind === 'new') return cell ? { kind: 'put', type: held.type, at: cell } : undefined;
  if (held.kind === 'part')
    return cell && cell !== held.at ? { kind: 'move', at: held.at, to: cell } : undefined;
  const start = socketAt(layout, held.name);
  const gap = (socket: Socket) => Math.hypot(spotOf(socket).x - spot.x, spotOf(socket).y - spot.y);
  // A port that fits is preferred, but one that doesn't still earns an explanation.
  const rank = (socket: Socket) => gap(socket) + (socket.isOutput === start?.isOutput ? SNAP : 0);
  const near = layout.parts
    .flatMap(socketsOf)
    .filter((socket) => socket.at !== start?.at && gap(socket) < SNAP);
  const end = near.sort((one, other) => rank(one) - rank(other)).at(0);
  return end && { kind: 'wire', from: held.name, to: end.name };
}

export interface Drag {
  readonly held: Held;
  readonly spot: Spot;
}

export function useDrag(grid: RefObject<HTMLElement | null>, drop: (drag: Drag) => void) {
  const [grip, setGrip] = useState<{ held: Held; x: number; y: number }>();
  const [drag, setDrag] = useState<Drag>();
  const onDrop = useEffectEvent(drop);
  useEffect(() => {
    if (!grip) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    let latest: Drag | undefined;
    const follow = ({ clientX, clientY }: MouseEvent) => {
      const box = grid.current?.getBoundingClientRect();
      if (!box || (!latest && Math.hypot(clientX - grip.x, clientY - grip.y) < DRAG_PIXELS)) return;
      const spot = {
        x: ((clientX - box.left) / box.width) * COLUMNS,
        y: ((clientY - box.top) / box.height) * ROWS,
      };
      latest = { held: grip.held, spot };
      setDrag(latest);
    };
    const letGo = () => {
      setGrip(undefined);
      setDrag(undefined);
    };
    const finish = (event: MouseEvent) => {
      follow(event);
      letGo();
      if (latest) onDrop(latest);
    };
    addEventListener('pointermove', follow, { signal });
    addEventListener('pointerup', finish, { signal });
    addEventListener('pointercancel', letGo, { signal });
    return () => listening.abort();
  }, [grip, grid]);
  const grab = (held: Held) => (event: PointerEvent) => {
    if (event.button === 0) setGrip({ held, x: event.clientX, y: event.clientY });
  };
  return { drag, grab };
}
