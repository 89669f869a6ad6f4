import { Match } from 'playbench';
import { check } from 'playbench/lab';
import { expect, test } from 'vitest';
import game from './rules.ts';

test('the rules keep the contract', () => {
  expect(check(game, { games: 3 })).toMatchObject({ failures: [], warnings: [] });
}, 120_000);

test('a tile must touch the island, and may then be camped on', () => {
  const match = new Match(game, { seed: 'an island' });
  const [tile] = match.moves(0);
  match.play(0, tile);
  expect(match.play(0, `${tile}:d1`)).toEqual({ ok: false, reason: 'It must touch the island.' });
  match.playTurns([`${tile}:d3`, 'pitch']);
  expect(match.view(1).zones['sites.d3']).toEqual(['camp-0']);
});
