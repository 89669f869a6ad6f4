import { expect, test } from 'vitest';
import { Match, resolveOptions } from '../../../engine/index.ts';
import { tokou } from '../rules/index.ts';
import { tutorial } from './tutorial.ts';

test('every scripted move is legal, and each lesson shows what it says', () => {
  const [first, combo, read] = tutorial.map(({ title, changes, opening, steps }) => {
    const match = new Match(tokou, { options: resolveOptions(tokou, changes), seed: 'lesson' });
    match.playTurns([...opening, ...steps.map(({ move }) => `0:${move}`)], title);
    return { attacks: match.events(0).filter(({ type }) => type === 'attack'), match };
  });
  expect(first.attacks.map(({ seat }) => seat)).toEqual([0, 1, 0]);
  expect(combo.attacks.at(-1).combo).toBe('double-shot');
  expect(read.attacks[1].result).toBe('dodged');
  expect(read.match.outcome).toEqual({ scores: [1, 0], reason: 'ko' });
  const { cards, health } = read.match.options;
  expect(cards.goro.range2.damage).toBeGreaterThanOrEqual(health);
});
