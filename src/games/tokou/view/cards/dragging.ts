import { useState } from 'react';
import type { Geometry } from '../geometry.ts';
import { moved, zoneOf, type Draft, type Held } from './draft.ts';
import { placeAt, zoneAt } from './fan.ts';
import type { Planning } from './planning.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Dragging {
  /** The draft as it would be if the card were dropped now. */
  readonly preview: Draft;
  /** The id of the card that a finger rested on, until another is pressed or carried. */
  readonly rested?: number;
  readonly rest: (card: Held | undefined) => void;
  readonly carry: (card: Held, point: Point | undefined) => void;
  readonly drop: (card: Held, point: Point) => void;
}

/** Where a carried card would go in the hand or the plan. */
export function useDragging(planning: Planning, geometry: Geometry): Dragging {
  const { draft, sealed, locked } = planning;
  const [drag, setDrag] = useState<{ card: Held; point: Point }>();
  const [rested, setRested] = useState<number>();

  const targetOf = (card: Held, { x, y }: Point) => {
    const zone = zoneAt(geometry, y);
    const count = draft[zone].length + (zoneOf(draft, card) === zone ? 0 : 1);
    return [
      zone,
      Math.max(placeAt(geometry, zone, x, y, count), zone === 'plan' ? sealed : 0),
    ] as const;
  };

  return {
    preview: drag && !locked ? moved(draft, drag.card, ...targetOf(drag.card, drag.point)) : draft,
    rested,
    rest: (card) => setRested(card?.id),
    carry(card, point) {
      setDrag(point && { card, point });
      setRested(undefined);
    },
    drop: (card, point) => planning.move(card, ...targetOf(card, point)),
  };
}
