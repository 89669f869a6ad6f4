import { expect, test } from 'vitest';
import { Match, resolveOptions, Rng } from '../../../engine/index.ts';
import { generateGate } from './generate.ts';
import exitGate from './index.ts';
import { containerOf, endPoints, kitOf } from './maze.ts';

const defaults = resolveOptions(exitGate);
const kit = kitOf(defaults);

/** Pastes the plans into one picture, and floods it: no code is shared with the rules. */
function flood({ width, height, containers }, start, shut = []) {
  const symbol = (x, y, dx, dy) =>
    kit[containers[(y >> 2) * width + (x >> 2)]].plan[(y & 3) * 2 + 1 + dy][(x & 3) * 2 + 1 + dx];
  const distances = new Map([[start, 0]]);
  for (const [cell, distance] of distances) {
    const [x, y] = [cell % (width * 4), Math.floor(cell / (width * 4))];
    for (const [dx, dy] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      const [toX, toY] = [x + dx, y + dy];
      const to = toY * width * 4 + toX;
      if (toX < 0 || toY < 0 || toX >= width * 4 || toY >= height * 4 || distances.has(to))
        continue;
      if (shut.includes((toY >> 2) * width + (toX >> 2))) continue;
      if (symbol(x, y, dx, dy) === ' ' && symbol(toX, toY, -dx, -dy) === ' ')
        distances.set(to, distance + 1);
    }
  }
  return distances;
}

test('10,000 mazes of many sizes are fully connected, around their hazards too', () => {
  const faults = [];
  for (let seed = 0; seed < 10_000; seed++) {
    const rng = new Rng(`${seed}`);
    const largest = seed % 500 === 0 ? 31 : 7;
    const spec = {
      width: 2 + rng.int(largest),
      height: 2 + rng.int(largest),
      hazards: seed % 4 === 1 ? 20 : 0,
      ordered: false,
    };
    const { maze, starts, answer } = generateGate(kit, spec, rng);
    const reached = flood(maze, 0, answer.hazards);
    const whole = reached.size === (spec.width * spec.height - answer.hazards.length) * 16;
    if (!whole || new Set(starts).size !== 4 || !starts.every((cell) => reached.has(cell)))
      faults.push(seed);
  }
  expect(faults).toEqual([]);
});

test('corners are special, and everything else varies with the seed and with nothing else', () => {
  const gateOf = (seed, options = {}) =>
    new Match(exitGate, { seed, options }).copyState().gates[0];
  const gates = Array.from({ length: 200 }, (_, seed) => gateOf(`${seed}`));
  const { maze } = gates[0];
  expect(endPoints(maze).map((cell) => maze.containers[containerOf(maze, cell)])).toEqual([
    0, 1, 2, 3,
  ]);
  expect(new Set(gates.map(({ answer }) => answer.goals.join())).size).toBe(24);
  expect(new Set(gates.flatMap((gate) => gate.maze.containers)).size).toBe(kit.length);
  expect(gateOf('0', { players: 1, turnBased: true, spacing: 1 })).toEqual(gates[0]);
});

test('there are at least 16 prefabs, each with its own interior and landmark', () => {
  const interiors = defaults.prefabs.map(({ plan }) =>
    plan
      .slice(1, -1)
      .map((line) => line.slice(1, -1).replace('*', '.'))
      .join(),
  );
  expect(defaults.prefabs.length).toBeGreaterThanOrEqual(16);
  expect(new Set(interiors).size).toBe(defaults.prefabs.length);
  expect(new Set(defaults.prefabs.map(({ landmark }) => landmark)).size).toBe(
    defaults.prefabs.length,
  );
  expect(exitGate.options.parse(defaults)).toEqual(defaults);
});

test.each([
  [{ 0: '+-+-+ +-+' }, 'the top side needs a door at its second cell'],
  [{ 1: '|.|. . .|', 2: '+-+-+-+ +' }, 'the cell in column 1, row 1 is walled off'],
  [{ 1: '|. x . .|' }, 'line 2, character 4 must be "." or "*"'],
  [{ 8: '+-+' }, '9 lines of 9 characters'],
])('a prefab with %j is refused', (lines, reason) => {
  const plan = Object.assign([...defaults.prefabs[0].plan], lines);
  expect(() => resolveOptions(exitGate, { 'prefabs.0.plan': plan })).toThrow(`prefabs.0.plan: `);
  expect(() => resolveOptions(exitGate, { 'prefabs.0.plan': plan })).toThrow(reason);
});

test.each([{}, { hazards: 6, ordered: true, turnBased: true }, { mode: 'run', players: 1 }])(
  'with %j, the solution wins in as many steps as the flood says it must',
  (options) => {
    for (let seed = 0; seed < 8; seed++) {
      const match = new Match(exitGate, { seed: `${seed}`, options });
      const { gates } = match.copyState();
      const pars = gates.map(({ maze, starts, answer }) =>
        starts.reduce(
          (sum, start, piece) =>
            sum + flood(maze, start, answer.hazards).get(endPoints(maze)[answer.goals[piece]]),
          0,
        ),
      );
      const { length, moves } = match.rules.puzzle.solve(match.copyState());
      expect(moves.every(({ seat, move }) => match.play(seat, move).ok)).toBe(true);
      expect(match.outcome.reason).toBe('escaped');
      expect(length).toBe(pars.reduce((sum, par) => sum + par));
      expect(match.view(0).results).toEqual(pars.map((par) => ({ par, presses: par })));
    }
  },
);
