import { Match } from 'playbench';
import { check } from 'playbench/lab';
import { expect, test } from 'vitest';
import game from './rules.ts';

test('the rules keep the contract', () => {
  expect(check(game, { games: 3 })).toMatchObject({ failures: [], warnings: [] });
}, 120_000);

test('bids are secret until all are made', () => {
  const match = new Match(game, { seed: 'a deal' });
  match.playTurns(['0:bid:2', '1:bid:1']);
  expect(match.view(2).counters['bid.0']).toBe(0);
  match.playTurns(['bid:0']);
  expect(match.view(2).counters['bid.0']).toBe(2);
});
