import { expect, test } from 'vitest';
import { z } from 'zod';
import nimRules from '../../tests/games/nim.js';
import { defineGame, Match } from '../engine/index.ts';
import xando from '../games/xando/rules/index.ts';
import { parseBot, presetNames } from './bots.ts';
import { createBot } from './index.ts';

const nim = defineGame(nimRules);

test("a game's own bots add to the four difficulties, and may take their names", () => {
  const game = { ...nim, bots: { settings: z.unknown(), presets: { timid: 0, hard: 1 } } };
  expect(presetNames(game)).toEqual(['easy', 'normal', 'hard', 'master', 'timid']);
  expect(['easy', 'hard'].map((name) => parseBot(game, name).kind)).toEqual(['mcts', 'game']);
});

test('settings follow the name', () => {
  expect(parseBot(nim, 'mcts:250ms:exploration=1').settings).toMatchObject({
    milliseconds: 250,
    exploration: 1,
  });
  expect(parseBot(xando, 'hard:ramp.last=7').settings.ramp.last).toBe(7);
  expect(parseBot(nim, 'hard').kind).toBe('mcts');
});

test.each([
  [
    'expert',
    'Valid ones: random, mcts:<iterations>, mcts:<n>ms, solver, easy, normal, hard, master, learned, learned:<iterations>.',
  ],
  ['learned:0', 'iterations: Too small'],
  ['learned', 'The bot learned has no strategy'],
  ['constructor', 'Unknown bot'],
  ['mcts:0', 'iterations: Too small'],
  ['mcts:10:depth=3', 'Unknown bot setting "depth"'],
])('%s is refused', (name, cause) => {
  expect(() => createBot(xando, new Match(xando).options, name)).toThrow(cause);
});
