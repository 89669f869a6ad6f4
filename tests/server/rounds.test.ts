import { execFile } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { defineGame, Match } from '../../src/engine/index.ts';
import { readTable } from '../../src/engine/sheet.ts';
import { parsePlaytests } from '../../src/lab/playtests/playtest.ts';
import faulty from './games/faulty.js';
import { hostApart, tempFolder } from './harness.ts';
import {
  codeOf,
  designerOf,
  keyOf,
  NASTY,
  newTester,
  pigMatch,
  PLAN,
  recordOf,
  roundsSuite,
} from './rounds-suite.ts';

const GAMES = ['tests/games/pig.js', 'tests/server/games/faulty.js'];
const run = (...args) => promisify(execFile)(process.execPath, ['bin/playbench.js', ...args]);

roundsSuite(() => undefined);

test('only the key reads a round, and a match is believed only as far as it replays', async () => {
  const folder = tempFolder();
  copyFileSync('tests/compat/server-1.sqlite', join(folder, 'matches.sqlite'));
  const limits = {
    PLAYBENCH_REPLAY_SECONDS: '1',
    PLAYBENCH_PLAYTEST_BYTES: '20000',
    PLAYBENCH_MATCHES_PER_TESTER: '3',
  };
  const host = await hostApart(GAMES, limits, folder);
  const designer = designerOf(host);
  const badVariant = designer.start({ ...PLAN, variants: [{ name: 'X', changes: { gaol: 1 } }] });
  await expect(badVariant).rejects.toThrow(/Variant "X".*gaol/);
  const { id } = await designer.start(PLAN);
  const ann = await newTester(host, id);
  const whole = recordOf(pigMatch(10), {
    flags: [{ kind: 'broken', move: 1, note: NASTY }],
    answers: [2, NASTY],
  });
  const seats = whole.seats.map((seat) => ({ ...seat, score: 0.25 }));
  await ann.send('one', { ...whole, seats, reason: 'forged' });
  const [kept] = await designer.matches(id, false);
  expect([kept.reason, kept.seats[0].score]).toEqual(['goal', whole.seats[0].score]);

  for (const key of ['', id, ann.token]) {
    const other = designerOf(host, key);
    const tries = [
      other.list(),
      other.start(PLAN),
      other.round(id),
      other.matches(id, true),
      other.match(id, '1.one'),
      other.edition(id, ann.code),
      other.setOpen(id, false),
      other.remove(id),
    ];
    expect(new Set(await Promise.all(tries.map(codeOf)))).toEqual(new Set(['wrong-token']));
  }
  const headers = { Origin: 'https://games.example', Authorization: `Bearer ${keyOf(host)}` };
  const fromElsewhere = (path) => fetch(new URL(`api/v1/${path}`, host.base), { headers });
  const [open, shut] = await Promise.all([`testing/${id}`, `rounds/${id}`].map(fromElsewhere));
  expect([open.status, open.headers.get('access-control-allow-origin')]).toEqual([200, '*']);
  expect([shut.status, shut.headers.get('access-control-allow-origin')]).toEqual([403, null]);

  const refusals = [
    [{ ...whole, match: { ...whole.match, moves: ['hold'] } }, /move 1, "hold"/],
    [recordOf(pigMatch(30)), /not those of its tester's variant/],
    [recordOf(pigMatch(10), { answers: [6] }), /answer 1 doesn't fit/],
    [
      { ...whole, match: { ...whole.match, verdict: { scores: [1, 0], reason: 'x' } } },
      /only its rules/,
    ],
    [{ ...whole, note: 'x'.repeat(20_000) }, /limit of 20000 bytes/],
  ];
  for (const [record, reason] of refusals)
    await expect(ann.send('bad', record)).rejects.toThrow(reason);

  const sitter = await host.lobby('pig', { options: { goal: 10 } });
  await sitter.do('bot', { seat: 1, bot: 'random' });
  await sitter.play('roll');
  const online = (token) =>
    ann.send(`online-${sitter.id}`, recordOf(pigMatch(10)), { table: { id: sitter.id, token } });
  await expect(online('a stranger')).rejects.toThrow(/no seat/);
  await online(sitter.token);
  const table = await designer.match(id, `1.online-${sitter.id}`);
  expect(table).toMatchObject({
    round: { table: sitter.id },
    match: { players: ['Tester 1', 'random'] },
  });
  expect(table.match.seed).not.toBe('round');
  await ann.send('third', whole);
  await expect(ann.send('fourth', whole)).rejects.toThrow('A tester can send at most 3 matches.');

  const [sheet, log] = ['round.csv', 'round.json'].map((name) => join(folder, name));
  const { stdout } = await run(
    'playtests',
    '--from',
    host.base.href,
    '--key',
    keyOf(host),
    '--csv',
    sheet,
    '--save',
    log,
  );
  expect(stdout).toContain('3 matches from 1 tester');
  expect(stdout).toContain('=cmd() <script>alert(1)</script> \\u001b[2J');
  expect(stdout).not.toContain('\u001b');
  expect(readFileSync(sheet, 'utf8')).toContain(`"'=cmd()`);
  expect(readTable(readFileSync(sheet, 'utf8'), sheet, ['seat0.score']).rows).toHaveLength(3);
  expect(parsePlaytests(readFileSync(log, 'utf8'), log)[0].match.moves).toEqual(whole.match.moves);

  const broken = await designer.start({ game: 'faulty', title: 'F', variants: [{ name: 'A' }] });
  const bob = await newTester(host, broken.id);
  const start = recordOf(new Match(defineGame(faulty)));
  const errors = [{ source: 'rules', message: 'it threw', move: 0, attempt: 'throw' }];
  await bob.send('a', { ...start, round: { ...start.round, errors } });
  await bob.send('b', { ...start, match: { ...start.match, moves: ['spin'] } });
  const [threw, spun] = await designer.matches(broken.id, false);
  expect(threw.round.errors[0].reproduced).toContain('apply threw: the secret is swordfish');
  expect(spun.round.unverified).toBe('Its replay took over the limit of 1 s.');
});
