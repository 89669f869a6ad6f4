import { expect, test } from 'vitest';
import { resolveOptions } from '../../../../engine/index.ts';
import spellblade from '../../rules/index.ts';
import { simulationOf } from '../../rules/simulation.ts';
import { Camera } from './camera.ts';

test('an upright phone shows all of the arena during its fight, and less elsewhere', () => {
  const simulation = simulationOf(resolveOptions(spellblade));
  const { level } = simulation;
  const arena = level.things.findIndex(({ kind }) => kind === 'arena');
  const phone = { width: 375, height: 330 };
  const shown = (fought: number) =>
    phone.width /
    new Camera().zoom(level, { ...simulation.setup(), arena: fought }, phone, 0, false);
  expect(shown(arena)).toBeCloseTo(level.things[arena].width);
  expect(shown(-1)).toBeLessThan(0.7 * shown(arena));
});
