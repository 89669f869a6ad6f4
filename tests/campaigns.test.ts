// The built-in games' campaigns, as the arcade starts and finishes their matches.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { parseBot } from '../src/ai/bots.ts';
import { loadPresentation } from '../src/catalogue/arcade.ts';
import { formatMatchFile, Match, resolveOptions, toMatchFile } from '../src/engine/index.ts';
import { trialOf } from '../src/games/nyqist/tools/house-rules.ts';
import { homes, keepCircuits } from '../src/games/syslogic/view/homes.ts';
import { dailySeed } from '../src/ui/daily-seed.ts';
import { database } from '../src/ui/storage/database.ts';
import { importMatch } from '../src/web/import-match.ts';
import { fromSavedMatch, startAgain, startMatch, startRequested } from '../src/web/new-match.ts';
import { levelName, originOfOld } from '../src/web/origins.ts';
import { toContinue } from '../src/web/pages/saves.ts';
import { importBackup } from '../src/web/storage/backup.ts';
import { savedMatches } from '../src/web/storage/saved-matches.ts';

vi.stubGlobal('navigator', { language: 'en' });
vi.mock('../src/ui/notices.tsx');

beforeEach(async () => (await database()).clear('records'));

async function opened(path: string) {
  const saved = await savedMatches.get(path.split('/')[2]);
  const presentation = await loadPresentation(saved.file.game);
  return { ...saved, presentation, match: fromSavedMatch(presentation.game, saved) };
}

const again = async (table) => opened(await startAgain(table.presentation, table, table.origin));

/** Tells the campaign that a match ended with this in view. */
const finish = ({ presentation, match, origin }, view: object, reason = '') =>
  presentation.campaign.record({
    ...{ origin, view, seed: match.seed, options: match.options },
    outcome: { scores: [1], reason },
  });

test("the first release's progress opens whole, and its matches find their origins and names", async () => {
  await importBackup(readFileSync('tests/compat/backup-1.json', 'utf8'), 'backup');
  const won = {};
  for (const id of ['smuggler', 'zulzo', 'syslogic', 'nyqist', 'exit-gate']) {
    const { stages } = await (await loadPresentation(id)).campaign.load();
    won[id] = stages.filter(({ wins }) => wins).map(({ id, stars }) => `${id} ${stars}`);
  }
  expect(won).toEqual({
    smuggler: ['first-run 3'],
    zulzo: ['1-3 0'],
    syslogic: ['first-light 0'],
    nyqist: ['square 0'],
    'exit-gate': ['2×2 gate, team of 3 3'],
  });
  const { changes } = await (await loadPresentation('syslogic')).campaign.request();
  expect(changes.circuits.lamp.wires).toHaveLength(1);
  const { party } = (await (await loadPresentation('nyqist')).campaign.request()).changes;
  expect(party.loadouts).toEqual([['sabre', 'shield'], ['mallet', 'dirk'], ['lantern']]);

  const matches = {};
  for (const { key } of (await savedMatches.list()).records) {
    const { presentation, match } = await opened(`/match/${key}`);
    const { kind } = await originOfOld(presentation, match);
    matches[match.game.id] = `${kind} ${levelName(presentation, match.options)}`;
  }
  expect(matches).toMatchObject({
    smuggler: 'campaign 1-1 First run',
    zulzo: 'campaign Two Wrongs',
    syslogic: 'campaign First light',
    nyqist: 'campaign The Stopped Square',
    'exit-gate': 'campaign 2×2 gate, team of 3',
    xando: 'free ',
  });
});

test('Play again on the Daily Climb deals the same puzzles, and its result counts', async () => {
  const { game, campaign } = await loadPresentation('zulzo');
  const first = await opened(await startRequested(game, await campaign.request('daily')));
  const second = await again(first);
  expect([second.match.seed, second.match.view(0)]).toEqual([dailySeed(), first.match.view(0)]);
  const climb = (slips: number) => ({ climb: { index: 3, phase: 'solved', slips } });
  await finish(first, climb(2));
  await finish(second, climb(0));
  expect((await campaign.load()).extras[1].best).toEqual({ solved: 4, slips: 0 });
});

