import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBot } from '../../../ai/index.ts';
import {
  fromMatchFile,
  Match,
  parseMatchFile,
  resolveOptions,
  Rng,
} from '../../../engine/index.ts';
import { check } from '../../../lab/index.ts';
import { tutorial } from '../view/tutorial.ts';
import endless from './index.ts';
import { isLine, isMark, markAt, notation } from './move.ts';
import { pointOf, ringTiles, tileAt } from './rings.ts';

/** Fills 3×3 but for 1,1, without a line. */
const EIGHT = '0:0,0 1:-1,-1 0:1,-1 1:-1,1 0:-1,0 1:1,0 0:0,-1 1:0,1';
const DRAWN = `${EIGHT} 0:1,1`;
const FILLING = { spareTile: false };
/** X has the middle row, and has not claimed it. */
const ROW = '0:-1,0 1:-1,-1 0:0,0 1:0,-1 0:1,0';

function after(moves, changes = {}, rulesVersion = endless.rulesVersion) {
  const match = new Match(endless, { options: resolveOptions(endless, changes), rulesVersion });
  match.playTurns(moves.split(' '));
  return match;
}
const scores = (match) => match.view(0).players.map(({ claimed }) => claimed.length);

test('a ring n tiles wide has 4(n−1) tiles, and fits the board inside it', () => {
  for (let radius = 1; radius <= 60; radius++) {
    const width = 2 * radius + 1;
    const points = ringTiles(radius).map(pointOf);
    expect(new Set(points.map(({ x, y }) => `${x},${y}`)).size).toBe(4 * (width - 1));
    expect(points.filter(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) !== radius)).toEqual([]);
    expect(points.map(({ x, y }) => tileAt(x, y))).toEqual(ringTiles(radius));
    expect(ringTiles(radius)[0]).toBe((width - 2) ** 2);
  }
});

test('the board grows, keeps its marks, and lets nobody mark outside it', () => {
  const match = after(EIGHT);
  expect(match.view(0)).toMatchObject({
    radius: 2,
    turn: 0,
    marks: { length: 25, 0: 0, 1: 1, 9: -1 },
  });
  expect(['3,0', '0,0'].map((text) => match.playText(0, text).reason)).toEqual([
    'The board has not grown that far.',
    'That tile is taken.',
  ]);
});

test('a spare tile stays open, and each board grows with one left', () => {
  expect(after(`${EIGHT} 0:1,1`).view(0).marks[tileAt(1, 1)]).toBe(0);
  const match = new Match(endless, { options: { target: 0 } });
  const rng = new Rng('spare');
  for (let made = 1; made <= 120; made++) {
    const { turn, radius } = match.view(0);
    match.play(turn, rng.pick(match.moves(turn).filter(isMark)));
    const view = match.view(0);
    const empty = view.marks.flatMap((owner, tile) => (owner < 0 ? markAt(tile) : []));
    expect(new Set(match.moves(view.turn).filter(isMark))).toEqual(new Set(empty));
    expect(view.radius > radius).toBe([8, 24, 48, 80, 120].includes(made));
    if (view.radius === radius) continue;
    // Nobody has claimed, so each is a tie, and play simply alternates.
    expect([view.turn, view.marks.filter((owner) => owner === 0).length]).toEqual([0, made / 2]);
  }
});

test.each([
  [FILLING, 2],
  [{}, 1],
  [{ opener: 'alternate' }, 2],
  [{ mode: 'sudden' }, 2],
])('with %j in version %i, the board must be full to grow', (changes, version) => {
  expect(after(EIGHT, changes, version).view(0).radius).toBe(1);
  expect(after(DRAWN, changes, version).view(0)).toMatchObject({ radius: 2, turn: 1 });
});

test('whoever is behind opens a ring, twice if far behind, unless play plainly alternates', () => {
  const behind = '0:0,0 1:-1,-1 0:-1,0 1:0,-1 0:0,1 1:1,-1 1:-1,-1..1,-1 0:1,1 1:1,0';
  expect(after(behind).view(0).turn).toBe(0);
  const turns = [1, 2].map((catchUp) => after(`${behind} 0:2,2`, { catchUp }).view(0).turn);
  expect(turns).toEqual([0, 1]);
  expect(after(`${behind} 0:-1,1`, { opener: 'alternate' }).view(0).turn).toBe(1);
});

