import { useRef, useState, type PointerEvent } from 'react';
import type { Geometry } from '../geometry.ts';
import { moved, zoneOf, type Draft, type Held } from './draft.ts';
import { placeAt, zoneAt, type Spot } from './fan.ts';
import type { Planning } from './planning.ts';

/** A press that travels fewer pixels than this is a tap. */
const SLACK = 8;

/** A finger that rests on a card for this long is reading it, not playing it. */
const READING_MS = 500;

interface Grip {
  readonly card: Held;
  readonly pointer: number;
  /** From the pointer to the middle of the card. */
  readonly offset: readonly [number, number];
  readonly start: readonly [number, number];
  readonly since: number;
}

export interface Dragging {
  /** The draft as it would be if the card were dropped now. */
  readonly preview: Draft;
  readonly carried?: { readonly id: number; readonly x: number; readonly y: number };
  /** The id of the card that a finger rested on, until the next press. */
  readonly rested?: number;
  readonly grab: (event: PointerEvent<HTMLElement>, card: Held, spot: Spot) => void;
  readonly carry: (event: PointerEvent) => void;
  readonly drop: (event: PointerEvent) => void;
  readonly cancel: (event: PointerEvent) => void;
}

/** One card follows one pointer. A press that goes nowhere is given to `tap`. */
export function useDragging(
  planning: Planning,
  geometry: Geometry,
  tap: (card: Held) => void,
): Dragging {
  const { draft, sealed, locked } = planning;
  const grip = useRef<Grip>(undefined);
  const [drag, setDrag] = useState<{ card: Held; x: number; y: number }>();
  const [rested, setRested] = useState<number>();

  const targetOf = (card: Held, x: number, y: number) => {
    const zone = zoneAt(geometry, y);
    const count = draft[zone].length + (zoneOf(draft, card) === zone ? 0 : 1);
    return [
      zone,
      Math.max(placeAt(geometry, zone, x, y, count), zone === 'plan' ? sealed : 0),
    ] as const;
  };

  /** Where the card is, or `undefined` while the press may still be a tap. */
  const follow = ({ card, start, offset }: Grip, { clientX, clientY }: PointerEvent) => {
    const isTap = !drag && Math.hypot(clientX - start[0], clientY - start[1]) < SLACK;
    return isTap ? undefined : { card, x: clientX + offset[0], y: clientY + offset[1] };
  };

  const release = ({ pointerId }: PointerEvent) => {
    const held = grip.current;
    if (held?.pointer !== pointerId) return undefined;
    grip.current = undefined;
    setDrag(undefined);
    return held;
  };

  const live = locked ? undefined : drag;
  return {
    preview: live ? moved(draft, live.card, ...targetOf(live.card, live.x, live.y)) : draft,
    carried: live && { id: live.card.id, x: live.x, y: live.y },
    rested,
    grab(event, card, { x, y }) {
      const { pointerId, clientX, clientY, button, isPrimary } = event;
      if (locked || button !== 0 || !isPrimary || draft.plan.slice(0, sealed).includes(card))
        return;
      event.currentTarget.setPointerCapture(pointerId);
      grip.current = {
        card,
        pointer: pointerId,
        since: event.timeStamp,
        start: [clientX, clientY],
        offset: [x - clientX, y - clientY],
      };
      setDrag(undefined);
      setRested(undefined);
    },
    carry(event) {
      if (grip.current?.pointer === event.pointerId) setDrag(follow(grip.current, event));
    },
    drop(event) {
      const held = release(event);
      if (!held) return;
      const end = follow(held, event);
      if (end) planning.move(held.card, ...targetOf(held.card, end.x, end.y));
      else if (event.pointerType !== 'touch' || event.timeStamp - held.since < READING_MS)
        tap(held.card);
      else setRested(held.card.id);
    },
    cancel: (event) => void release(event),
  };
}

/** A ref for the cards' parent. Chromium takes a quick drag for a fling, and then swallows the next tap. */
export function withoutFlings(element: HTMLElement | null): () => void {
  const consume = (event: TouchEvent) => event.preventDefault();
  element?.addEventListener('touchmove', consume, { passive: false });
  return () => element?.removeEventListener('touchmove', consume);
}
