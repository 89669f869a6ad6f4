import { expect, test } from 'vitest';
import { solveLevel } from '../../src/games/smuggler/rules/assess.ts';
import { MISSIONS } from '../../src/games/smuggler/rules/campaign.ts';
import { fly, foresee } from '../../src/games/smuggler/rules/flight.ts';
import { startOf } from '../../src/games/smuggler/rules/rules.ts';
import { worldOf } from '../../src/games/smuggler/rules/world.ts';
import { dangersOf } from '../../src/games/smuggler/view/forecast.ts';

test('no defeat is foretold when lifting off would win, though flying on would lose', () => {
  const [{ level }] = MISSIONS;
  const world = worldOf(level);
  const state = startOf(world);
  const empty = world.types.map(() => 0);
  expect(dangersOf(world, state, empty)).not.toEqual([]);
  for (const { move } of solveLevel(level).moves.slice(0, -1)) fly(world, state, move);
  expect(foresee(world, state, { to: world.start, load: empty }, world.goal)).toBeDefined();
  expect(dangersOf(world, state, empty)).toEqual([]);
});
