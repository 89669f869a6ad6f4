import { expect, test } from 'vitest';
import { clearSpot, WEIGHTS } from './clear-spot.ts';

const PHONE = { width: 360, height: 640 };
const FULL = { width: 187, height: 262 };
const rect = (left, top, width, height) => ({ left, top, width, height });
const meet = (a, b) =>
  Math.max(a.left, b.left) < Math.min(a.left + a.width, b.left + b.width) &&
  Math.max(a.top, b.top) < Math.min(a.top + a.height, b.top + b.height);

test('on a phone, it leaves the card, the bar and a pot in sight, wherever those are', () => {
  const bar = { ...rect(5, 380, 350, 56), weight: WEIGHTS.vital };
  for (let left = 5; left < 300; left += 35) {
    for (let top = 130; top < 350; top += 40) {
      const card = rect(300 - left, 480, 55, 130);
      const pot = { ...rect(left, top, 60, 24), weight: WEIGHTS.sharedCounter };
      const spot = clearSpot(card, FULL, PHONE, [bar, pot]);
      expect([card, bar, pot].filter((one) => meet(one, spot))).toEqual([]);
      expect(Math.min(spot.left, spot.top, 360 - spot.left - spot.width)).toBeGreaterThan(0);
    }
  }
});

test('with room, it is whole and next to its piece', () => {
  const spot = clearSpot(rect(700, 400, 100, 140), FULL, { width: 1440, height: 900 }, []);
  expect(spot).toMatchObject(FULL);
  expect(meet(spot, rect(690, 385, 120, 165))).toBe(true);
});
