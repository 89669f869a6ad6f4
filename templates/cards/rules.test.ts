import { Match } from 'playbench';
import { check } from 'playbench/lab';
import { expect, test } from 'vitest';
import game, { suitOf } from './rules.ts';

test('the rules keep the contract', () => {
  expect(check(game)).toMatchObject({ failures: [], warnings: [] });
});

test("nobody sees another's hand", () => {
  const match = new Match(game, { seed: 'a deal' });
  const seen = JSON.stringify([match.frame(0), match.frame('spectator')]);
  for (const card of match.view(1).hand) expect(seen).not.toContain(card);
});

test('the led suit must be followed', () => {
  // With every card dealt, both hands are all but sure to share a suit.
  const match = new Match(game, { options: { ranks: 6, handSize: 9 }, seed: 'a deal' });
  const [led] = match.moves(0);
  match.play(0, led);
  expect(new Set(match.moves(1).map(suitOf))).toEqual(new Set([suitOf(led)]));
});
