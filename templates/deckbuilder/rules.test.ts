import { Match, resolveOptions } from 'playbench';
import { check } from 'playbench/lab';
import { expect, test } from 'vitest';
import game from './rules.ts';

test('the rules keep the contract', () => {
  expect(check(game, { games: 3 })).toMatchObject({ failures: [], warnings: [] });
}, 120_000);

test('a raid asks the rival, out of turn', () => {
  const options = resolveOptions(game, { 'cards.courier.raid': true });
  const match = new Match(game, { options, seed: 'a deal' });
  match.playTurns(['play:courier']);
  expect(match.actors).toEqual([1]);
  match.playTurns(['discard:courier']);
  expect(match.view(0).zones['discards.1']).toEqual(['courier']);
  expect(match.actors).toEqual([0]);
});