describe('claims', () => {
  test('are free, legal out of turn, and open until the next mark', () => {
    expect(scores(after(ROW))).toEqual([0, 0]);
    expect(after(`${ROW} 0:1,0..-1,0`).view(0)).toMatchObject({
      turn: 1,
      players: [{ claimed: { length: 1 } }, {}],
    });
    expect(scores(after(`${ROW} 1:1,1 0:-1,0..1,0`))).toEqual([1, 0]);
    expect(scores(after(`${ROW} 1:1,1 0:0,1 0:-1,0..1,0`))).toEqual([0, 0]);
  });

  test('count a line once, and four in a row as two', () => {
    expect(scores(after(`${ROW} 0:-1,0..1,0 0:-1,0..1,0`))).toEqual([1, 0]);
    const four = `${DRAWN} 1:2,2 0:0,-2 0:0,-2..0,0`;
    expect(scores(after(four, FILLING))).toEqual([1, 0]);
    const joined = `${DRAWN} 1:2,2 0:-2,2 1:2,1 0:2,-1 1:1,2 0:-2,-2 1:0,2 1:0,2..2,2 0:2,0 1:-1,2`;
    expect(scores(after(`${joined} 1:-1,2..2,2`, FILLING))).toEqual([0, 2]);
  });

  test('that are false cost the rest of the turn, and no more', () => {
    const match = after(`${ROW} 0:-1,-1..1,1`);
    expect(match.playText(0, '-1,0..1,0').reason).toContain('After a false claim');
    match.playTurns('1:1,1 0:1,-1 1:0,1 0:-1,1 0:-1,1..1,-1'.split(' '));
    expect(scores(match)).toEqual([1, 0]);
  });

  test('are made for you with assist', () => {
    expect(scores(after(ROW, { assist: true }))).toEqual([1, 0]);
  });

  test('show in no view, and in no list of actors, until the match is over', () => {
    const match = after(`${ROW} 1:1,1 0:0,1`, { target: 0 });
    expect(match.view(0).players[0].missed).toEqual([]);
    expect(after(ROW).actors).toEqual(after('0:0,0').actors);
    match.playText(1, 'finish');
    expect(match.view(0).players[0].missed.map(notation.format)).toEqual(['-1,0..1,0']);
    expect(match.outcome).toEqual({ scores: [0.5, 0.5], reason: 'finished' });
  });

  test.each(['score', 'sudden'])(
    'agree with a naive scan of the whole board, in %s mode',
    (mode) => {
      let found = 0;
      const agrees = (seed) => {
        const match = new Match(endless, { options: { mode, target: 0 } });
        const rng = new Rng(`${seed}`);
        const board = new Map();
        for (let count = 1; count <= 70; count++) {
          const { turn } = match.view(0);
          const { text } = match.play(turn, rng.pick(match.moves(turn).filter(isMark))).entry;
          board.set(text, turn);
          const length = mode === 'score' || count <= 9 ? 3 : count <= 25 ? 4 : 5;
          const naive = [...board.keys()].flatMap((start) =>
            [
              [1, 0],
              [0, 1],
              [1, 1],
              [1, -1],
            ].flatMap(([dx, dy]) => {
              const [x, y] = start.split(',').map(Number);
              const run = Array.from({ length }, (_, step) => `${x + dx * step},${y + dy * step}`);
              const isNew = run.includes(text) && run.every((tile) => board.get(tile) === turn);
              return isNew ? [`${run[0]}..${run.at(-1)}`] : [];
            }),
          );
          expect(match.moves(turn).filter(isLine).map(notation.format).sort()).toEqual(
            naive.sort(),
          );
          found += naive.length;
        }
      };
      fc.assert(fc.property(fc.integer(), agrees), { seed: 1, numRuns: 25 });
      expect(found).toBeGreaterThan(50);
    },
  );
});

describe('sudden death', () => {
  test('goes to the first claim in version 1, not the first line', () => {
    const match = after(`${ROW} 1:1,-1 1:-1,-1..1,-1`, { mode: 'sudden' }, 1);
    expect(match.outcome).toEqual({ scores: [0, 1], reason: 'line' });
    expect(match.playText(0, '-1,0..1,0').reason).toBe('The match is over.');
  });

  test('measures a line by the board on which it was completed', () => {
    const filling = '0:0,0 1:1,0 0:-1,-1 1:0,-1 0:1,-1 1:-1,1 0:0,1 1:-1,0 0:1,1';
    const match = after(`${filling} 1:2,0 0:-1,-1..1,1`, { mode: 'sudden' });
    expect(match.outcome?.scores).toEqual([1, 0]);
    expect(after(`${DRAWN} 1:2,2 0:-2,0 0:-2,0..0,0`, { mode: 'sudden' }).outcome).toBeUndefined();
  });
});

test('easy overlooks some of its lines, and hard none', () => {
  const missedBy = (bot) => {
    const match = new Match(endless, { options: { target: 30 } });
    const player = createBot(endless, match.options, `${bot}:iterations=10`);
    const rng = new Rng('bots');
    for (let seat = 0; seat !== undefined; seat = match.nextActor) {
      match.play(seat, player.decide(match.observe(seat), rng).move);
    }
    return match.copyState().players.flatMap(({ missed }) => missed).length;
  };
  expect(missedBy('easy')).toBeGreaterThan(5);
  expect(missedBy('hard')).toBe(0);
});

test.each(tutorial)('the lesson "$title" ends with a point', ({ opening, steps }) => {
  const script = steps.flatMap(({ move, replies = [] }) => [`0:${move}`, ...replies]);
  expect(scores(after([...opening, ...script].join(' ')))).toEqual([1, 0]);
});

test.each([{ mode: 'sudden' }, { assist: true }])('check passes with %j', (options) => {
  expect(check(endless, { options, games: 3 }).failures).toEqual([]);
});

test('in version 1, a bot whose winning line came second waits for the first to be claimed or missed', () => {
  const file = parseMatchFile(readFileSync('tests/games/endless-24-all.json', 'utf8'), 'match');
  const match = fromMatchFile(endless, file);
  const bot = createBot(endless, match.options, 'hard');
  const decided = () => bot.decide(match.observe(1), new Rng('a')).move;
  const linesOf = (seat) => match.copyState().players[seat].open;
  match.playTurns(['0:-5,0']);
  match.play(1, decided());
  expect([linesOf(0).length > 0, linesOf(1).length > 0]).toEqual([true, true]);
  expect(match.rules.notation.format(decided())).toBe('wait');

  match.play(0, linesOf(0)[0]);
  expect(match.outcome.scores).toEqual([1, 0]);
  match.undo();
  match.play(0, match.moves(0).at(-1));
  match.play(1, decided());
  expect(match.outcome.scores).toEqual([0, 1]);
});
