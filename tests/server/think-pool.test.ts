import { afterAll, expect, test } from 'vitest';
import { servePools } from '../../dist/lib/cli/serve-pools.js';
import { Match } from '../../src/engine/index.ts';
import xando from '../../src/games/xando/rules/index.ts';

const { offload, close } = servePools(new Map(), () => undefined, 2);
afterAll(close);

const match = new Match(xando, { options: { mode: 'classic' } });

async function think(mind) {
  const task = {
    ...{ kind: 'think', game: 'xando', options: match.options, rulesVersion: 2, seconds: 600 },
    ...{ bot: 'mcts:400:remember=true', observation: match.observe(0), mind, onEveryCore: true },
  };
  const { move, decision } = await offload(task, new AbortController().signal);
  expect(match.allows(0, move)).toBe(true);
  const visits = decision.candidates.reduce((sum, one) => sum + one.visits, 0);
  return [decision.iterations, visits];
}

test('a bot takes the threads that are free, and finds its trees there again', async () => {
  await Promise.all([think('warm'), think('up')]);
  expect(await think('a')).toEqual([800, 800]);
  expect(await think('a')).toEqual([800, 1600]);
  const [first, second] = await Promise.all([think('b'), think('c')]);
  expect([first[0], second[0]]).toEqual([800, 400]);
});
