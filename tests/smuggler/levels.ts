import { readFileSync } from 'node:fs';
import { readLevel } from '../../src/games/smuggler/rules/level-file.ts';

export const CORE_PATH = 'tests/smuggler/first-run.json';
export const CORE = JSON.parse(readFileSync(CORE_PATH, 'utf8'));

/** The classic riddle with some of its members replaced. */
export const levelWith = (changes = {}) =>
  readLevel(JSON.stringify({ ...CORE, ...changes }), 'level.json');

export const missionaries = (each, capacity) =>
  levelWith({
    conflicts: [{ threat: 'cannibal', victim: 'missionary', when: 'outnumbers' }],
    zones: [{ id: 'home', cargo: { missionary: each, cannibal: each } }, { id: 'port' }],
    ship: { at: 'home', capacity, minLoad: 1, guards: false },
  });
