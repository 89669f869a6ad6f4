import { Match } from 'playbench';
import { solve } from 'playbench/ai';
import { check } from 'playbench/lab';
import { expect, test } from 'vitest';
import game from './rules.ts';

test('the rules keep the contract', () => {
  expect(check(game)).toMatchObject({ failures: [], warnings: [] });
});

test('a press in a corner switches three lamps', () => {
  const match = new Match(game, { options: { rows: ['..', '..', '.#'], presses: 2 } });
  match.play(0, 0);
  expect(match.view(0).lamps).toEqual([
    [true, true],
    [true, false],
    [false, true],
  ]);
});

test.each(game.levels ?? [])('$title can be solved, with no press to spare', ({ options }) => {
  const match = new Match(game, { options });
  const { solvable, length } = solve(match.rules, match.copyState(), { survey: false });
  expect([solvable, length]).toEqual([true, match.options.presses]);
});
