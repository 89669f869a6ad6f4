import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parsePlaytests } from '../../src/lab/playtests/playtest.ts';
import { expectMatchesGoOn } from './compat-suite.ts';
import { hostApart, tempFolder } from './harness.ts';
import { designerOf, newTester } from './rounds-suite.ts';

test('a version 1 database opens whole, and its matches go on', async () => {
  const folder = tempFolder();
  copyFileSync('tests/compat/server-1.sqlite', join(folder, 'matches.sqlite'));
  await expectMatchesGoOn({
    seatsFile: 'server-1-seats.json',
    rematch: '5XFWKQUY',
    bot: { played: 'e4', answer: 'e2' },
    folder,
  });
});

test('a version 2 database keeps its round, with the rules that were played', async () => {
  const folder = tempFolder();
  copyFileSync('tests/compat/server-2.sqlite', join(folder, 'matches.sqlite'));
  const host = await hostApart(['xando'], {}, folder);
  const designer = designerOf(host);
  const [round] = (await designer.list()).rounds;
  const exported = parsePlaytests(readFileSync('tests/compat/round-1.json', 'utf8'), 'log');
  expect(exported.flatMap(({ round: { flags } }) => flags)).toMatchObject([
    { kind: 'confusing', move: 2 },
  ]);
  expect(await designer.matches(round.id, true)).toMatchObject(exported);

  // The server no longer hosts this game, but its kept bundle still verifies a match.
  const [first] = exported.filter(({ round: { table } }) => !table);
  const tester = await newTester(host, round.id, undefined, { variant: 0 });
  await tester.send('late', first, { code: first.round.code });
  const late = (await designer.matches(round.id, false)).at(-1);
  expect([late.reason, late.round.unverified]).toEqual(['home', undefined]);
});
