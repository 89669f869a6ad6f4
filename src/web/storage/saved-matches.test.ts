import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { xando } from '../../games/xando/rules/index.ts';
import { Match } from '../../engine/index.ts';
import { playtestOf } from '../../lab/playtests/playtest.ts';
import { database } from '../../ui/storage/database.ts';
import { WorkingCopy } from '../../ui/storage/working-copy.ts';
import { startMatch, toSavedMatch } from '../new-match.ts';
import { heldSeats } from '../online/held-seats.ts';
import { playtests } from '../playtests/log.ts';
import { exportBackup, importBackup } from './backup.ts';
import { savedMatches, type SavedMatch } from './saved-matches.ts';

vi.mock('../../ui/notices.tsx');

const KNOCK_OUT = 'f4 h2 d6 b8 e5 d2 a4 a2 b4 f2 g4 c2 h4 e2 c4 i2 i4'.split(' ');
const blank = toSavedMatch(new Match(xando, { seed: 's' }), [null, null]);
const line = (moves: string[], undone: string[] = []): SavedMatch => ({
  ...blank,
  file: { ...blank.file, moves },
  undone,
  savedAt: Date.now(),
});
const lines = async () => (await savedMatches.list()).records.map(({ value }) => value.file.moves);
const tab = () => new WorkingCopy(savedMatches, 'id');
const clear = async () => (await database()).clear('records');

beforeEach(clear);

test('a stale tab never loses a move: the longer match stays, or else both do', async () => {
  const moves = fc.array(fc.constantFrom('a', 'b'), { maxLength: 4 });
  const property = fc.asyncProperty(moves, moves, async (theirs, mine) => {
    await clear();
    await tab().change(line(theirs));
    await tab().change(line(mine));
    const [short, long] = [theirs, mine].sort((a, b) => a.length - b.length);
    const isOneLine = long.join('').startsWith(short.join(''));
    expect(await lines()).toEqual(isOneLine ? [long] : [mine, theirs]);
  });
  await fc.assert(property, { seed: 19 });
});

test('a real-time match is compared tick by tick', async () => {
  await tab().change(line(['t1*600', 'jump']));
  await tab().change(line(['t1*20']));
  expect(await lines()).toEqual([['t1*600', 'jump']]);
});

test('a player may go back and play another, shorter way', async () => {
  const here = tab();
  await here.change(line(['a', 'b', 'c']));
  await here.change(line(['a'], ['b', 'c']));
  expect(await lines()).toEqual([['a']]);
  await here.change(line(['a', 'x']));
  expect(await lines()).toEqual([['a', 'x']]);
});

test('a backup from the middle of a match revives neither it, its playtest nor its seat', async () => {
  const match = new Match(xando, { seed: 's' });
  const players = [0, 1].map(() => ({ name: 'P', human: true }));
  const here = tab();
  const play = async (moves: string[]) => {
    for (const move of moves) match.playText(match.actors[0], move);
    const finished = match.outcome !== undefined;
    await here.change(toSavedMatch(match, [null, null]));
    // The unfinished one may have the later date, if its note was edited.
    const date = finished ? '2027-01-01' : '2027-01-02';
    await playtests.put('id', playtestOf(match, { id: 'id', date, players, moments: [] }));
    const seat = { token: 't', game: 'xando', players: [], finished, savedAt: match.position };
    await heldSeats.put('ABCDEFGH', seat);
  };
  await play(KNOCK_OUT.slice(0, 5));
  const early = await exportBackup();
  await play(KNOCK_OUT.slice(5));
  const late = await exportBackup();
  for (const order of [
    [late, early],
    [early, late],
  ]) {
    await clear();
    for (const backup of order) await importBackup(backup, 'b.json');
    expect((await savedMatches.list()).records).toMatchObject([{ value: { finished: true } }]);
    expect((await playtests.list()).records).toMatchObject([{ value: { reason: 'ko' } }]);
    expect((await heldSeats.list()).records).toMatchObject([
      { key: 'ABCDEFGH', value: { finished: true } },
    ]);
  }
});

test("starting a match leaves another tab's unplayed one, and clears only a long backlog", async () => {
  for (let index = 0; index < 25; index++) {
    await savedMatches.save(`old-${index}`, () => ({ ...blank, savedAt: index }));
  }
  await savedMatches.save('played', () => ({ ...line(['f4']), savedAt: 0 }));
  const first = await startMatch(new Match(xando), [null, null]);
  await startMatch(new Match(xando), [null, null]);
  const keys = (await savedMatches.list()).records.map(({ key }) => key);
  expect(keys).toEqual(expect.arrayContaining([first.slice('/match/'.length), 'played']));
  expect(keys).not.toContain('old-0');
});
