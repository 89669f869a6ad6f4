import { expect, test, vi } from 'vitest';
import { defineGame, Match } from '../engine/index.ts';
import { runTask } from './tasks.ts';

test("a seat's next move makes no rules anew, and tasks of no seat don't push its bot out", () => {
  const rules = vi.fn(() => ({
    seats: 1,
    setup: () => ({}),
    actors: () => [0],
    moves: (_state, _seat, out) => out.push('wait'),
    apply() {},
    outcome: () => undefined,
  }));
  const game = defineGame({ id: 'idle', rules });
  const task = { kind: 'think', game: 'idle', options: {}, seconds: 60, bot: 'random' };
  const observation = new Match(game).observe(0);
  const think = (mind) => runTask(game, { ...task, rulesVersion: 1, observation, mind });
  think('seat');
  for (let other = 0; other < 40; other++) think(undefined);
  rules.mockClear();
  expect(think('seat')).toEqual({ status: 'done', move: 'wait' });
  expect(rules).not.toHaveBeenCalled();
});
