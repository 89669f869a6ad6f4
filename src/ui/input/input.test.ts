import { expect, test } from 'vitest';
import { ACTIONS, bound, keyFor, rebind } from './actions.ts';
import { createPadReader } from './gamepad.ts';

const all = Object.values(ACTIONS);

test('an action that loses its only key gets the freed one', () => {
  const bindings = rebind({}, all, ACTIONS.undo, { key: 'h' });
  expect(bound(ACTIONS.undo, bindings)).toMatchObject({ keys: ['h'], buttons: [6] });
  expect(bound(ACTIONS.hint, bindings).keys).toEqual(['z']);
});

test('an action with a second key keeps that one', () => {
  const bindings = rebind({}, all, ACTIONS.undo, { key: 'w' });
  expect(bound(ACTIONS.up, bindings).keys).toEqual(['ArrowUp']);
});

test('a held direction repeats, and a held button does not', () => {
  const read = createPadReader();
  const pads = [{ buttons: [{ pressed: true }], axes: [0.9, 0.2] }];
  expect([0, 100, 1000].map((now) => read(pads, now))).toEqual([[0, 15], [], [15]]);
  expect(read([{ buttons: [], axes: [0.3, 0] }], 1100)).toEqual([]);
  expect(read(pads, 1101)).toEqual([0, 15]);
});

test.each([
  ['Russian', 'Я', 'KeyZ', 'z'],
  ['Greek', 'ρ', 'KeyR', 'r'],
  ['Hindi', 'ो', 'KeyA', 'a'],
  ['German', 'z', 'KeyY', 'z'],
  ['Turkish', 'ı', 'KeyI', 'ı'],
  ['French', ',', 'KeyM', ','],
])('on a %s layout, %s at %s counts as %s', (_layout, key, code, meant) => {
  expect(keyFor({ key, code }, {})).toBe(meant);
});

test('a Cyrillic letter that a player has bound stays itself', () => {
  expect(keyFor({ key: 'я', code: 'KeyZ' }, { hint: { keys: ['я'] } })).toBe('я');
});
