import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { changeBot, parseBot } from '../../ai/bots.ts';
import { defineGame, Match } from '../../engine/index.ts';
import { addPlaytests, playtests, readPlaytest, setNote } from './log.ts';
import { Recorder, sittersOf, supersede } from './recorder.ts';

const cliff = defineGame({
  id: 'cliff',
  levels: [{ id: 'ledge', title: 'Ledge', options: {} }],
  rules: () => ({
    seats: 1,
    setup: () => [],
    actors: () => [0],
    moves: (_state, _seat, out) => out.push('step', 'jump', 'climb'),
    apply: (state, _seat, move) => state.push(move),
    outcome(state) {
      if (state.includes('jump')) return { scores: [0], reason: 'fell' };
      return state.includes('climb') ? { scores: [1], reason: 'top' } : undefined;
    },
  }),
});

function sit(id, human = true) {
  const match = new Match(cliff);
  const recorder = new Recorder(id, match, () => [{ human, name: 'Player' }]);
  const play = (...turns) => {
    match.playTurns(turns);
    recorder.record();
    return readPlaytest(id);
  };
  const rewind = () => {
    recorder.note('rewind', match.position);
    match.undo();
    return play();
  };
  return { match, play, rewind };
}

test('a solo game keeps its level, its note and every failure on the way to its end', async () => {
  const { play, rewind } = sit('solo');
  expect(await play('step')).toMatchObject({ level: 'ledge', reason: 'abandoned' });
  await setNote('solo', 'Steep');
  await play('jump');
  expect(await rewind()).toMatchObject({ reason: 'fell', length: 2 });
  expect(await play('climb')).toMatchObject({
    reason: 'top',
    note: 'Steep',
    moments: [
      { kind: 'fail', move: 2 },
      { kind: 'rewind', move: 2 },
    ],
  });
});

test('a game in which no person has moved is not logged', async () => {
  expect(await sit('unplayed').play()).toBeUndefined();
  expect(await sit('bots', false).play('step')).toBeUndefined();
});

test("two players' notes on one game are both kept, however often the logs are merged", async () => {
  const ours = { ...(await sit('shared').play('climb')), tester: 'A', note: 'Close' };
  const theirs = { ...ours, tester: 'B', note: 'Too easy', date: '9999' };
  await addPlaytests([ours]);
  await addPlaytests([theirs]);
  expect(await addPlaytests([theirs])).toEqual({ added: 0, updated: 0, known: 1 });
  expect((await readPlaytest('shared')).note).toBe('Close\nToo easy');
});

test('a listing shows the game whose entry is still being written', async () => {
  const written = sit('just left').play('step');
  const { records } = await playtests.list();
  expect(records.map(({ key }) => key)).toContain('just left');
  await written;
});

test('a game that gives way to other rules is no quit, even if its last move is written late', async () => {
  const { match, play } = sit('retuned');
  await play('step');
  await setNote('retuned', 'Too steep');
  supersede('retuned', match);
  const expected = { reason: 'superseded', moments: [], note: 'Too steep' };
  expect(await readPlaytest('retuned')).toMatchObject(expected);
  expect(await play('step')).toMatchObject({ ...expected, length: 2 });
  // Going back to it takes it up again.
  expect(await sit('retuned').play('step', 'step', 'climb')).toMatchObject({ reason: 'top' });
});

test('a tuned bot is logged with its settings', () => {
  const easy = parseBot(cliff, 'easy');
  const tuned = {
    ...changeBot(cliff, easy, { iterations: 7, exploration: 2 }),
    name: 'easy (tuned)',
  };
  expect(sittersOf(cliff, [null, easy, tuned]).map(({ tuning }) => tuning)).toEqual([
    undefined,
    undefined,
    'easy (iterations=7, exploration=2)',
  ]);
});
