import { useRef, type PointerEvent, type WheelEvent } from 'react';
import { radiusOf, type Point } from '../rules/rings.ts';
import type { Hand } from './use-hand.ts';
import type { Projector } from './surface/projector.ts';
import { swipeEnd, swipeStarts, tileNearest } from './swipe.ts';

/** A press that travels further than this many pixels is a drag. */
const SLOP = 9;

interface Press {
  readonly start: Point;
  dragging: 'line' | 'camera' | undefined;
}

/** A drag from a mark draws a claim. Any other drag moves the camera, as do the wheel and a pinch. */
export function useGestures(projector: Projector | undefined, radius: number, hand: Hand) {
  const pointers = useRef(new Map<number, Point>());
  const press = useRef<Press>(undefined);
  const placeOf = ({ clientX, clientY, currentTarget }: PointerEvent): Point => {
    const { left, top } = currentTarget.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const onBoard = (place: Point) => projector?.surface.toBoard(place) ?? { x: Infinity, y: 0 };
  const exists = ({ x, y }: Point) => radiusOf(x, y) <= radius;
  const tileUnder = (place: Point) => [tileNearest(onBoard(place))].find(exists);
  const endOfLine = (place: Point) => {
    const { anchor } = hand;
    const isOwn = (tile: Point) => exists(tile) && hand.isLikeAnchor(tile);
    return anchor ? [swipeEnd(anchor, onBoard(place), isOwn)].find(exists) : tileUnder(place);
  };
  const drag = (from: Point, to: Point, share: number) => {
    if (!projector) return;
    const [before, after] = [from, to].map((place) => projector.surface.toBoard(place));
    projector.pan({ x: (before.x - after.x) * share, y: (before.y - after.y) * share });
  };
  const release = (event: PointerEvent) => {
    const ended = press.current;
    pointers.current.delete(event.pointerId);
    press.current = undefined;
    return ended;
  };

  return {
    onPointerDown(this: void, event: PointerEvent) {
      const start = placeOf(event);
      event.currentTarget.setPointerCapture(event.pointerId);
      pointers.current.set(event.pointerId, start);
      const movesCamera = pointers.current.size > 1 || event.button !== 0;
      if (movesCamera) hand.drop();
      press.current = { start, dragging: movesCamera ? 'camera' : undefined };
    },
    onPointerMove(this: void, event: PointerEvent) {
      const place = placeOf(event);
      const before = pointers.current.get(event.pointerId);
      const held = press.current;
      if (!before || !held)
        return event.pointerType === 'touch' ? undefined : hand.hover(tileUnder(place));
      pointers.current.set(event.pointerId, place);
      if (!held.dragging && Math.hypot(place.x - held.start.x, place.y - held.start.y) > SLOP) {
        const starts = swipeStarts(onBoard(held.start), onBoard(place)).filter(exists);
        held.dragging = starts.some(hand.grip) ? 'line' : 'camera';
      }
      if (held.dragging === 'line') hand.hover(endOfLine(place));
      if (held.dragging !== 'camera') return undefined;
      const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
      const spread = (from: Point) =>
        other ? Math.max(1, Math.hypot(from.x - other.x, from.y - other.y)) : 1;
      projector?.lift(spread(before) / spread(place));
      return drag(before, place, other ? 0.5 : 1);
    },
    onPointerUp(this: void, event: PointerEvent) {
      const ended = release(event);
      const tile = (ended?.dragging ? endOfLine : tileUnder)(placeOf(event));
      if (!ended || ended.dragging === 'camera') return;
      if (!tile) hand.drop();
      else if (ended.dragging) hand.release(tile);
      else hand.pick(tile, event.pointerType === 'touch');
    },
    onPointerCancel(this: void, event: PointerEvent) {
      release(event);
      hand.drop();
    },
    onPointerLeave: ({ pointerType }: PointerEvent) =>
      void (pointerType === 'touch' || hand.hover(undefined)),
    onWheel: ({ deltaY }: WheelEvent) =>
      projector?.lift(Math.exp(Math.max(-120, Math.min(120, deltaY)) / 600)),
    onContextMenu: (event: { preventDefault(): void }) => event.preventDefault(),
  };
}
