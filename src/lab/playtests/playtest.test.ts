import { describe, expect, test } from 'vitest';
import { defineGame, Match, Rng } from '../../engine/index.ts';
import xando from '../../games/xando/rules/index.ts';
import { makePlan, simulate } from '../index.ts';
import { formatPlaytests, mergePlaytests, playtestOf } from './playtest.ts';
import { playtestReport } from './playtest-report.ts';
import { playtestsCsv, readPlaytests } from './playtest-sheet.ts';

const players = [
  { human: true, name: '=A' },
  { human: false, name: 'easy' },
];
const read = (text) => readPlaytests(xando, text, 'log.csv').playtests;

/** A game in which nobody uses a power. */
function plainGame(id, moves = Infinity) {
  const match = new Match(xando);
  const rng = new Rng(id);
  while (!match.outcome && match.position < moves) {
    const plain = match
      .moves(match.nextActor)
      .filter((move) => !match.rules.notation.format(move).includes('+'));
    match.play(match.nextActor, rng.pick(plain));
  }
  return playtestOf(match, {
    id,
    date: '2026-01-01',
    players,
    moments: [{ kind: 'hint', move: 2 }],
    note: 'Fun, "but"\nlong',
  });
}

test('an unfinished game is logged as abandoned, with where it was left', () => {
  expect(plainGame('a', 5)).toMatchObject({
    reason: 'abandoned',
    moments: [
      { kind: 'hint', move: 2 },
      { kind: 'quit', move: 5 },
    ],
    seats: [{ side: 'damage', score: undefined, statistics: { health: 16 } }, { human: false }],
  });
});

test('a lost solo game is logged as a failure, by level', () => {
  const cliff = defineGame({
    id: 'cliff',
    rules: () => ({
      seats: 1,
      setup: () => ({ steps: 0 }),
      actors: () => [0],
      moves: (_state, _seat, out) => out.push('step'),
      apply: (state) => state.steps++,
      outcome: ({ steps }) => (steps > 1 ? { scores: [0], reason: 'fell' } : undefined),
    }),
  });
  const match = new Match(cliff);
  match.playTurns(['step', 'step']);
  const entry = playtestOf(match, {
    id: 'a',
    level: 'edge',
    players: [players[0]],
    moments: [{ kind: 'rewind', move: 1 }],
  });
  const table = playtestReport(cliff, [entry]).blocks.find(({ kind }) => kind === 'table');
  expect(table.rows[1]).toEqual(['edge', '1', '1', '1', '0', '0']);
});

test('a log survives JSON whole, and CSV but for its moves', () => {
  const log = [plainGame('a'), plainGame('b', 5)];
  expect(read(formatPlaytests(log))).toEqual(log);
  const csv = playtestsCsv(xando, log);
  expect(csv).toContain("'=A");
  expect(read(csv)).toEqual(log.map((entry) => ({ ...entry, match: undefined })));
});

test('merging keeps one copy of a game: the later, with any note', () => {
  const later = { ...plainGame('a'), date: '2026-02-02', note: undefined };
  const merged = mergePlaytests([later, plainGame('b')], [plainGame('a', 5)]);
  expect(merged.map(({ id }) => id)).toEqual(['a', 'b']);
  expect(merged[0]).toMatchObject({ reason: later.reason, note: 'Fun, "but"\nlong' });
});

describe('a sheet filled in by hand', () => {
  const sheet =
    'winner,reason,seat0.side,seat1.side,seat0.health\ntempo,ko,damage,tempo,2.5\ndraw,draw,board,board,4\ndraw,draw,board,board,4\n';

  test('names its winners in words, and can be imported twice', () => {
    expect(read(sheet).map(({ seats }) => seats.map(({ score }) => score))).toEqual([
      [0, 1],
      [0.5, 0.5],
      [0.5, 0.5],
    ]);
    expect(mergePlaytests(read(sheet), read(sheet))).toHaveLength(3);
  });

  test.each([
    ['a BOM and CRLF', `\uFEFF${sheet.replaceAll('\n', '\r\n')}`],
    ['semicolons and decimal commas', sheet.replaceAll(',', ';').replace('2.5', '2,5')],
    ['tabs', sheet.replaceAll(',', '\t')],
    ['capitals and spaces', sheet.toUpperCase().replaceAll('SEAT0.', ' Seat 0 ')],
    ['a title and blank rows', `Tuesday, at the club\n\n${sheet.replaceAll('\n', '\n,,,,\n\n')}`],
  ])('reads the same with %s', (_, text) => {
    expect(read(text)).toEqual(read(sheet));
  });

  test.each([
    ['who,won\na,b', 'no heading row names a column winner'],
    ['winner\n', 'no game below the heading'],
    ['winner\nfirst\n1', 'log.csv: row 3, winner: "1" is not one seat'],
    ['winner,length\nfirst,long', 'row 2, length: "long" is not a number'],
    ['winner;length\nfirst;1,234', 'could be a decimal or thousands'],
    ['winner,note\nfirst,a,b', 'row 2: it has more cells'],
    ['winner,note\nfirst,"open', 'row 2: a quotation mark'],
    ['seat0.score\n3', 'a score lies from 0 to 1'],
    ['winner,length\nfirst,-4', 'log.csv: row 2: length: Too small'],
    ['winner,Winner\nfirst,second', 'comes twice'],
  ])('%j is refused', (text, cause) => {
    expect(() => read(text)).toThrow(cause);
  });

  test('tells which columns it did not read', () => {
    expect(readPlaytests(xando, 'winner,Weather\nfirst,rain', 'a').ignored).toEqual(['Weather']);
  });
});

test('the report says which powers people avoid, once that is more than noise', async () => {
  const run = await simulate(xando, makePlan(xando, { games: 100, bots: ['random'], seed: 'a' }));
  const log = Array.from({ length: 20 }, (_, index) => plainGame(`${index}`));
  expect(playtestReport(xando, log, run).findings).toContainEqual(
    expect.stringMatching(/^People avoid Haymaker/),
  );
});
