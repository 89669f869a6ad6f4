import { ACTIONS, useAction } from '../../../../ui/index.ts';
import { CARD_LEFT, CARD_RIGHT } from '../actions.ts';
import { zoneOf, type Held } from './draft.ts';
import type { Planning } from './planning.ts';

function focus(card: Held | undefined): boolean {
  document.querySelector<HTMLElement>(`[data-held="${card?.id}"]`)?.focus();
  return card !== undefined;
}

/** Arrows enter the hand and cross to the plan, and two more keys shift a card along. */
export function useCardKeys({ draft, locked, move }: Planning): void {
  const cursor = () => {
    const id = document.activeElement?.getAttribute('data-held');
    const card = [...draft.hand, ...draft.plan].find((one) => String(one.id) === id);
    if (!card) return undefined;
    const zone = zoneOf(draft, card);
    return { card, zone, place: draft[zone].indexOf(card) };
  };
  const enter = () =>
    document.activeElement === document.body && focus(draft.hand.at(0) ?? draft.plan.at(0));
  const cross = (zone: 'hand' | 'plan') => {
    const at = cursor();
    if (!at) return enter();
    return at.zone !== zone && focus(draft[zone].at(Math.min(at.place, draft[zone].length - 1)));
  };
  const shift = (by: number) => {
    const at = cursor();
    if (at && draft[at.zone][at.place + by]) move(at.card, at.zone, at.place + by);
  };
  useAction(ACTIONS.left, enter, !locked);
  useAction(ACTIONS.right, enter, !locked);
  useAction(ACTIONS.up, () => cross('plan'), !locked);
  useAction(ACTIONS.down, () => cross('hand'), !locked);
  useAction(CARD_LEFT, () => shift(-1), !locked);
  useAction(CARD_RIGHT, () => shift(1), !locked);
}
