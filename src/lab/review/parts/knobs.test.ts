import { expect, test } from 'vitest';
import { z } from 'zod';
import { Knobs } from './knobs.ts';

test('a card with two uses is named with its verb', () => {
  const card = z.object({ name: z.string() });
  const game = { options: z.strictObject({ egg: card, ham: card }) };
  const options = { egg: { name: 'Egg' }, ham: { name: 'Ham' } };
  const choices = [
    ['cook', 'egg'],
    ['sell', 'egg'],
    ['cook', 'ham'],
  ].map((words) => ({ words, family: words[0], exact: false }));
  const knobs = new Knobs({ game, room: { plan: { options } }, sets: [] }, choices);
  expect(choices.map((choice) => knobs.titleOf(choice))).toEqual([
    'Egg (cook)',
    'Egg (sell)',
    'Ham',
  ]);
});