test("a Nyqist win under one's own formulas earns nothing, and Play again has the loot", async () => {
  const { game, campaign } = await loadPresentation('nyqist');
  const victory = [{ battle: { time: 50 } }, 'victory'] as const;
  const own = { ...resolveOptions(game).formulas, damage: '999' };
  const trial = await opened(await startRequested(game, await trialOf(own)));
  await finish(trial, ...victory);
  await finish(await again(trial), ...victory);
  expect(await originOfOld(trial.presentation, trial.match)).toEqual({ kind: 'free' });
  expect((await campaign.load()).next.id).toBe('square');

  const first = await opened(await startRequested(game, await campaign.request()));
  await finish(first, ...victory);
  await finish(first, ...victory);
  const second = await again(first);
  expect(second.match.options.party.armoury).toEqual(
    resolveOptions(game, {}, 'gutter').party.armoury,
  );
  await finish(second, ...victory);
  expect((await campaign.load()).stages[0].wins).toBe(2);
});

test('a level that was set up with other options or bots is not the campaign’s', async () => {
  const { game } = await loadPresentation('nyqist');
  const kindOf = async (changes, seats) => {
    const match = new Match(game, { options: resolveOptions(game, changes, 'square') });
    return (await opened(await startMatch(match, seats))).origin.kind;
  };
  expect(await kindOf({}, [null])).toBe('campaign');
  expect(await kindOf({ 'party.experience': 500 }, [null])).toBe('free');
  expect(await kindOf({}, [parseBot(game, 'hard')])).toBe('free');
});

test('an older sys:logic match changes only the machines that it knows as they are', async () => {
  const constant = (at: string) => ({
    modules: [{ type: 'constant', at, turn: 0, settings: { value: 1 } }],
    wires: [],
  });
  expect(await keepCircuits('quests', {}, { lamp: constant('c3') })).toBe(true);
  expect(await keepCircuits('quests', {}, { lamp: constant('c2') })).toBe(false);
  expect(await keepCircuits('quests', {}, { vacuum: constant('e3') })).toBe(true);
  expect(await homes.get('quests')).toEqual({ lamp: constant('c3'), vacuum: constant('e3') });
  expect(await keepCircuits('quests', { lamp: constant('c3') }, { lamp: constant('c2') })).toBe(
    true,
  );
});

test.each([
  ['campaign campaign!', '0'],
  ['campaign! campaign', undefined],
  ['campaign! old', undefined],
  ['editor campaign', '1'],
  ['file! campaign', '1'],
  ['free! free', '1'],
])('of the matches %s, newest first, Continue opens %s', (kinds, key) => {
  const saves = kinds.split(' ').map((word, index) => {
    const origin = word === 'old' ? undefined : { kind: word.replace('!', '') };
    return {
      key: `${index}`,
      value: { file: { game: 'g' }, finished: word.endsWith('!'), origin },
    };
  });
  expect(toContinue(saves, 'g')).toBe(key);
});

test('importing a match again adds no copy, and a later file brings it up to date', async () => {
  const { game } = await loadPresentation('xando');
  const file = toMatchFile(new Match(game, { seed: 's' }));
  const open = (moves: string, more = {}) =>
    importMatch(formatMatchFile({ ...file, moves: moves.split(' '), ...more }), 'm.json');
  const [path, twin] = await Promise.all([open('f4'), open('f4')]);
  expect([twin, await open('f4'), await open('f4 h2'), await open('f4')]).toEqual(
    Array(4).fill(path),
  );
  const verdict = { scores: [1, 0], reason: 'resigned' };
  expect(await open('f4 h2', { verdict })).toBe(path.replace('match', 'replay'));
  expect((await savedMatches.list()).records).toHaveLength(1);
  expect(await open('f4 g1')).not.toBe(path);
});
