import { useDrag } from '@use-gesture/react';
import { useEffect, useRef, useState, type RefObject } from 'react';
import type { Spot } from './fan.ts';

/** A press that travels fewer pixels than this is a tap. */
const SLACK = 8;
/** A finger that rests on a piece for this long is reading it, not playing it. */
export const READING_MS = 500;

/** A piece in a player's fingers. */
export interface Carried {
  /** Its middle, as a spot counts. */
  readonly x: number;
  readonly y: number;
  /** How many pixels it is from where it was picked up. */
  readonly across: number;
  readonly down: number;
  /** The `target` of the topmost zone, cell or piece under the pointer. */
  readonly over: string | undefined;
}

export interface Handlers {
  /** A tap, a click, or Confirm on a keyboard or a gamepad. */
  readonly onPress?: () => void;
  /** With this, it can be dragged. */
  readonly onDrop?: (carried: Carried) => void;
  /** Follows a drag, and gets `undefined` when that ends. */
  readonly onCarry?: (carried: Carried | undefined) => void;
  /** A finger rested on it, and so did not press it. */
  readonly onRest?: () => void;
}

/** Tells taps from drags and long presses. @internal */
export function useHandling(
  ref: RefObject<HTMLElement | null>,
  spot: Spot | undefined,
  handlers: Handlers,
  onTap: (x: number, y: number) => void,
) {
  const { onDrop, onCarry, onRest } = handlers;
  const [carried, setCarried] = useState<Carried>();
  const origin = useRef({ x: 0, y: 0 });
  const bind = useDrag(
    ({ tap, first, last, xy, initial, elapsedTime, event }) => {
      const isCancelled = event.type !== 'pointerup';
      const isResting =
        'pointerType' in event && event.pointerType === 'touch' && elapsedTime >= READING_MS;
      if (tap && !isCancelled && isResting) onRest?.();
      else if (tap && !isCancelled) onTap(xy[0], xy[1]);
      if (tap) return;
      if (first) origin.current = { x: spot?.x ?? 0, y: spot?.y ?? 0 };
      const [across, down] = [xy[0] - initial[0], xy[1] - initial[1]];
      const over = targetAt(xy[0], xy[1], ref.current);
      const now = { x: origin.current.x + across, y: origin.current.y + down, across, down, over };
      const held = last || !onDrop ? undefined : now;
      setCarried(held);
      onCarry?.(held);
      if (last && !isCancelled) onDrop?.(now);
    },
    { filterTaps: true, tapsThreshold: SLACK, pointer: { keys: false } },
  );
  const isDraggable = onDrop !== undefined;
  // Chromium takes a quick drag for a fling, and then swallows the next tap.
  useEffect(() => {
    const piece = isDraggable ? ref.current : null;
    const consume = (event: TouchEvent) => event.preventDefault();
    piece?.addEventListener('touchmove', consume, { passive: false });
    return () => piece?.removeEventListener('touchmove', consume);
  }, [ref, isDraggable]);
  return { carried: isDraggable ? carried : undefined, gestures: bind() };
}

function targetAt(x: number, y: number, carried: Element | null): string | undefined {
  const under = document
    .elementsFromPoint(x, y)
    .find((one) => !carried?.contains(one) && one.closest('[data-target]'));
  return under?.closest('[data-target]')?.getAttribute('data-target') ?? undefined;
}
