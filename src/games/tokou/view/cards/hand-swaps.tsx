import { cssVariables } from '../../../../ui/index.ts';
import { Glyph } from '../art/glyph.tsx';
import type { Geometry } from '../geometry.ts';
import { spotOf } from './fan.ts';
import type { Planning } from './planning.ts';

/** From a card's middle to just above its top, in widths of a card. */
const ABOVE = 0.8;

interface HandSwapsProps {
  /** The id of the card that a finger last rested on. */
  readonly id: number | undefined;
  readonly geometry: Geometry;
  readonly planning: Planning;
}

/** Buttons that move one card along the hand. Between every two, they would bury the cards. */
export function HandSwaps({ id, geometry, planning }: HandSwapsProps) {
  const { hand } = planning.draft;
  const place = hand.findIndex((card) => card.id === id);
  if (place < 0 || planning.locked) return null;
  const spot = spotOf(geometry, 'hand', place, hand.length);
  return [place - 1, place + 1].map((to, side) => {
    if (to < 0 || to >= hand.length) return null;
    const x = spot.tiled
      ? spot.x + (to - place) * geometry.tile * 0.28
      : (spot.x + spotOf(geometry, 'hand', to, hand.length).x) / 2;
    const top = spot.y - (spot.tiled ? geometry.tile / 2 : geometry.card * spot.scale * ABOVE);
    return (
      <button
        key={side}
        type="button"
        className="tokou-swap"
        aria-label={`Move hand card ${place + 1} ${to < place ? 'left' : 'right'}`}
        style={{ ...cssVariables({ x: `${x}px` }), top }}
        onClick={() => planning.move(hand[place], 'hand', to)}
      >
        <Glyph name="swap" />
      </button>
    );
  });
}
