import { Match, Rng } from 'playbench';
import { createBot } from 'playbench/ai';
import { check } from 'playbench/lab';
import { expect, test } from 'vitest';
import game from './rules.ts';

const options = { size: 3, line: 3 };

test('the rules keep the contract', () => {
  expect(check(game)).toMatchObject({ failures: [], warnings: [] });
});

test('a slanting line wins', () => {
  const match = new Match(game, { options });
  match.playTurns(['2', '0', '4', '1', '6']);
  expect(match.outcome).toEqual({ scores: [1, 0], reason: 'line' });
});

test('a bot blocks a line', () => {
  const match = new Match(game, { options });
  match.playTurns(['0', '4', '1']);
  const bot = createBot(game, match.options, 'hard');
  expect(bot.decide(match.observe(1), new Rng('a seed')).move).toBe(2);
});
