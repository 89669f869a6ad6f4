import { expect, test } from 'vitest';
import { Rng } from '../../src/engine/index.ts';
import { ENTITIES, ENTITY_IDS } from '../../src/games/syslogic/content/entities.ts';
import { ROOMS } from '../../src/games/syslogic/content/home.ts';
import {
  circuitOf,
  formatCircuits,
  parseCircuits,
} from '../../src/games/syslogic/rules/grid/circuit.ts';
import { contactsOf } from '../../src/games/syslogic/rules/grid/contacts.ts';
import { CELLS, socketAt, socketsOf } from '../../src/games/syslogic/rules/grid/layout.ts';
import { faultAt } from '../../src/games/syslogic/rules/machine.ts';
import { EVERYTHING } from '../../src/games/syslogic/rules/quests/campaign.ts';
import { layoutWith } from '../../src/games/syslogic/rules/state.ts';
import { initialSettings, MODULES } from '../../src/games/syslogic/rules/tiles.ts';
import { isInside } from '../../src/games/syslogic/rules/world/geometry.ts';
import { on, played } from './play.ts';

const LIT = 'put/constant/c3 wire/c3.out/g3.in';
const lamp = (moves) => played(on('lamp', moves)).view(0).machines.lamp.layout;

test('a wire runs straight, goes round what is put in its way, and follows its module', () => {
  expect(lamp(LIT).wires[0].path).toEqual(['d3', 'e3', 'f3']);
  expect(lamp(`${LIT} put/constant/e3 turn/e3`).wires[0].path).not.toContain('e3');
  expect(lamp(`${LIT} move/c3/e3`).wires).toEqual([{ from: 'e3.out', to: 'g3.in', path: ['f3'] }]);
  expect(lamp(`${LIT} turn/c3`).wires[0].path[0]).toBe('c4');
});

test('only free ports that face each other are in contact', () => {
  expect(contactsOf(lamp('put/constant/f3'), 'f3')).toEqual([
    { kind: 'wire', from: 'f3.out', to: 'g3.in' },
  ]);
  expect(contactsOf(lamp('put/constant/f3 turn/f3'), 'f3')).toEqual([]);
  expect(contactsOf(lamp('put/constant/f3 wire/f3.out/g3.in'), 'f3')).toEqual([]);
});

test('dismantling takes the wires, and undo brings both back', () => {
  expect(lamp(`${LIT} take/c3`).wires).toEqual([]);
  expect(lamp(`${LIT} take/c3 undo`)).toEqual(lamp(LIT));
  expect(lamp(`${LIT} undo redo`)).toEqual(lamp(LIT));
  expect(lamp(`${LIT} set/c3/value/0.9 set/c3/value/0.8 undo`)).toEqual(lamp(LIT));
});

test.each([
  ['take/g3', 'built in'],
  ['put/not/h1', 'taken'],
  ['put/not/z9', 'taken'],
  ['put/transmitter/b1', "doesn't have"],
  ['wire/c3.out/a5.out', 'joins an output'],
  ['set/c3/value/2', 'out of range'],
  ['set/c3/value/x', 'out of range'],
  ['put/not/f3', 'no way'],
  ['press/c3/constructor', 'no such button'],
  ['dance', 'not a move'],
])('%s is refused', (move, reason) => {
  expect(played(on('lamp', LIT)).playText(0, `lamp/${move}`).reason).toMatch(reason);
});

