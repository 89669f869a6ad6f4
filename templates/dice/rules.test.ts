import { Match } from 'playbench';
import { check } from 'playbench/lab';
import { expect, test } from 'vitest';
import game from './rules.ts';

test('the rules keep the contract', () => {
  expect(check(game, { games: 3 })).toMatchObject({ failures: [], warnings: [] });
}, 120_000);

test('an order needs its catch', () => {
  const match = new Match(game, { seed: 'a throw' });
  const { zones, dice } = match.view(0);
  for (const id of zones.quay) {
    const order = match.options.cards[id];
    const count = (face: string) => dice.dice.filter((one) => one === face).length;
    const fits =
      count('fish') >= order.fish && count('crab') >= order.crab && count('net') >= order.net;
    expect(match.allows(0, `fill:${id}`)).toBe(fits);
  }
});
