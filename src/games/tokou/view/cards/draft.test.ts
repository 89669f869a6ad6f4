import { expect, test } from 'vitest';
import { pileOf } from '../../rules/kinds.ts';
import { geometryOf } from '../geometry.ts';
import { kindsOf, moved, NO_DRAFT, reconciled } from './draft.ts';
import { placeAt, spotOf } from './fan.ts';

const viewWith = (turn, hand, plan = []) => ({ turn, own: { hand: pileOf(hand), plan } });
const kinds = ({ hand, plan }) => [kindsOf(hand), kindsOf(plan)];

function drafted() {
  const dealt = reconciled(NO_DRAFT, viewWith(1, [0, 0, 2, 6]), true);
  const [first, , range, last] = dealt.hand;
  return moved(moved(moved(dealt, range, 'plan', 0), first, 'plan', 1), last, 'hand', 0);
}

test('six cards stand at half steps from the middle, and each is found where it stands', () => {
  const places = [0, 1, 2, 3, 4, 5];
  const wide = geometryOf(1440, 850);
  const across = places.map((place) => spotOf(wide, 'hand', place, 6).x - wide.centre);
  const steps = across.map((x) => Number((x / (across[1] - across[0])).toFixed(6)));
  expect(steps).toEqual([-2.5, -1.5, -0.5, 0.5, 1.5, 2.5]);
  const geometry = geometryOf(390, 790);
  const found = places.map((place) => {
    const { x, y } = spotOf(geometry, 'hand', place, 6);
    return placeAt(geometry, 'hand', x, y, 6);
  });
  expect(found).toEqual(places);
});

test('a draft is kept while the rules take its cards one by one', () => {
  const draft = { ...drafted(), sending: true };
  expect(reconciled(draft, viewWith(1, [0, 0, 6], [2]), true)).toBe(draft);
});

test('the next turn keeps the order of the hand, and adds the new cards on the right', () => {
  expect(kinds(reconciled(drafted(), viewWith(2, [0, 1, 2, 6]), true))).toEqual([[6, 0, 1, 2], []]);
});

test('cards that the rules already have overrule a draft, as after a reload halfway through sending', () => {
  const view = viewWith(1, [0, 0, 2], [6]);
  expect(kinds(reconciled(NO_DRAFT, view, true))).toEqual([[0, 0, 2], [6]]);
  const overruled = reconciled({ ...drafted(), sending: true }, view, true);
  expect([kindsOf(overruled.plan), overruled.sending]).toEqual([[6], false]);
});