test.each([
  ['not', {}, [[0.51], [0.52]], [1, 0]],
  [
    'gate',
    { kind: 0 },
    [
      [0, 0],
      [1, 0],
      [1, 1],
    ],
    [0, 0, 1],
  ],
  [
    'gate',
    { kind: 1 },
    [
      [0, 0],
      [0, 1],
      [1, 1],
    ],
    [0, 1, 1],
  ],
  [
    'gate',
    { kind: 2 },
    [
      [0, 0],
      [1, 0],
      [1, 1],
    ],
    [0, 1, 0],
  ],
  [
    'compare',
    { kind: 0 },
    [
      [0.1, 0.2],
      [0.2, 0.2],
    ],
    [1, 0],
  ],
  [
    'compare',
    { kind: 1 },
    [
      [0.3, 0.2],
      [0.2, 0.2],
    ],
    [1, 0],
  ],
  [
    'compare',
    { kind: 2 },
    [
      [0.55, 0.5],
      [0.56, 0.5],
    ],
    [1, 0],
  ],
  ['buffer', { delay: 0.2 }, [[0.7], [0.3], [0], [0]], [0, 0, 0.7, 0.3]],
  ['oscillator', { period: 0.4 }, [[], [], [], [], []], [1, 1, 0, 0, 1]],
  ['oscillator', { period: 0.4, shape: 1 }, [[], [], [], []], [0, 0.5, 1, 0.5]],
  [
    'latch',
    {},
    [
      [0, 0],
      [1, 0],
      [0, 0],
      [1, 1],
      [0, 0],
    ],
    [0, 1, 1, 0, 0],
  ],
])('%s %j', (type, changes, ticks, expected) => {
  const context = { settings: { ...initialSettings(type), ...changes }, memory: [] };
  expect(ticks.map((inputs) => MODULES[type].run({ ...context, inputs })[0])).toEqual(expected);
});

test('a module has at most one port a side', () => {
  for (const { inputs = [], outputs = [] } of Object.values(MODULES)) {
    const sides = [...inputs, ...outputs].map(({ side }) => side);
    expect(new Set(sides).size).toBe(sides.length);
  }
});

test('a half-wired robot twitches, the same way for the same seed', () => {
  const moves = `${on('vacuum', 'put/constant/e3 wire/e3.out/h3.amount')} t30`;
  const [first, again, other] = ['a', 'a', 'b'].map((seed) =>
    played(moves, undefined, seed).view(0),
  );
  const { vacuum } = first.machines;
  expect(faultAt(vacuum, socketAt(vacuum.layout, 'h3.direction'))).toBe('missing');
  expect(first.world.bodies.vacuum.effort).toEqual({ motor: 1 });
  expect(again).toEqual(first);
  expect(other.world.bodies.vacuum.heading).not.toBe(first.world.bodies.vacuum.heading);
});

test('random wiring breaks nothing, and its circuits come back from a file', () => {
  const rng = new Rng('wiring');
  let wires = 0;
  for (const entity of ENTITY_IDS) {
    const match = played();
    const layoutNow = () => match.view(0).machines[entity].layout;
    for (let step = 0; step < 60; step++) {
      const { parts } = layoutNow();
      const port = () => rng.pick(parts.flatMap(socketsOf)).name;
      const { at } = rng.pick(parts);
      const change = rng.pick([
        `put/${rng.pick(ENTITIES[entity].palette)}/${rng.pick(CELLS)}`,
        `turn/${at}`,
        `move/${at}/${rng.pick(CELLS)}`,
      ]);
      for (const move of [change, `wire/${port()}/${port()}`, `wire/${port()}/${port()}`])
        match.playText(0, `${entity}/${move}`);
      match.playTurns(['t5']);
      wires = Math.max(wires, layoutNow().wires.length);
    }
    const layout = layoutNow();
    const cells = [
      ...layout.obstacles,
      ...layout.parts.map(({ at }) => at),
      ...layout.wires.flatMap(({ path }) => path),
    ];
    expect(new Set(cells).size).toBe(cells.length);
    expect(isInside(ROOMS[ENTITIES[entity].room], match.view(0).world.bodies[entity])).toBe(true);
    const circuits = parseCircuits(formatCircuits({ [entity]: circuitOf(layout) }), 'c.json');
    expect(circuitOf(layoutWith(circuits, entity, EVERYTHING, 'c.json'))).toEqual(
      circuitOf(layout),
    );
  }
  expect(wires).toBeGreaterThan(3);
});

test("a circuit that doesn't fit is refused with its place", () => {
  const circuits = { lamp: { modules: [{ type: 'not', at: 'g3' }], wires: [] } };
  expect(() => layoutWith(circuits, 'lamp', EVERYTHING, 'c.json')).toThrow(
    'c.json: lamp: put/not/g3: That place is taken.',
  );
});
