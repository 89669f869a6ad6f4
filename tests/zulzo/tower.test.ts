// A sample of what evidence/zulzo.ts measures over 1,000 seeds.
import { expect, test } from 'vitest';
import { resolveOptions, Rng } from '../../src/engine/index.ts';
import { deduce } from '../../src/games/zulzo/rules/deduce.ts';
import { generate } from '../../src/games/zulzo/rules/generate.ts';
import zulzo from '../../src/games/zulzo/rules/index.ts';
import { recipeSchema } from '../../src/games/zulzo/rules/options.ts';
import { AREA_LEVELS, TOWER } from '../../src/games/zulzo/rules/tower.ts';
import { SCENES } from '../../src/games/zulzo/view/story.ts';
import { check } from '../../src/lab/index.ts';
import { audit, chiSquare, edgeOf, SHORTCUTS } from './audit.ts';
import { worldsOf } from './checker.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => `test/${seed}`);

test.each(TOWER)('the checker finds exactly the intended answers of $id', ({ id }) => {
  const audits = seeds(8).flatMap((seed) => audit(id, seed));
  expect(audits.filter(({ sound }) => !sound)).toEqual([]);
});

test('the checker notices a missing clue, and one that is turned round', () => {
  const [{ seen }] = audit('1-1', 'test');
  const withLines = (change) =>
    worldsOf({
      ...seen,
      sources: seen.sources.map((one) => ({ ...one, lines: change(one.lines) })),
    });
  const turn = (line) =>
    line.includes(' is not ') ? line.replace(' is not ', ' is ') : line.replace(' is ', ' is not ');
  expect(withLines(() => [])).toHaveLength(2);
  expect(withLines((lines) => lines.map(turn))).not.toEqual(worldsOf(seen));
});

test('answers are uniform, and shortcuts do no better than chance', () => {
  const runs = seeds(300).map((seed) => audit('3-1', seed));
  for (const shortcut of SHORTCUTS) expect(Math.abs(edgeOf(runs.flat(), shortcut))).toBeLessThan(5);
  // The 99th percentile for six doors.
  expect(
    chiSquare(
      runs.map((run) => run[1]),
      ({ safe }) => safe,
    ),
  ).toBeLessThan(15.09);
});

test('the tower grows as promised', () => {
  const [cellars, belfry, gallery, crown] = AREA_LEVELS.map((levels) =>
    levels.flatMap(({ puzzles }) => puzzles),
  );
  expect(TOWER).toHaveLength(16);
  expect(zulzo.levels.filter(({ id }) => !SCENES.has(id))).toEqual([]);
  expect(cellars.some(({ pads }) => pads > 0)).toBe(false);
  expect([...cellars, ...belfry].some(({ topics }) => topics.includes('colour'))).toBe(false);
  expect(
    [...gallery, ...crown].every(({ doors, topics }) => doors >= 5 && topics[0] === 'colour'),
  ).toBe(true);
  for (const recipe of crown) {
    const { floor, lines } = generate(recipe, new Rng('test'));
    const talkers = floor.sources.filter(
      ({ type }, source) => type === 'speaker' && lines[source].length >= 2,
    );
    expect(talkers.length).toBeGreaterThanOrEqual(5);
    expect(deduce(floor, lines).doorSteps.length).toBeGreaterThanOrEqual(3);
  }
});

test('a recipe that asks too much is eased or refused', () => {
  const recipe = recipeSchema.parse({ doors: 4, speakers: 2, topics: ['room'], depth: 4 });
  const { floor, lines, safe } = generate(recipe, new Rng('test'));
  expect(deduce(floor, lines).left).toBe(1 << safe);
  expect(() =>
    generate(recipeSchema.parse({ doors: 2, speakers: 3, lines: 3 }), new Rng('test')),
  ).toThrow(/level\.puzzles: no puzzle/);
  expect(() => resolveOptions(zulzo, { 'level.puzzles.0.doors': 9 })).toThrow(
    /doors.*each room needs 2 to 4 doors/,
  );
});

test.each([
  [undefined, 10],
  ['2-3', 1],
  ['endless', 2],
])('check passes on level %s', (level, games) => {
  expect(check(zulzo, { options: resolveOptions(zulzo, {}, level), games }).failures).toEqual([]);
});
