import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { currentRun } from '../src/cli/new-defaults.ts';
import { defineGame, Match, toMatchFile } from '../src/engine/index.ts';
import { formatPlaytests, playtestOf } from '../src/lab/playtests/playtest.ts';
import { workplace } from './commands.ts';
import pigRules from './games/pig.js';

const { run, json, read, write } = workplace();
const PIG = resolve('tests/games/pig.js');
const pig = defineGame(pigRules);
const match = new Match(pig, { seed: 'old' });
while (!match.outcome) match.play(match.nextActor, match.moves(match.nextActor).at(-1));
/** As it was saved before Pig had `headStart`. */
const older = { ...toMatchFile(match), options: { goal: 30 } };

test('replay says what the game has gained, and opens the file with its default', () => {
  write('old.json', JSON.stringify(older));
  expect(run(`replay old.json --game ${PIG}`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/headStart is missing.*gained.*--new-defaults/),
  });
  expect(json(`replay old.json --game ${PIG} --new-defaults`)).toMatchObject({
    outcome: match.outcome,
    newDefaults: ['headStart'],
  });
  expect(JSON.parse(read('old.json'))).toEqual(older);
});

test('playtests reports by the new defaults, and saves the games as they were', () => {
  const players = ['A', 'B'].map((name) => ({ name, human: true }));
  const entry = playtestOf(match, { id: 'one', players, moments: [] });
  write('log.json', formatPlaytests([{ ...entry, match: older }]));
  expect(run(`playtests ${PIG} log.json`).stderr).toMatch(/gained headStart.*--new-defaults/);
  const { findings } = json(`playtests ${PIG} log.json --new-defaults --save log.json`);
  expect(findings[0]).toBe('1 of the games was opened with the new defaults for headStart.');
  expect(JSON.parse(read('log.json')).playtests[0].match).toEqual(older);
});

test('a saved run takes the new defaults only when asked, and says so', () => {
  const saved = { plan: { options: { goal: 30 }, rulesVersion: 1 }, result: { game: 'pig' } };
  expect(() => currentRun(pig, saved, 'before', {})).toThrow('--new-defaults');
  expect(currentRun(pig, saved, 'before', { newDefaults: true })).toMatchObject({
    run: { plan: { options: { goal: 30, headStart: 0 } } },
    marks: ['before was opened with the new defaults for headStart.'],
  });
});
