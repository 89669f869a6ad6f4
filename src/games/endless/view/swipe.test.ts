import { expect, test } from 'vitest';
import { swipeEnd, swipeStarts } from './swipe.ts';

const OWN = ['0,0', '1,0', '2,0', '1,1', '2,2', '0,1'];
const isOwn = ({ x, y }) => OWN.includes(`${x},${y}`);

test.each([
  ['on the last mark', [2.1, 0.1], [2, 0]],
  ['a tile past it', [3.3, -0.2], [2, 0]],
  ['past a diagonal, and a little aside', [2.8, 2.2], [2, 2]],
  ['past only two marks', [0, 2], [0, 2]],
  ['two tiles past it', [4, 0], [4, 0]],
  ['a knight’s move away', [2, 1], [2, 1]],
])('a swipe that stops %s', (_name, [x, y], end) => {
  expect(Object.values(swipeEnd({ x: 0, y: 0 }, { x, y }, isOwn))).toEqual(end);
});

test('a swipe may start just before its first mark', () => {
  expect(swipeStarts({ x: -0.8, y: 0 }, { x: -0.6, y: 0 })).toEqual([
    { x: -1, y: 0 },
    { x: 0, y: 0 },
  ]);
});
