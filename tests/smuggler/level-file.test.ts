import { expect, test } from 'vitest';
import { readLevel, writeLevel } from '../../src/games/smuggler/rules/level-file.ts';
import { CORE, levelWith } from './levels.ts';

const [home, port] = CORE.zones;
const many = (types, count) => Object.fromEntries([...types].map((id) => [id, count]));

test.each([
  [{ routes: [{ from: 'home', to: 'mars' }] }, 'routes.0.to: unknown zone "mars". The level has: home, port.'],
  [{ goal: 'mars' }, 'goal: unknown zone "mars"'],
  [{ zones: [{ id: 'home', cargo: { fox: -1 } }, port] }, 'zones.0.cargo.fox: a count cannot be negative.'],
  [{ zones: [{ id: 'home', cargo: { fox: 1e9 } }, port] }, 'zones.0.cargo.fox: a count is at most 10000'],
  [{ zones: [{ id: 'home', cargo: { 'a b': 1 } }, port] }, 'zones.0.cargo.a b: an id is a letter'],
  [{ ship: { ...CORE.ship, guards: false } }, 'zones.0.cargo: conflict at the start. At Home, the fox would eat the hen.'],
  [{ ship: { ...CORE.ship, at: 'port' } }, 'zones.0.cargo: conflict at the start'],
  [{ cargo: { fox: { illegal: true } }, beams: [{ zone: 'home', cover: 3 }] }, 'zones.0.cargo: conflict at the start. At Home, the beam would catch the fox'],
  [{ ship: { ...CORE.ship, minLoad: 2 } }, 'ship.minLoad: it is more than the capacity'],
  [{ zones: [home, port, port] }, 'zones.2.id: two zones are called "port"'],
  [{ zones: [{ ...home, slots: 2 }, port] }, 'zones.0.slots: the cargo that starts here does not fit'],
  [{ zones: [home, { ...port, slots: { hen: 2 } }] }, 'zones.1.slots: the level has too little cargo'],
  [{ conflicts: [{ threat: 'fax', victim: 'hen', when: 'present' }] }, 'conflicts.0.threat: unknown cargo type "fax"'],
  [{ beams: [{}] }, 'beams.0: a beam has either a "zone" or a "route"'],
  [{ cargo: { fox: { quirks: ['bribable'] } } }, 'cargo.fox.quirks.0: expected one of'],
  [{ bribes: 3 }, 'Unrecognized key: "bribes"'],
  [{ version: 2 }, 'a newer Playbench wrote it'],
  [{ name: 'x'.repeat(200_000) }, 'larger than the limit of 100 kB'],
  [{ conflicts: [], zones: [{ id: 'home', cargo: many('abcdefghijklmnopq', 1) }, port] }, 'cargo: there are 17 cargo types'],
  [{ conflicts: [], zones: [{ id: 'home', cargo: many('abcdefgh', 999) }, port], ship: { at: 'home', capacity: 999 } }, 'ship.capacity: the hold could take more than the limit'],
])('a bad level is refused with its place and cause: %#', (changes, message) => {
  expect(() => levelWith(changes)).toThrow(`level.json: ${message}`);
}); // prettier-ignore

test('a level survives being written, and saved by Notepad', () => {
  const level = levelWith();
  expect(readLevel(`\uFEFF${writeLevel(level).replaceAll('\n', '\r\n')}`, '')).toEqual(level);
});

test('ids may be any word, even one that every object has', () => {
  const zones = [{ id: 'home', cargo: { constructor: 1, chèvre: 2 } }, port];
  expect(levelWith({ conflicts: [], zones }).zones[0].cargo).toEqual(zones[0].cargo);
});
